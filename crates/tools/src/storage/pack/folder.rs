//! A pack as a folder.

use std::path::Path;

use walkdir::WalkDir;

use super::{Allowance, MOST_BYTES, PackedFile, is_wanted};
use crate::storage::{FileError, read};

/// No link is followed, for it could lead out of the pack.
pub(super) fn read(folder: &Path) -> Result<Vec<PackedFile>, FileError> {
    let (mut allowance, mut names) = (Allowance::default(), Vec::new());
    let is_shown =
        |entry: &walkdir::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    for entry in WalkDir::new(folder).min_depth(1).into_iter().filter_entry(is_shown) {
        let entry = entry.map_err(|error| FileError::io(folder, "read", &error.into()))?;
        let within = entry.path().strip_prefix(folder).unwrap_or(entry.path());
        let name = within.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        let found = entry.metadata().ok().filter(|found| found.is_file() && is_wanted(&name));
        let size = found.as_ref().map_or(0, std::fs::Metadata::len);
        allowance.take(1, size).map_err(|problem| FileError::new(folder, problem))?;
        names.extend(found.map(|_| (name, entry.into_path())));
    }
    let read_one = |(name, path): (String, std::path::PathBuf)| {
        Ok(PackedFile { name, bytes: read::bytes(&path, MOST_BYTES)?.into() })
    };
    names.into_iter().map(read_one).collect()
}
