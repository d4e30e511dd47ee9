//! [`RecordTarget`]: keeps the file that `zuma play --record` names up to date during a game.
//!
//! A `.replay` holds the whole game. An `.in` is a contest file: a turn-based game's starting balls
//! and the shots fired. Both are separate from the automatic [`Recording`] that goes into the
//! player's library.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use zuma_core::{
    game::{Contest, Replay, Setup},
    rules::Shot,
};

use super::{Notice, Profile, Recording, back_up};
use crate::storage::{FileError, lock, read, write};

/// A handle that the window and the command line share. A `.replay` or an `.in` is written during
/// the game. For a video, the command line renders the last game after the window has closed.
#[derive(Clone)]
pub struct RecordTarget(Arc<Mutex<RecordState>>);

#[derive(Default)]
struct RecordState {
    path: PathBuf,
    /// The last game that was recorded.
    replay: Option<Replay>,
    /// The path of that game's automatic recording.
    recording: Option<PathBuf>,
    /// The text that was last written to `path`.
    written: String,
    /// Whether any file that was at `path` before the game has been kept under another name.
    may_overwrite: bool,
    /// Why the last write failed.
    error: Option<FileError>,
}

impl RecordTarget {
    pub fn new(path: PathBuf) -> Self {
        Self(Arc::new(Mutex::new(RecordState { path, ..RecordState::default() })))
    }

    /// The last game that was recorded, with the path of its automatic recording if it has one.
    ///
    /// # Errors
    /// Why the file is not up to date.
    pub fn finish(self) -> Result<Option<(Replay, Option<PathBuf>)>, FileError> {
        let RecordState { replay, recording, error, .. } = std::mem::take(&mut *lock(&self.0));
        error.map_or(Ok(replay.map(|replay| (replay, recording))), Err)
    }

    /// Brings the file up to date in the background. `shots` are those of a turn-based game, without
    /// the ones that were undone.
    pub fn update(
        &self,
        profile: &Profile,
        replay: Replay,
        shots: Vec<Shot>,
        recording: Option<&Recording>,
    ) {
        let (state, recording_path) = (self.0.clone(), recording.map(Recording::path_when_written));
        profile.in_background(move |profile| {
            lock(&state).update(replay, shots, recording_path.and_then(|path| path()), profile);
        });
    }
}

impl RecordState {
    fn update(
        &mut self,
        replay: Replay,
        shots: Vec<Shot>,
        recording: Option<PathBuf>,
        profile: &Profile,
    ) {
        // An existing file, or the game before a restart, is not replaced until the first shot.
        let has_something_to_lose =
            self.replay.as_ref().map_or_else(|| self.path.exists(), Replay::has_shot);
        if has_something_to_lose && !replay.has_shot() {
            return;
        }
        let text = match (read::extension(&self.path).as_str(), &replay.header.setup) {
            ("replay", _) => Some(replay.to_string()),
            ("in", Setup::Turns { contest, .. }) => Some(with_shots(contest, shots).to_string()),
            _ => None,
        };
        if let Some(text) = text.filter(|text| self.written != *text) {
            let error = self.write(text, &replay.header.setup, profile).err();
            if let (None, Some(first_error)) = (&self.error, &error) {
                profile.notify(Notice::NotRecorded(first_error.clone()));
            }
            self.error = error;
        }
        (self.replay, self.recording) = (Some(replay), recording);
    }

    /// Writes `text`. A file that was there before is first backed up, unless it is only an earlier
    /// recording of `game`.
    fn write(&mut self, text: String, game: &Setup, profile: &Profile) -> Result<(), FileError> {
        if !self.may_overwrite
            && !is_recording_of(game, &self.path)
            && let Some(to) = back_up(&self.path)?
        {
            profile.notify(Notice::MovedAside { from: self.path.clone(), to });
        }
        self.may_overwrite = true;
        write::atomically(&self.path, text.as_bytes())?;
        self.written = text;
        Ok(())
    }
}

fn with_shots(contest: &Contest, shots: Vec<Shot>) -> Contest {
    Contest { title: None, length: contest.length, balls: contest.balls.clone(), shots }
}

/// Whether the file at `path` is exactly what `--record` writes for some way of playing `game`.
fn is_recording_of(game: &Setup, path: &Path) -> bool {
    let Ok(bytes) = read::bytes(path, Replay::MAX_BYTES) else { return false };
    match (game, Contest::parse(&bytes)) {
        (Setup::Turns { contest, .. }, Ok(recorded)) => {
            contest.shot_colours().starts_with(&recorded.shot_colours())
                && with_shots(contest, recorded.shots).to_string().as_bytes() == bytes
        }
        _ => Replay::parse(&bytes).is_ok_and(|replay| replay.header.setup == *game),
    }
}
