//! The levels and puzzles of a pack, as inputs.

use std::{path::Path, sync::Arc};

use zuma_core::{
    formats::pack::Manifest,
    game::{Answer, Contest},
    level::Level,
    sim::Runner,
};

use super::{Batch, Input, Row, State};
use crate::storage::{
    FileError,
    pack::Pack,
    read::{self, Kind},
};

/// A folder without a manifest is searched as any other is, for it may hold a teacher's tests.
pub(super) fn is_pack(path: &Path) -> bool {
    Pack::is_zip(path) || path.join(Manifest::FILE).is_file()
}

/// In the pack's own order. Outputs go into a folder that is named after it.
pub(super) fn inputs(path: &Path) -> Vec<Input> {
    let folder = Path::new(path.file_stem().unwrap_or_default());
    let input = |name: &str, packed: Option<Arc<[u8]>>, error: Option<FileError>| Input {
        path: path.iter().chain(Path::new(name)).collect(),
        kind: if error.is_none() { Kind::of(Path::new(name)) } else { Kind::Level },
        name: folder.join(name),
        output: folder.join(name).with_extension("replay"),
        rival: None,
        error,
        packed,
    };
    match Pack::read(path) {
        Ok(pack) => {
            pack.files.into_iter().map(|file| input(&file.name, Some(file.bytes), None)).collect()
        }
        Err(error) => vec![input("", None, Some(error))],
    }
}

impl Input {
    /// Its bytes, up to the limit of its kind.
    pub(super) fn read(&self) -> Result<Vec<u8>, FileError> {
        match &self.packed {
            Some(bytes) if bytes.len() as u64 > Level::MAX_BYTES => {
                Err(FileError::because(&self.path, "a file of a pack may have up to 1 MiB"))
            }
            Some(bytes) => Ok(bytes.to_vec()),
            None => read::game(&self.path),
        }
    }
}

impl Batch {
    /// A pack's puzzle has no answer file. It is solved, and passes its check if it can be won.
    pub(super) fn run_puzzle(&self, runner: &mut Runner, input: &Input) -> Result<Row, FileError> {
        let (mut puzzle, _) =
            Contest::parse_puzzle(&input.read()?).map_err(|it| FileError::new(&input.path, it))?;
        (self.solve)(&mut puzzle, self.readings);
        let (mut row, check) = match runner.run_by(&puzzle, self.readings) {
            Answer::Won(par) => (Row { shot: Some(par), ..Row::new(input, State::Won) }, Ok(())),
            _ => (
                Row::new(input, State::Unfinished),
                Err("no win was found with its shots".to_owned()),
            ),
        };
        if self.check {
            row.set_check(check);
        }
        Ok(row)
    }
}
