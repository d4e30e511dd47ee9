//! The recordings in the user's data folder.

use std::{
    cmp::Reverse,
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    time::SystemTime,
};

use zuma_core::{game::Replay, text::printable};

use super::{
    Folders,
    names::{dated_names, fresh_name},
};
use crate::storage::{FileError, read, write};

/// How many automatic recordings stay.
pub const RECENT_CAP: usize = 100;

/// A folder of the library. Only the first is ever pruned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Recent,
    Best,
    Kept,
}

#[derive(Clone)]
pub struct Library(PathBuf);

impl Library {
    pub fn new(folders: &Folders) -> Self {
        Self(folders.data.join("replays"))
    }

    fn folder(&self, shelf: Shelf) -> PathBuf {
        self.0.join(match shelf {
            Shelf::Recent => "recent",
            Shelf::Best => "best",
            Shelf::Kept => "kept",
        })
    }

    /// The file on a shelf that has the name of `file`, wherever that points.
    pub(super) fn on(&self, shelf: Shelf, file: impl AsRef<Path>) -> PathBuf {
        self.folder(shelf).join(file.as_ref().file_name().unwrap_or_default())
    }

    /// A shelf's files and when each was last written, the newest first.
    pub fn list(&self, shelf: Shelf) -> Vec<(PathBuf, SystemTime)> {
        let entries = fs::read_dir(self.folder(shelf)).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries
            .filter_map(|entry| Some((entry.path(), entry.metadata().ok()?.modified().ok()?)))
            .filter(|(path, _)| read::extension(path) == "replay")
            .collect();
        files.sort_by_key(|(path, written)| Reverse((*written, path.clone())));
        files
    }

    pub fn newest(&self) -> Option<PathBuf> {
        let shelves = [Shelf::Recent, Shelf::Kept, Shelf::Best];
        shelves
            .into_iter()
            .find_map(|shelf| self.list(shelf).into_iter().next())
            .map(|(path, _)| path)
    }

    /// Makes room for one more automatic recording.
    pub(super) fn prune(&self, spared: &[PathBuf]) {
        for (old, _) in self.list(Shelf::Recent).iter().skip(RECENT_CAP - 1) {
            if !spared.contains(old) && !self.is_in_use(old) {
                // One that will not go only takes up room.
                _ = fs::remove_file(old);
                _ = fs::remove_file(self.claim_file(old));
            }
        }
    }

    /// Keeps a recording under its own name, so that keeping it twice makes one file.
    pub fn keep(&self, recording: &Path, text: &[u8]) -> Result<PathBuf, FileError> {
        let path = self.on(Shelf::Kept, recording);
        write::with_folder(&path, text).map(|()| path)
    }

    pub fn is_kept(&self, recording: &Path) -> bool {
        self.on(Shelf::Kept, recording).exists()
    }

    /// Moves a kept replay back among the recent ones, where it is pruned in its turn.
    pub fn release(&self, recording: &Path) -> Result<(), FileError> {
        let [kept, recent] = [Shelf::Kept, Shelf::Recent].map(|shelf| self.on(shelf, recording));
        write::make_folder_for(&recent)?;
        // A recording of the same name has all that was kept of it, and maybe more.
        let moved =
            if recent.exists() { fs::remove_file(&kept) } else { fs::rename(&kept, recent) };
        moved.map_err(|error| FileError::io(&kept, "move", &error))
    }

    /// Gives a kept replay a title, in its file and in the file's name. It keeps its place in the list.
    pub fn rename(&self, kept: &Path, replay: &Replay, title: &str) -> Result<(), FileError> {
        let mut renamed = replay.clone();
        renamed.header.title = printable(title);
        let path = self.add(Shelf::Kept, title, &renamed)?;
        // A file that will not take the old time only moves to the top.
        _ = fs::metadata(kept)
            .and_then(|old| File::options().write(true).open(path)?.set_modified(old.modified()?));
        self.delete(kept)
    }

    pub fn delete(&self, recording: &Path) -> Result<(), FileError> {
        fs::remove_file(recording).map_err(|error| FileError::io(recording, "delete", &error))
    }

    pub(super) fn add_best(&self, key: &str, replay: &Replay) -> Result<(), FileError> {
        self.add(Shelf::Best, key, replay).map(drop)
    }

    /// Stores a whole replay under a new name.
    pub fn add(&self, shelf: Shelf, name: &str, replay: &Replay) -> Result<PathBuf, FileError> {
        let path = fresh_name(&self.folder(shelf), name, "replay");
        write::with_folder(&path, replay.to_string().as_bytes()).map(|()| path)
    }
}

/// Says that a copy of the game is writing a recording, for as long as it and its process live.
///
/// The lock is on a file of its own, for on Windows a locked file cannot be read.
pub(super) struct Claim {
    path: PathBuf,
    _lock: File,
}

impl Drop for Claim {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}

impl Library {
    /// A name for an automatic recording that no other copy of the game will take.
    pub(super) fn claim_new(&self, title: &str) -> (PathBuf, Option<Claim>) {
        let folder = self.folder(Shelf::Recent);
        let names = dated_names(&folder, title, "replay");
        let claim = |path: PathBuf| {
            let claim = self.claim(&path);
            let is_taken = path.exists() || (claim.is_none() && self.is_in_use(&path));
            (!is_taken).then_some((path, claim))
        };
        (1..u32::MAX).map(&names).find_map(claim).unwrap_or_else(|| (names(1), None))
    }

    /// `None` if it is in use, or the file system has no locks.
    pub(super) fn claim(&self, recording: &Path) -> Option<Claim> {
        let path = self.claim_file(recording);
        write::make_folder_for(&path).ok()?;
        let file = File::options().create(true).append(true).read(true).open(&path).ok()?;
        file.try_lock().ok().map(|()| Claim { path, _lock: file })
    }

    pub(super) fn is_in_use(&self, recording: &Path) -> bool {
        File::open(self.claim_file(recording))
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    fn claim_file(&self, recording: &Path) -> PathBuf {
        let name = Path::new(recording.file_name().unwrap_or_default()).with_extension("lock");
        self.0.with_file_name(".in-use").join(name)
    }
}
