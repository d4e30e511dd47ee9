//! Files that are removed unless they are finished, even when the process is interrupted.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::Mutex,
};

use tempfile::{NamedTempFile, TempDir};

use super::lock;

/// The drafts and provisional files that exist right now.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The scratch folders that exist right now.
static SCRATCH: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// No other is begun while the result is held.
pub(super) fn remove_unfinished() -> impl Sized {
    let files = lock(&UNFINISHED);
    // A draft goes before the file that it could still be renamed to.
    files.iter().rev().for_each(|file| _ = fs::remove_file(file));
    let folders = lock(&SCRATCH);
    folders.iter().for_each(|folder| _ = fs::remove_dir_all(folder));
    (files, folders)
}

/// A file that takes its target's place only when it is finished. Dropped before, it is removed.
pub struct Draft {
    pub file: NamedTempFile,
    target: PathBuf,
    _listing: Listing,
}

struct Listing(PathBuf);

impl Drop for Listing {
    fn drop(&mut self) {
        // The newest are at the end, behind any number of provisional files.
        let mut files = lock(&UNFINISHED);
        files.iter().rposition(|path| *path == self.0).map(|index| files.remove(index));
    }
}

impl Draft {
    pub fn new(target: &Path) -> io::Result<Self> {
        // A link stays a link: it is the file behind it that is replaced.
        let target =
            if target.is_symlink() { fs::canonicalize(target)? } else { target.to_owned() };
        let mut builder = tempfile::Builder::new();
        builder.prefix(".zuma-");
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let existing = fs::metadata(&target).ok();
        match &existing {
            Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Some(old) if old.permissions().readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            _ => {}
        }
        let folder =
            target.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        let mut files = lock(&UNFINISHED);
        let file = builder.tempfile_in(folder).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => io::Error::other("its folder does not exist"),
            kind => kind.into(),
        })?;
        if let Some(old) = existing {
            file.as_file().set_permissions(old.permissions())?;
        }
        files.push(file.path().to_owned());
        Ok(Self { _listing: Listing(file.path().to_owned()), file, target })
    }

    pub fn finish(self) -> io::Result<()> {
        self.file.persist(&self.target).map(drop).map_err(|error| error.error)
    }
}

/// New files that belong together. Dropped before it is kept, it removes them all.
#[derive(Default)]
pub struct Provisional(Vec<Listing>);

impl Provisional {
    /// Names a file that is about to be written.
    pub fn add(&mut self, path: &Path) {
        lock(&UNFINISHED).push(path.to_owned());
        self.0.push(Listing(path.to_owned()));
    }

    pub fn keep(mut self) {
        while self.0.pop().is_some() {}
    }
}

impl Drop for Provisional {
    fn drop(&mut self) {
        while let Some(listing) = self.0.pop() {
            _ = fs::remove_file(&listing.0);
        }
    }
}

/// A temporary folder, which goes with all that is in it.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let mut folders = lock(&SCRATCH);
        let folder = tempfile::Builder::new().prefix("zuma-").tempdir()?;
        folders.push(folder.path().to_owned());
        Ok(Self(folder))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Before it is struck off, so that a signal in between leaves nothing.
        _ = fs::remove_dir_all(self.path());
        lock(&SCRATCH).retain(|folder| folder != self.path());
    }
}
