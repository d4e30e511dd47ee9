//! What the unit tests of the window share.

use std::fs;

/// Each source file, by its path below `src`.
pub(crate) fn sources() -> Vec<(String, String)> {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/src");
    let files = walkdir::WalkDir::new(root).into_iter().map(Result::unwrap);
    let read = |file: walkdir::DirEntry| {
        let name = file.path().strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/");
        (name, fs::read_to_string(file.path()).unwrap())
    };
    files.filter(|file| file.file_type().is_file()).map(read).collect()
}
