//! Lists the files below some paths. Links are followed, but each folder is entered only once.

use std::{
    collections::{HashSet, VecDeque},
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use crate::storage::{FileError, FileOperation};

/// A file that the walk found, or a path that it could not read.
pub(super) struct WalkEntry {
    pub path: PathBuf,
    /// The path with its links resolved.
    pub real: PathBuf,
    /// The index of the root that the file was found under.
    pub root: usize,
    /// Whether the file is a root itself, so that the user named it.
    pub is_named: bool,
    /// Whether the file is a pipe, a socket or a device.
    pub is_special: bool,
    pub error: Option<FileError>,
}

/// Lists the files below `roots`. Links are followed last, so that a file's own name comes before
/// any link to it.
pub(super) fn walk(roots: &[PathBuf]) -> Vec<WalkEntry> {
    let mut starts: Vec<_> = roots.iter().cloned().enumerate().collect();
    starts.sort_by_key(|(_, path)| path.is_symlink());
    let (mut starts, mut seen, mut entries) = (VecDeque::from(starts), HashSet::new(), Vec::new());
    while let Some((root, start)) = starts.pop_front() {
        let real = start.canonicalize().unwrap_or_else(|_| start.clone());
        let (mut walker, mut links) = (WalkDir::new(&start).into_iter(), Vec::new());
        let real = |path: &Path| real.join(path.strip_prefix(&start).unwrap_or(path));
        let entry = |path: &Path, is_special, error| WalkEntry {
            path: path.to_owned(),
            real: real(path),
            root,
            is_named: path == roots[root],
            is_special,
            error,
        };
        while let Some(found) = walker.next() {
            let found = match found {
                Ok(found) if found.depth() > 0 && found.path_is_symlink() => {
                    links.push(found.into_path());
                    continue;
                }
                Ok(found) => found,
                Err(error) => {
                    let path = error.path().unwrap_or(&start);
                    let error = error
                        .io_error()
                        .map(|cause| FileError::io(path, FileOperation::Read, cause));
                    entries.push(entry(path, false, error));
                    continue;
                }
            };
            let (path, is_start) = (found.path(), found.depth() == 0);
            let is_dir = if is_start { path.is_dir() } else { found.file_type().is_dir() };
            let is_file = if is_start { path.is_file() } else { found.file_type().is_file() };
            if !is_dir {
                entries.push(entry(path, !is_file, None));
            } else if !seen.insert(real(path)) {
                walker.skip_current_dir();
            }
        }
        links.sort_by(|a, b| natural_order(a, b));
        starts.extend(links.into_iter().map(|link| (root, link)));
    }
    entries
}

/// Orders paths as people do: `2.in` before `10.in`, whatever the case.
pub fn natural_order(a: &Path, b: &Path) -> std::cmp::Ordering {
    natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy()).then_with(|| a.cmp(b))
}
