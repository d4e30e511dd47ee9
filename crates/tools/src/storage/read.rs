//! Reads users' files, each up to the size limit of its format.
//!
//! A text file that is not valid UTF-8 or UTF-16 still opens, and adds to the [`warnings`].
//!
//! A contest file is a turn-based game: a row of balls, and shots that each have a colour and a
//! cell. A puzzle is a contest file whose shots need no cells. A level is for the real-time arcade
//! game, and a replay is a recorded game of either kind.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use zuma_core::{
    expedition::RunLog,
    formats::{Problem, ProblemCause, error::ContestError},
    game::{Contest, Replay},
    level::Level,
    versus::MatchReplay,
};

use super::{FileError, FileFault, FileOperation, warnings};

/// How much of a file [`first_bytes`] reads.
const FIRST_BYTES: u64 = 256 << 10;

const SHOTS_WITHOUT_CELLS: &str = "its shots have no cells: `zuma solve` finds them, `zuma play` \
    plays it as a puzzle, and `zuma batch` checks it as one in a folder with a pack.toml";

/// The kinds of file that hold a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FileKind {
    Contest,
    Level,
    Replay,
    /// A whole Expedition run.
    Run,
}

impl FileKind {
    /// The kind that a path's extension suggests. Any unknown extension means a contest file.
    pub fn of(path: &Path) -> Self {
        let is_contest = |it: Vec<u8>| !RunLog::has_signature(&it) && Contest::starts_like_one(&it);
        match extension(path).as_str() {
            "toml" => Self::Level,
            "replay" => Self::Replay,
            // Earlier releases took a file of this name for a contest file, and one still is.
            "run" if !first_bytes(path).is_ok_and(is_contest) => Self::Run,
            _ => Self::Contest,
        }
    }

    fn max_bytes(self) -> u64 {
        match self {
            Self::Contest => Contest::MAX_BYTES,
            Self::Level => Level::MAX_BYTES,
            Self::Replay => Replay::MAX_BYTES,
            Self::Run => RunLog::MAX_BYTES,
        }
    }
}

/// A path's extension in lower case, or an empty string if it has none.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// Reads a whole file of at most `limit` bytes, or standard input if `path` is `-`.
pub fn bytes(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    match bytes_within(path, limit) {
        Ok(Some(bytes)) => Ok(bytes),
        Ok(None) => Err(FileError::new(path, FileFault::TooLarge { limit_mib: limit >> 20 })),
        Err(error) => Err(FileError::io(path, FileOperation::Read, &error)),
    }
}

/// `None` if there are more than `limit` bytes.
fn bytes_within(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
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
        // A pipe states no size, and a file may be growing.
        file.take(limit + 1).read_to_end(&mut bytes)?;
    }
    Ok((bytes.len() as u64 <= limit).then_some(bytes))
}

/// Like [`bytes`], and warns if they are not valid UTF-8 or UTF-16.
pub(crate) fn text_file(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    bytes(path, limit).inspect(|bytes| warnings::check_encoding(path, bytes))
}

/// Enough of a file's start to tell its kind. A pipe or a device is not opened, and gives nothing.
pub(crate) fn first_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if path.metadata()?.is_file() {
        File::open(path)?.take(FIRST_BYTES).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// The bytes of a contest file, a level or a replay, up to the limit that its extension suggests.
pub fn game_file(path: &Path) -> Result<Vec<u8>, FileError> {
    text_file(path, FileKind::of(path).max_bytes())
}

fn parsed<T>(
    path: &Path,
    kind: FileKind,
    parse: fn(&[u8]) -> Result<T, Problem>,
) -> Result<T, FileError> {
    parse(&text_file(path, kind.max_bytes())?).map_err(|problem| FileError::new(path, problem))
}

/// Reads a contest file in which every shot has a cell.
pub fn contest(path: &Path) -> Result<Contest, FileError> {
    parsed(path, FileKind::Contest, |bytes| match Contest::parse_puzzle(bytes)? {
        (contest, true) => Ok(contest),
        (_, false) => Err(missing_cells_problem(bytes)),
    })
}

/// The error for a file that is valid as a puzzle, but whose shots do not all have cells.
fn missing_cells_problem(bytes: &[u8]) -> Problem {
    // Shots without cells are taken for balls, so a miscount means that the file is meant as a
    // puzzle. Any other error points at the line where a cell was left out by mistake.
    let is_miscount = |problem: &Problem| {
        use ContestError::{WrongBallCount, WrongShotCount};
        matches!(
            problem.cause(),
            ProblemCause::Contest(WrongBallCount { .. } | WrongShotCount { .. })
        )
    };
    match Contest::parse(bytes) {
        Err(problem) if !is_miscount(&problem) => problem,
        _ => Problem::new(SHOTS_WITHOUT_CELLS.to_owned()),
    }
}

/// Reads a contest file whose shots need no cells.
pub fn puzzle(path: &Path) -> Result<Contest, FileError> {
    parsed(path, FileKind::Contest, Contest::parse_puzzle).map(|(contest, _)| contest)
}

pub fn replay(path: &Path) -> Result<Replay, FileError> {
    parsed(path, FileKind::Replay, Replay::parse)
}

/// Whether a file holds a Versus match. Its extension is that of any other replay.
pub fn is_match(path: &Path) -> bool {
    first_bytes(path).is_ok_and(|bytes| MatchReplay::has_signature(&bytes))
}

pub fn match_replay(path: &Path) -> Result<MatchReplay, FileError> {
    parsed(path, FileKind::Replay, MatchReplay::parse)
}

pub fn run(path: &Path) -> Result<RunLog, FileError> {
    parsed(path, FileKind::Run, RunLog::parse)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use zuma_core::formats::error::EncodingError;

    use super::*;

    #[test]
    fn a_puzzle_gets_advice_and_a_forgotten_cell_gets_its_line() {
        let folder = tempfile::tempdir().unwrap();
        let fault = |text: &str| {
            let path = folder.path().join("a.in");
            fs::write(&path, text).unwrap();
            contest(&path).unwrap_err().fault
        };
        assert_eq!(fault("9 2 2\nAA\nA\nB\n").message(), SHOTS_WITHOUT_CELLS);
        assert_eq!(fault("9 2 2\nAA\nA 1\nB\n").line(), Some(4));
    }

    #[test]
    fn a_file_in_another_encoding_opens_and_warns_once() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.in");
        fs::write(&path, b"9 2 1\nAA # k\xE9t goly\xF3\nA 1\n").unwrap();
        assert!(contest(&path).is_ok() && game_file(&path).is_ok());
        let [FileError { fault: FileFault::Contents(problem), .. }] =
            &warnings::below(folder.path())[..]
        else {
            panic!("expected one warning");
        };
        assert_eq!(problem.line(), Some(2));
        assert_eq!(problem.cause(), &ProblemCause::from(EncodingError::MalformedUtf8));
    }
}
