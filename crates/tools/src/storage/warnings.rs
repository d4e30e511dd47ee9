//! Warnings about files that opened in spite of a fault, such as text in an unknown encoding.
//!
//! Like a log, the list belongs to the whole process, so no caller of a reading function can forget
//! to pass a warning on. The command line prints it at the end, and the window shows it as toasts.

use std::{collections::BTreeSet, path::Path, sync::Mutex};

use zuma_core::formats::encoding;

use super::{FileError, lock};

static WARNINGS: Mutex<Warnings> = Mutex::new(Warnings::new());

struct Warnings {
    /// Those that nobody has taken yet.
    pending: Vec<FileError>,
    /// Every warning so far, as text. A file that is read again and again warns only once.
    seen: BTreeSet<String>,
}

impl Warnings {
    const fn new() -> Self {
        Self { pending: Vec::new(), seen: BTreeSet::new() }
    }

    fn add(&mut self, warning: FileError) {
        if self.seen.insert(warning.to_string()) {
            self.pending.push(warning);
        }
    }

    fn take(&mut self) -> Vec<FileError> {
        // Files are read on many threads, so the order of arrival differs from run to run.
        self.pending.sort_by(|a, b| a.path.cmp(&b.path));
        std::mem::take(&mut self.pending)
    }
}

/// Adds a warning, unless the same one was added before.
pub(crate) fn add(warning: FileError) {
    lock(&WARNINGS).add(warning);
}

/// Warns if `bytes`, the contents of the text file at `path`, are not valid UTF-8 or UTF-16.
pub fn check_encoding(path: &Path, bytes: &[u8]) {
    if let Some(problem) = encoding::find_malformed(bytes) {
        add(FileError::new(path, problem));
    }
}

/// The warnings since the last call, in the order of their paths.
pub fn take() -> Vec<FileError> {
    lock(&WARNINGS).take()
}

/// The warnings about the files below `folder`. Tests share the list, so none of them may take it.
#[cfg(test)]
pub(crate) fn below(folder: &Path) -> Vec<FileError> {
    lock(&WARNINGS).pending.iter().filter(|it| it.path.starts_with(folder)).cloned().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::FileFault;

    #[test]
    fn each_warning_is_given_once_in_the_order_of_the_paths() {
        let warning = |path: &str| FileError::new(Path::new(path), FileFault::Locked);
        let mut warnings = Warnings::new();
        ["b", "a", "b"].into_iter().for_each(|path| warnings.add(warning(path)));
        assert_eq!(warnings.take(), [warning("a"), warning("b")]);
        warnings.add(warning("a"));
        assert_eq!(warnings.take(), []);
    }
}
