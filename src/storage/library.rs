//! The recordings in the user's data folder.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{
    FileError,
    folders::{Folders, fresh_name},
    read, write,
};
use crate::formats::replay::Replay;

/// How many automatic recordings stay.
pub(crate) const RECENT_CAP: usize = 100;

/// A folder of the library. Only the first is ever pruned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shelf {
    Recent,
    Best,
    Kept,
}

#[derive(Clone)]
pub(crate) struct Library(PathBuf);

impl Library {
    pub fn new(folders: &Folders) -> Self {
        Self(folders.data.join("replays"))
    }

    pub fn folder(&self, shelf: Shelf) -> PathBuf {
        self.0.join(match shelf {
            Shelf::Recent => "recent",
            Shelf::Best => "best",
            Shelf::Kept => "kept",
        })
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

    /// Starts an automatic recording with what `replay` holds so far.
    pub fn record(&self, replay: &Replay) -> Result<Recorder, FileError> {
        for (old, _) in self.list(Shelf::Recent).iter().skip(RECENT_CAP - 1) {
            // One that will not go only takes up room.
            _ = fs::remove_file(old);
        }
        let path = fresh_name(&self.folder(Shelf::Recent), &replay.header.title, "replay");
        self.store(&path, replay)?;
        let file = File::options()
            .append(true)
            .open(&path)
            .map_err(|error| FileError::io(&path, "write", &error))?;
        Ok(Recorder { path, file, lines: replay.checks.len() })
    }

    /// Puts a replay on the kept shelf under its recording's name, so that keeping it twice makes one file.
    pub fn keep(&self, replay: &Replay, recording: Option<&Path>) -> Result<PathBuf, FileError> {
        let path = match recording {
            Some(recording) => self.twin(recording, Shelf::Kept),
            None => fresh_name(&self.folder(Shelf::Kept), &replay.header.title, "replay"),
        };
        self.store(&path, replay).map(|()| path)
    }

    pub fn is_kept(&self, recording: &Path) -> bool {
        self.twin(recording, Shelf::Kept).exists()
    }

    /// Moves a kept replay back among the recent ones, where it is pruned in its turn.
    pub fn release(&self, recording: &Path) -> Result<(), FileError> {
        let [kept, recent] = [Shelf::Kept, Shelf::Recent].map(|shelf| self.twin(recording, shelf));
        write::make_folder_for(&recent)?;
        // A recording of the same name has all that was kept of it, and maybe more.
        let moved =
            if recent.exists() { fs::remove_file(&kept) } else { fs::rename(&kept, recent) };
        moved.map_err(|error| FileError::io(&kept, "move", &error))
    }

    /// The file of the same name on another shelf.
    fn twin(&self, recording: &Path, shelf: Shelf) -> PathBuf {
        self.folder(shelf).join(recording.file_name().unwrap_or_default())
    }

    pub fn add_best(&self, key: &str, replay: &Replay) -> Result<(), FileError> {
        self.store(&fresh_name(&self.folder(Shelf::Best), key, "replay"), replay)
    }

    fn store(&self, path: &Path, replay: &Replay) -> Result<(), FileError> {
        write::make_folder_for(path)?;
        write::whole(path, replay.to_string().as_bytes())
    }
}

/// A replay file that grows line by line, so that a killed process leaves one that plays.
pub(crate) struct Recorder {
    pub path: PathBuf,
    file: File,
    lines: usize,
}

impl Recorder {
    pub fn catch_up(&mut self, replay: &Replay) -> Result<(), FileError> {
        let lines: String =
            (self.lines..replay.checks.len()).map(|index| replay.line(index).to_string()).collect();
        self.lines = replay.checks.len();
        self.file
            .write_all(lines.as_bytes())
            .map_err(|error| FileError::io(&self.path, "write", &error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{campaign::Entry, sim::Simulation};

    #[test]
    fn only_automatic_recordings_are_pruned() {
        let folder = tempfile::tempdir().unwrap();
        let (library, replay) =
            (Library(folder.path().to_owned()), Replay::new(Entry::Puzzle(0).header()));
        let first = library.record(&replay).unwrap().path;
        library.keep(&replay, Some(&first)).unwrap();
        library.add_best("puzzle-1", &replay).unwrap();
        for _ in 0..RECENT_CAP + 5 {
            library.record(&replay).unwrap();
        }
        assert_eq!(
            [Shelf::Recent, Shelf::Best, Shelf::Kept].map(|shelf| library.list(shelf).len()),
            [RECENT_CAP, 1, 1]
        );
        library.release(&first).unwrap();
        assert!(first.exists() && !library.is_kept(&first));
    }

    #[test]
    fn a_recording_is_a_whole_replay_after_every_check() {
        let folder = tempfile::tempdir().unwrap();
        let mut replay = Replay::new(Entry::Level(0).header());
        let mut recorder = Library(folder.path().to_owned()).record(&replay).unwrap();
        let mut simulation = Simulation::new(&replay.header.game);
        for _ in 0..100 {
            simulation.step_recorded(&[], &mut replay);
            recorder.catch_up(&replay).unwrap();
        }
        assert_eq!(read::replay(&recorder.path).unwrap(), replay);
    }
}
