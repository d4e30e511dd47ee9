//! Keeps a copy of unsaved work in the user's data folder, and recovers it after a crash or a kill.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use zuma_core::formats::{Problem, TomlFormat, unsaved::UnsavedWork};

use super::{Project, ProjectKind};
use crate::storage::{FileError, FileFault, FileOperation, read, user::unused_dated_path, write};

const EXTENSION: &str = "unsaved";
const LOCK_EXTENSION: &str = "lock";

/// One editor's autosave file. A lock on a file beside it tells other editors that it is in use.
/// Dropping this releases the lock and keeps the autosave, which can then be recovered.
pub struct Autosave {
    path: PathBuf,
    _lock: File,
}

impl Autosave {
    /// Reserves a new autosave file in `folder`.
    pub fn new(folder: &Path) -> Result<Self, FileError> {
        let path = unused_dated_path(folder, &std::process::id().to_string(), EXTENSION);
        write::make_folder_for(&path)?;
        Self::lock(path)
    }

    fn lock(path: PathBuf) -> Result<Self, FileError> {
        let lock_path = path.with_extension(LOCK_EXTENSION);
        let lock = File::create(&lock_path)
            .map_err(|error| FileError::io(&lock_path, FileOperation::Write, &error))?;
        match lock.try_lock() {
            Err(fs::TryLockError::WouldBlock) => Err(FileError::new(&path, FileFault::Locked)),
            // On a file system without locks, an unlocked autosave is better than none.
            Ok(()) | Err(fs::TryLockError::Error(_)) => Ok(Self { path, _lock: lock }),
        }
    }

    pub fn write(&self, project: &Project) -> Result<(), FileError> {
        let work = UnsavedWork {
            path: project.path().map(file_identity),
            is_puzzle: project.kind() == ProjectKind::Puzzle,
            before: project.bytes_on_disk().map(<[u8]>::to_vec),
            text: project.bytes().to_vec(),
        };
        let toml = work.to_toml().map_err(|it| FileError::new(&self.path, Problem::new(it)))?;
        write::atomically(&self.path, toml.as_bytes())
    }

    /// Deletes the autosave, once its work has been saved or given up.
    pub fn discard(self) {
        _ = fs::remove_file(&self.path);
        _ = fs::remove_file(self.path.with_extension(LOCK_EXTENSION));
    }
}

/// Unsaved work of an editor that is no longer running.
pub struct RecoveredWork {
    pub project: Project,
    /// The file that the work was found in.
    pub autosave: Autosave,
}

impl RecoveredWork {
    /// The newest abandoned autosave in `folder` of the file `edited`, however either path is
    /// spelled. With no file given, it is the newest of all.
    pub fn find(folder: &Path, edited: Option<&Path>) -> Option<Self> {
        let files = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
        let mut autosaves: Vec<_> = files.filter(|it| read::extension(it) == EXTENSION).collect();
        autosaves.sort_by_cached_key(|path| path.metadata().and_then(|it| it.modified()).ok());
        autosaves.into_iter().rev().find_map(|path| Self::load(path, edited))
    }

    fn load(autosave_path: PathBuf, edited: Option<&Path>) -> Option<Self> {
        let bytes = read::bytes(&autosave_path, UnsavedWork::MAX_BYTES).ok()?;
        let work = UnsavedWork::parse(&bytes).ok()?;
        let stored_path = work.path.as_deref().map(Path::new);
        if edited.is_some() && edited.map(file_identity) != stored_path.map(file_identity) {
            return None;
        }
        let autosave = Autosave::lock(autosave_path).ok()?;
        let path = edited.or(stored_path).map(Path::to_owned);
        let kind = if work.is_puzzle { ProjectKind::Puzzle } else { ProjectKind::Level };
        let project = Project::recover(path, kind, work.before, &work.text).ok()?;
        Some(Self { project, autosave })
    }
}

/// A path as text that is the same for every spelling of one file.
fn file_identity(path: &Path) -> String {
    resolve(path).unwrap_or_else(|_| path.to_owned()).to_string_lossy().into_owned()
}

/// Like [`Path::canonicalize`], but the file and its nearest folders need not exist yet.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|error| {
        let path = std::path::absolute(path)?;
        let (folder, name) = path.parent().zip(path.file_name()).ok_or(error)?;
        Ok(resolve(folder)?.join(name))
    })
}
