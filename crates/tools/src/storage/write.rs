//! Writes a file completely or not at all.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use zuma_core::formats::encoding;

use super::{AtomicFile, FileError, FileFault, FileOperation, read};

/// No file that the game edits is larger.
const MAX_EDITED_BYTES: u64 = 256 << 20;

/// Whether `path` must be appended to. A device or a pipe cannot be replaced. The file that a shell
/// has opened behind `/dev/stdout` could be, but would lose its contents and all later output.
fn is_stream(path: &Path) -> bool {
    let descriptors = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"];
    descriptors.iter().any(|prefix| path.starts_with(prefix))
        || fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// Creates or replaces a file in one step.
pub fn atomically(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    replace(path, bytes, |_| Ok(()))
}

/// Creates or replaces a file in one step, after creating its folder.
pub fn with_folder(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    make_folder_for(path)?;
    atomically(path, bytes)
}

/// Saves a text file that was read, changed in memory, and is now written back. The write is atomic
/// and survives a power cut, which makes it too slow for a batch.
///
/// # Errors
/// [`FileFault::WouldDamageText`] leaves the file as it is, like any other error.
pub fn save_edited(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    check_text_survives(path, bytes)?;
    replace(path, bytes, fs::File::sync_data)
}

/// Fails if `edited` has U+FFFD where the file at `path` has bytes that cannot be decoded.
pub(super) fn check_text_survives(path: &Path, edited: &[u8]) -> Result<(), FileError> {
    let is_lossy = |old: Vec<u8>| encoding::loses_malformed_bytes(&old, edited);
    if path.is_file() && read::bytes(path, MAX_EDITED_BYTES).is_ok_and(is_lossy) {
        return Err(FileError::new(path, FileFault::WouldDamageText));
    }
    Ok(())
}

/// `sync` runs on the temporary file, before that takes the place of `path`.
fn replace(
    path: &Path,
    bytes: &[u8],
    sync: fn(&fs::File) -> io::Result<()>,
) -> Result<(), FileError> {
    let write = || {
        if is_stream(path) {
            return fs::File::options().append(true).open(path)?.write_all(bytes);
        }
        let mut replacement = AtomicFile::new(path)?;
        replacement.file.as_file_mut().write_all(bytes)?;
        sync(replacement.file.as_file())?;
        replacement.finish()
    };
    write().map_err(|error| FileError::io(path, FileOperation::Write, &error))
}

/// Creates the folder that the file at `path` is to go into.
pub fn make_folder_for(path: &Path) -> Result<(), FileError> {
    let folder = path.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder).map_err(|error| FileError::io(folder, FileOperation::Create, &error))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damaged_text_is_never_saved_over_its_original() {
        let folder = tempfile::tempdir().unwrap();
        let (path, original) = (folder.path().join("a.toml"), b"name = 'h\xE1z'");
        fs::write(&path, original).unwrap();
        let refusal = save_edited(&path, "name = 'h\u{fffd}z'".as_bytes()).unwrap_err();
        assert_eq!(refusal.fault, FileFault::WouldDamageText);
        assert_eq!(fs::read(&path).unwrap(), original);
        assert_eq!(save_edited(&path, "name = 'ház'".as_bytes()), Ok(()));
    }
}
