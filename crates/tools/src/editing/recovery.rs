//! A copy of unsaved work, which is offered back if the editor was killed.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    time::SystemTime,
};

use crate::storage::{FileError, read, user::fresh_name, write};
use zuma_core::formats::{TomlFormat, unsaved::UnsavedWork};

use super::Project;

const EXTENSION: &str = "unsaved";

/// Keeps the copy. While it lives it holds a lock, so no other editor takes the copy for a lost one.
pub struct Autosave {
    path: PathBuf,
    _lock: File,
}

/// Work that an editor has left behind.
pub struct Rescue {
    lifeline: Autosave,
    pub project: Project,
}

impl Autosave {
    pub fn new(folder: &Path) -> Result<Self, FileError> {
        let path = fresh_name(folder, &std::process::id().to_string(), EXTENSION);
        write::make_folder_for(&path)?;
        Self::take(path.clone()).ok_or_else(|| FileError::because(&path, "cannot lock it"))
    }

    fn take(path: PathBuf) -> Option<Self> {
        let lock = File::create(path.with_extension("lock")).ok()?;
        let is_taken = matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock));
        (!is_taken).then_some(Self { path, _lock: lock })
    }

    pub fn keep(&self, project: &Project) -> Result<(), FileError> {
        let work = UnsavedWork {
            path: project.path.as_ref().map(|path| path.to_string_lossy().into_owned()),
            is_puzzle: project.puzzle().is_some(),
            before: project.on_disk.clone(),
            text: project.bytes().to_vec(),
        };
        let toml = work.to_toml().map_err(|error| FileError::because(&self.path, error))?;
        write::whole(&self.path, toml.as_bytes())
    }

    /// The work was saved or given up.
    pub fn discard(self) {
        _ = fs::remove_file(&self.path);
        _ = fs::remove_file(self.path.with_extension("lock"));
    }
}

impl Rescue {
    /// The newest for this file, or of any if none is named.
    pub fn find(folder: &Path, file: Option<&Path>) -> Option<Self> {
        let copies = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
        let mut copies: Vec<_> = copies.filter(|path| read::extension(path) == EXTENSION).collect();
        let written = |path: &PathBuf| {
            path.metadata().and_then(|it| it.modified()).unwrap_or(SystemTime::UNIX_EPOCH)
        };
        copies.sort_by_cached_key(written);
        copies.into_iter().rev().find_map(|path| {
            let work =
                UnsavedWork::parse(&read::bytes(&path, UnsavedWork::MAX_BYTES).ok()?).ok()?;
            file.is_none_or(|file| work.path.as_deref().map(Path::new) == Some(file))
                .then_some(())?;
            Some(Self { project: restore(work)?, lifeline: Autosave::take(path)? })
        })
    }

    pub fn accept(self) -> (Project, Autosave) {
        (self.project, self.lifeline)
    }

    pub fn discard(self) {
        self.lifeline.discard();
    }
}

/// The file as it is now, with the work as a change on top.
fn restore(work: UnsavedWork) -> Option<Project> {
    let path = work.path.map(PathBuf::from);
    let opened = path.as_deref().and_then(|path| Project::open(path).ok());
    let mut project = opened.unwrap_or_else(|| Project::new(work.is_puzzle));
    project.path = project.path.take().or(path);
    // If the file has changed since, saving must still ask.
    project.on_disk = work.before;
    project.replace(&work.text).ok()?;
    Some(project)
}
