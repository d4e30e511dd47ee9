//! [`ReplayLibrary`]: the folders of replays in the player's data folder.

use std::{
    cmp::Reverse,
    fmt,
    fs::{self, File},
    path::{Path, PathBuf},
    time::SystemTime,
};

use zuma_core::{
    game::{GameHeader, Replay},
    text::printable,
    versus::MatchReplay,
};

use super::{
    UserFolders,
    names::{dated_paths, slug, unused_dated_path},
    recording_lock::RecordingLock,
};
use crate::storage::{FileError, FileOperation, read, write};

/// How many automatic recordings are kept before the oldest are deleted.
pub const MAX_RECENT_REPLAYS: usize = 100;

/// One of the library's folders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayFolder {
    /// The automatic recording of every game. Only this folder is ever pruned.
    Recent,
    /// The games that set a best score.
    Best,
    /// The games that the player chose to keep.
    Kept,
}

/// Lists, adds, renames and deletes the player's replays.
#[derive(Clone)]
pub struct ReplayLibrary {
    pub(super) root: PathBuf,
}

impl ReplayLibrary {
    pub fn new(folders: &UserFolders) -> Self {
        Self { root: folders.data.join("replays") }
    }

    fn folder_path(&self, folder: ReplayFolder) -> PathBuf {
        self.root.join(match folder {
            ReplayFolder::Recent => "recent",
            ReplayFolder::Best => "best",
            ReplayFolder::Kept => "kept",
        })
    }

    /// The path in `folder` that has the file name of `file`. The rest of `file` is ignored, so a
    /// name from `progress.toml` cannot lead out of the library.
    pub(super) fn path_in(&self, folder: ReplayFolder, file: impl AsRef<Path>) -> PathBuf {
        self.folder_path(folder).join(file.as_ref().file_name().unwrap_or_default())
    }

    /// A folder's replays and when each was last written, the newest first.
    pub fn list(&self, folder: ReplayFolder) -> Vec<(PathBuf, SystemTime)> {
        let entries = fs::read_dir(self.folder_path(folder)).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries
            .filter_map(|entry| Some((entry.path(), entry.metadata().ok()?.modified().ok()?)))
            .filter(|(path, _)| read::extension(path) == "replay")
            .collect();
        files.sort_by_key(|(path, written)| Reverse((*written, path.clone())));
        files
    }

    /// The newest automatic recording, or else the newest kept game, or else the newest best one.
    pub fn newest(&self) -> Option<PathBuf> {
        [ReplayFolder::Recent, ReplayFolder::Kept, ReplayFolder::Best]
            .into_iter()
            .find_map(|folder| self.list(folder).into_iter().next())
            .map(|(path, _)| path)
    }

    /// The player's best game among those whose scores can be compared with that of `game`. Each
    /// new best is a new file, so it is the newest of them.
    pub fn best_game(&self, game: &GameHeader) -> Option<Replay> {
        let key_of =
            |header: &GameHeader| Some((header.mode()?.progress_key(), header.score_version()));
        let key = key_of(game)?;
        // A best game's file is named after its key, so few others are opened.
        let in_name = format!("_{}", slug(&key.0.to_string()));
        let files = self.list(ReplayFolder::Best).into_iter().map(|(path, _)| path);
        files
            .filter(|path| {
                path.file_stem().is_some_and(|it| it.to_string_lossy().contains(&in_name))
            })
            .filter_map(|path| read::replay(&path).ok())
            .find(|best| key_of(&best.header).as_ref() == Some(&key))
    }

    /// Deletes the oldest automatic recordings, to make room for one more.
    pub(super) fn prune(&self, except: &[PathBuf]) {
        for (old, _) in self.list(ReplayFolder::Recent).iter().skip(MAX_RECENT_REPLAYS - 1) {
            if !except.contains(old) && !self.is_being_written(old) {
                // A file that cannot be deleted does no harm.
                _ = fs::remove_file(old);
                _ = fs::remove_file(self.lock_file(old));
            }
        }
    }

    /// Copies a replay file to the kept ones, byte for byte.
    pub fn keep(&self, recording: &Path) -> Result<PathBuf, FileError> {
        self.keep_contents(recording, &read::bytes(recording, Replay::MAX_BYTES)?)
    }

    /// Writes a kept replay under the name of `recording`, so keeping a game twice makes one file.
    pub(super) fn keep_contents(
        &self,
        recording: &Path,
        bytes: &[u8],
    ) -> Result<PathBuf, FileError> {
        let path = self.path_in(ReplayFolder::Kept, recording);
        write::with_folder(&path, bytes).map(|()| path)
    }

    pub fn is_kept(&self, recording: &Path) -> bool {
        self.path_in(ReplayFolder::Kept, recording).exists()
    }

    /// Moves a kept replay back among the recent ones, where it is pruned in its turn.
    pub fn unkeep(&self, recording: &Path) -> Result<(), FileError> {
        let [kept, recent] = [ReplayFolder::Kept, ReplayFolder::Recent]
            .map(|folder| self.path_in(folder, recording));
        write::make_folder_for(&recent)?;
        // A recent recording of the same name is the same game, and may go on further.
        let moved =
            if recent.exists() { fs::remove_file(&kept) } else { fs::rename(&kept, recent) };
        moved.map_err(|error| FileError::io(&kept, FileOperation::Move, &error))
    }

    /// Gives a kept game or match a new title, in its file and in the file's name. The file keeps its
    /// modification time, and so its place in the list.
    pub fn rename(&self, kept: &Path, title: &str) -> Result<(), FileError> {
        let renamed = if read::is_match(kept) {
            MatchReplay { title: Some(printable(title)), ..read::match_replay(kept)? }.to_string()
        } else {
            let mut replay = read::replay(kept)?;
            replay.header.title = printable(title);
            replay.to_string()
        };
        write::check_text_survives(kept, renamed.as_bytes())?;
        let path = self.add(ReplayFolder::Kept, title, &renamed)?;
        // If the time cannot be set, the replay only moves to the top of the list.
        _ = fs::metadata(kept)
            .and_then(|old| File::options().write(true).open(path)?.set_modified(old.modified()?));
        self.delete(kept)
    }

    pub fn delete(&self, recording: &Path) -> Result<(), FileError> {
        fs::remove_file(recording)
            .map_err(|error| FileError::io(recording, FileOperation::Delete, &error))
    }

    /// Writes a whole replay as a new file, which is named after the time and `title`.
    pub fn add(
        &self,
        folder: ReplayFolder,
        title: &str,
        replay: &impl fmt::Display,
    ) -> Result<PathBuf, FileError> {
        let path = unused_dated_path(&self.folder_path(folder), title, "replay");
        write::with_folder(&path, replay.to_string().as_bytes()).map(|()| path)
    }

    /// Picks a path for a new automatic recording, and locks it so that no other copy of the game
    /// picks the same. There is no lock on a file system without locks.
    pub(super) fn lock_new_recording(&self, title: &str) -> (PathBuf, Option<RecordingLock>) {
        let folder = self.folder_path(ReplayFolder::Recent);
        let candidate = dated_paths(&folder, title, "replay");
        let lock_if_unused = |path: PathBuf| {
            let lock = self.lock_recording(&path);
            let is_taken = path.exists() || (lock.is_none() && self.is_being_written(&path));
            (!is_taken).then_some((path, lock))
        };
        (1..u32::MAX)
            .map(&candidate)
            .find_map(lock_if_unused)
            .unwrap_or_else(|| (candidate(1), None))
    }

    pub(super) fn lock_recording(&self, recording: &Path) -> Option<RecordingLock> {
        RecordingLock::acquire(self.lock_file(recording))
    }

    /// Whether a running copy of the game, this one included, holds the recording's lock.
    pub(super) fn is_being_written(&self, recording: &Path) -> bool {
        RecordingLock::is_held(&self.lock_file(recording))
    }

    fn lock_file(&self, recording: &Path) -> PathBuf {
        let name = Path::new(recording.file_name().unwrap_or_default()).with_extension("lock");
        self.root.with_file_name(".in-use").join(name)
    }
}
