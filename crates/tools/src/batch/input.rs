//! [`BatchInput`]: one file for `zuma batch` to run. It is on the disk, or inside a *pack*: a zip
//! or a folder of levels and puzzles with a manifest.

use std::path::PathBuf;

use crate::storage::{
    FileError, MediaFolder,
    pack::PackedFile,
    printable_path,
    read::{self, FileKind},
    warnings,
};

/// One file to run.
pub struct BatchInput {
    pub path: PathBuf,
    pub kind: FileKind,
    /// The file's path below the folder that all the inputs share.
    pub name: PathBuf,
    /// The output's path within an output folder.
    pub output: PathBuf,
    /// An earlier input that has the same output path.
    pub(super) output_clash: Option<PathBuf>,
    /// Why the file could not be reached.
    pub(super) error: Option<FileError>,
    /// The file with its contents, if it is inside a pack.
    pub(super) packed: Option<PackedFile>,
}

impl BatchInput {
    /// Fails if the file could not be reached, or if it `needs_own_output` and another input has
    /// the same.
    pub fn check_usable(&self, needs_own_output: bool) -> Result<(), FileError> {
        match (&self.error, &self.output_clash) {
            (Some(error), _) => Err(error.clone()),
            (_, Some(rival)) if needs_own_output => {
                let (rival, output) = (printable_path(rival), printable_path(&self.output));
                Err(FileError::in_english(
                    &self.path,
                    format!("it would share {output} with {rival}: rename one"),
                ))
            }
            _ => Ok(()),
        }
    }

    /// Where the pictures and the music of a level are.
    pub(super) fn media_folder(&self) -> MediaFolder {
        let in_pack = self.packed.as_ref().map(|file| file.folder.clone());
        in_pack.unwrap_or_else(|| MediaFolder::beside(&self.path))
    }

    /// Reads the input's bytes, up to the size limit of its kind.
    pub(super) fn read(&self) -> Result<Vec<u8>, FileError> {
        let Some(file) = &self.packed else { return read::game_file(&self.path) };
        let bytes = file.contents().map_err(|error| FileError::new(&self.path, error))?;
        warnings::check_encoding(&self.path, bytes);
        Ok(bytes.to_vec())
    }
}
