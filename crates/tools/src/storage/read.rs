//! Reading users' files, never more of them than their format allows.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use zuma_core::{
    formats::Problem,
    game::{Contest, Replay},
    level::Level,
};

use super::FileError;

/// The kinds of file that hold a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Contest,
    Level,
    Replay,
}

impl Kind {
    /// What a file that the user names is taken for.
    pub fn of(path: &Path) -> Self {
        match extension(path).as_str() {
            "toml" => Self::Level,
            "replay" => Self::Replay,
            _ => Self::Contest,
        }
    }
}

/// In lower case, and empty if there is none.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// A whole file, or standard input for `-`.
pub fn bytes(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let read = || -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        if path == Path::new("-") {
            io::stdin().lock().take(limit + 1).read_to_end(&mut bytes)?;
        } else {
            let file = File::open(path)?;
            let size = file.metadata()?.len();
            if size > limit {
                return Ok(None);
            }
            bytes.reserve_exact(size as usize + 1);
            file.take(limit + 1).read_to_end(&mut bytes)?;
        }
        Ok((bytes.len() as u64 <= limit).then_some(bytes))
    };
    read().map_err(|error| FileError::io(path, "read", &error))?.ok_or_else(|| {
        FileError::because(path, format!("it is larger than the limit of {} MiB", limit >> 20))
    })
}

/// The start of a file, enough to tell what it is. A pipe or a device is not opened.
pub fn opening(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if path.metadata()?.is_file() {
        File::open(path)?.take(1 << 18).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// A file of any kind, up to the limit of the kind that its name suggests.
pub fn game(path: &Path) -> Result<Vec<u8>, FileError> {
    let limit = match Kind::of(path) {
        Kind::Contest => Contest::MAX_BYTES,
        Kind::Level => Level::MAX_BYTES,
        Kind::Replay => Replay::MAX_BYTES,
    };
    bytes(path, limit)
}

pub(super) fn parsed<T>(
    path: &Path,
    limit: u64,
    parse: fn(&[u8]) -> Result<T, Problem>,
) -> Result<T, FileError> {
    parse(&bytes(path, limit)?).map_err(|problem| FileError::new(path, problem))
}

pub fn contest(path: &Path) -> Result<Contest, FileError> {
    const NO_CELLS: &str = "its shots have no cells: `zuma solve` finds them, `zuma play` plays it as a puzzle, and `zuma batch` checks it as one in a folder with a pack.toml";
    parsed(path, Contest::MAX_BYTES, |bytes| match Contest::parse_puzzle(bytes)? {
        (contest, true) => Ok(contest),
        // A cell that is left out by mistake keeps the error that points at its line.
        (_, false) => Err(Contest::parse(bytes)
            .err()
            .filter(|it| !it.to_string().contains("header says"))
            .unwrap_or(Problem::new(NO_CELLS.to_owned()))),
    })
}

/// A contest file whose shots need no cells.
pub fn puzzle(path: &Path) -> Result<Contest, FileError> {
    parsed(path, Contest::MAX_BYTES, Contest::parse_puzzle).map(|(contest, _)| contest)
}

pub fn level(path: &Path) -> Result<Level, FileError> {
    parsed(path, Level::MAX_BYTES, Level::parse)
}

pub fn replay(path: &Path) -> Result<Replay, FileError> {
    parsed(path, Replay::MAX_BYTES, Replay::parse)
}
