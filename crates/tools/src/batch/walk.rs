//! Every name of a file below some paths, with each folder entered once however many links lead to it.

use std::{
    collections::{HashSet, VecDeque},
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use super::natural_order;
use crate::storage::FileError;

pub(super) struct Entry {
    pub path: PathBuf,
    /// The same without links.
    pub real: PathBuf,
    /// The index of the path that it was found from.
    pub root: usize,
    /// Whether it is that path itself.
    pub is_named: bool,
    /// A pipe, a socket or a device.
    pub is_special: bool,
    pub error: Option<FileError>,
}

/// Links are followed last, so that a file's own name comes before any other.
pub(super) fn walk(roots: &[PathBuf]) -> Vec<Entry> {
    let mut starts: Vec<_> = roots.iter().cloned().enumerate().collect();
    starts.sort_by_key(|(_, path)| path.is_symlink());
    let (mut starts, mut seen, mut entries) = (VecDeque::from(starts), HashSet::new(), Vec::new());
    while let Some((root, start)) = starts.pop_front() {
        let real = start.canonicalize().unwrap_or_else(|_| start.clone());
        let (mut walker, mut links) = (WalkDir::new(&start).into_iter(), Vec::new());
        let real = |path: &Path| real.join(path.strip_prefix(&start).unwrap_or(path));
        let entry = |path: &Path, is_special, error| Entry {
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
                    let error = error.io_error().map(|cause| FileError::io(path, "read", cause));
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
