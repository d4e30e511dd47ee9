//! Writing a file whole or not at all.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use super::{Draft, FileError};

/// A device or a pipe cannot be replaced, only written to. Nor must the file that a shell has
/// opened behind `/dev/stdout` be: it would lose what it holds and all that is printed later.
fn is_stream(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|s| path.starts_with(s))
        || fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// Replaces a file's contents in one step.
pub fn whole(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    replace(path, bytes, |_| Ok(()))
}

/// The same, in a folder that is made if need be.
pub fn with_folder(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    make_folder_for(path)?;
    whole(path, bytes)
}

/// The same, and safe from a power cut too, which is too slow for a batch.
pub fn durably(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    replace(path, bytes, fs::File::sync_data)
}

fn replace(
    path: &Path,
    bytes: &[u8],
    settle: fn(&fs::File) -> io::Result<()>,
) -> Result<(), FileError> {
    let write = || {
        if is_stream(path) {
            return fs::File::options().append(true).open(path)?.write_all(bytes);
        }
        let mut draft = Draft::new(path)?;
        draft.file.as_file_mut().write_all(bytes)?;
        settle(draft.file.as_file())?;
        draft.finish()
    };
    write().map_err(|error| FileError::io(path, "write", &error))
}

/// Makes the folder that a file is to go into.
pub fn make_folder_for(path: &Path) -> Result<(), FileError> {
    let folder = path.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder).map_err(|error| FileError::io(folder, "create", &error))
}
