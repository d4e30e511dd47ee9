//! Reads the files of a pack, a shared set of levels and puzzles, that is a folder and not a zip.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::{
    PackedFile, is_wanted,
    limits::{MAX_BYTES, SizeCounter},
};
use crate::storage::{FileError, FileOperation, MediaFolder, read};

/// Checks the whole folder against the limits before it reads a file. No link is followed, because
/// it could lead out of the pack.
pub(super) fn read(folder: &Path) -> Result<Vec<PackedFile>, FileError> {
    let (mut total, mut wanted) = (SizeCounter::default(), Vec::new());
    let is_visible = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    for entry in WalkDir::new(folder).min_depth(1).into_iter().filter_entry(is_visible) {
        let entry =
            entry.map_err(|error| FileError::io(folder, FileOperation::Read, &error.into()))?;
        let relative = entry.path().strip_prefix(folder).unwrap_or(entry.path());
        let name = relative.to_string_lossy().replace(MAIN_SEPARATOR, "/");
        let metadata = entry.metadata().ok().filter(|found| found.is_file() && is_wanted(&name));
        let size = metadata.as_ref().map_or(0, |found| found.len());
        total.add(1, size).map_err(|error| FileError::new(folder, error))?;
        if metadata.is_some() {
            wanted.push((name, entry.into_path()));
        }
    }
    let read_one = |(name, path): (String, PathBuf)| {
        let bytes = read::bytes(&path, MAX_BYTES)?.into();
        Ok(PackedFile { name, bytes, folder: MediaFolder::beside(&path) })
    };
    wanted.into_iter().map(read_one).collect()
}
