//! The levels and puzzles inside a pack, as inputs of a batch.
//!
//! A *pack* is a zip or a folder of such files, listed by a manifest. A *puzzle* is a turn-based
//! board with given shot colours, which the player aims.

use std::path::Path;

use zuma_core::{
    formats::pack::Manifest,
    game::{Answer, Contest},
    sim::Runner,
};

use super::{Batch, BatchInput, BatchRow, RowOutcome};
use crate::storage::{
    FileError,
    pack::{Pack, PackedFile},
    read::FileKind,
};

/// Whether `path` is a zip, or a folder with a manifest. Any other folder is searched as usual,
/// since it may hold a teacher's tests.
pub(super) fn is_pack(path: &Path) -> bool {
    Pack::is_zip(path) || path.join(Manifest::FILE).is_file()
}

/// The pack's files in the pack's order. Their outputs go into a folder named after the pack.
pub(super) fn inputs(path: &Path) -> Vec<BatchInput> {
    let folder = Path::new(path.file_stem().unwrap_or_default());
    let input = |name: &str, packed: Option<PackedFile>, error: Option<FileError>| BatchInput {
        path: path.iter().chain(Path::new(name)).collect(),
        kind: if error.is_none() { FileKind::of(Path::new(name)) } else { FileKind::Level },
        name: folder.join(name),
        output: folder.join(name).with_extension("replay"),
        output_clash: None,
        error,
        packed,
    };
    match Pack::read(path) {
        Ok(pack) => {
            pack.files.into_iter().map(|file| input(&file.name.clone(), Some(file), None)).collect()
        }
        Err(error) => vec![input("", None, Some(error))],
    }
}

impl Batch {
    /// Solves a pack's puzzle. It has no answer file, so it passes its check if it can be won.
    pub(super) fn run_puzzle(
        &self,
        runner: &mut Runner,
        input: &BatchInput,
    ) -> Result<BatchRow, FileError> {
        let (mut puzzle, _) =
            Contest::parse_puzzle(&input.read()?).map_err(|it| FileError::new(&input.path, it))?;
        (self.solve)(&mut puzzle, self.readings);
        let (mut row, check) = match runner.run_with_ruleset(&puzzle, self.readings) {
            Answer::Won(winning_shot) => (
                BatchRow { shot: Some(winning_shot), ..BatchRow::new(input, RowOutcome::Won) },
                Ok(()),
            ),
            _ => (
                BatchRow::new(input, RowOutcome::Unfinished),
                Err("no win was found with its shots".to_owned()),
            ),
        };
        if self.check {
            row.set_check(check);
        }
        Ok(row)
    }
}
