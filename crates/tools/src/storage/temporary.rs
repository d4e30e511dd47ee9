//! Files and folders that are removed unless their work is finished. They are listed globally, so
//! that the signal handler can remove them too.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::Mutex,
};

use tempfile::{NamedTempFile, TempDir};

use super::lock;

/// The files to remove if the process is interrupted, the newest last.
static UNFINISHED_FILES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The folders to remove if the process is interrupted.
static SCRATCH_FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Removes every listed file and folder. No thread can list a new one while the result is held.
pub(super) fn remove_unfinished() -> impl Sized {
    let files = lock(&UNFINISHED_FILES);
    // The newest go first, so that no temporary file is renamed to a path that was already cleared.
    files.iter().rev().for_each(|file| _ = fs::remove_file(file));
    let folders = lock(&SCRATCH_FOLDERS);
    folders.iter().for_each(|folder| _ = fs::remove_dir_all(folder));
    (files, folders)
}

/// An entry of [`UNFINISHED_FILES`], which leaves that list when it is dropped.
struct ListedFile(PathBuf);

impl Drop for ListedFile {
    fn drop(&mut self) {
        let mut files = lock(&UNFINISHED_FILES);
        // The list may be long, and the file is nearly always at its end.
        if let Some(index) = files.iter().rposition(|path| *path == self.0) {
            files.remove(index);
        }
    }
}

/// A temporary file that replaces its target when it is finished, and is removed if it is dropped.
pub struct AtomicFile {
    pub file: NamedTempFile,
    target: PathBuf,
    _listed: ListedFile,
}

impl AtomicFile {
    /// Creates the temporary file beside `target`, with the permissions of an existing target.
    pub fn new(target: &Path) -> io::Result<Self> {
        // A link stays a link: it is the file behind it that is replaced.
        let target =
            if target.is_symlink() { fs::canonicalize(target)? } else { target.to_owned() };
        let existing = fs::metadata(&target).ok();
        match &existing {
            Some(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Some(old) if old.permissions().readonly() => {
                return Err(io::Error::new(ErrorKind::ReadOnlyFilesystem, "it is read-only"));
            }
            _ => {}
        }
        let mut builder = tempfile::Builder::new();
        builder.prefix(".zuma-");
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let folder =
            target.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        let mut files = lock(&UNFINISHED_FILES);
        // The library's error would name the temporary file, which the user has never heard of.
        let file = builder.tempfile_in(folder).map_err(|error| match error.kind() {
            kind @ ErrorKind::NotFound => io::Error::new(kind, "its folder does not exist"),
            kind => kind.into(),
        })?;
        if let Some(old) = existing {
            file.as_file().set_permissions(old.permissions())?;
        }
        files.push(file.path().to_owned());
        Ok(Self { _listed: ListedFile(file.path().to_owned()), file, target })
    }

    /// Renames the temporary file to the target.
    pub fn finish(self) -> io::Result<()> {
        self.file.persist(&self.target).map(drop).map_err(|error| error.error)
    }
}

/// New files that are only of use together. Dropping this removes them all, unless it was kept.
#[derive(Default)]
pub struct ProvisionalFiles(Vec<ListedFile>);

impl ProvisionalFiles {
    /// Adds a file that is about to be written.
    pub fn add(&mut self, path: &Path) {
        lock(&UNFINISHED_FILES).push(path.to_owned());
        self.0.push(ListedFile(path.to_owned()));
    }

    /// Leaves the files on the disk.
    pub fn keep(mut self) {
        // From the newest, which is the quickest to find in the global list.
        self.0.drain(..).rev().for_each(drop);
    }
}

impl Drop for ProvisionalFiles {
    fn drop(&mut self) {
        for file in self.0.drain(..).rev() {
            _ = fs::remove_file(&file.0);
        }
    }
}

/// A temporary folder, which is removed with its contents when this is dropped.
pub struct ScratchFolder(TempDir);

impl ScratchFolder {
    pub fn new() -> io::Result<Self> {
        let mut folders = lock(&SCRATCH_FOLDERS);
        let folder = tempfile::Builder::new().prefix("zuma-").tempdir()?;
        folders.push(folder.path().to_owned());
        Ok(Self(folder))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for ScratchFolder {
    fn drop(&mut self) {
        // The folder goes before its entry does, so that a signal in between leaves nothing behind.
        _ = fs::remove_dir_all(self.path());
        lock(&SCRATCH_FOLDERS).retain(|folder| folder != self.path());
    }
}
