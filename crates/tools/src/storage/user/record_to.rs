//! The file that `--record` names.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use zuma_core::{
    game::{Contest, Replay, Setup},
    rules::Shot,
};

use super::{Notice, Profile, Recording, keep_aside};
use crate::storage::{FileError, lock, read, write};

/// Shared with the command line, which renders a video from it when the window has closed.
#[derive(Clone)]
pub struct RecordTo(Arc<Mutex<Latest>>);

#[derive(Default)]
struct Latest {
    path: PathBuf,
    replay: Option<Replay>,
    /// The same game's automatic recording.
    recording: Option<PathBuf>,
    /// What the file was last given.
    written: String,
    /// Whatever stood there before has been seen to.
    is_ours: bool,
    error: Option<FileError>,
}

impl RecordTo {
    pub fn new(path: PathBuf) -> Self {
        Self(Arc::new(Mutex::new(Latest { path, ..Latest::default() })))
    }

    /// The last game that was recorded, with its automatic recording if it has one, or why the file
    /// is not up to date.
    pub fn finish(self) -> Result<Option<(Replay, Option<PathBuf>)>, FileError> {
        let Latest { replay, recording, error, .. } = std::mem::take(&mut *lock(&self.0));
        error.map_or(Ok(replay.map(|replay| (replay, recording))), Err)
    }

    /// Brings the file up to date in the background. `shots` are a turn-based game's, less its undos.
    pub fn update(
        &self,
        profile: &Profile,
        replay: Replay,
        shots: Vec<Shot>,
        recording: Option<&Recording>,
    ) {
        let (latest, locate) = (self.0.clone(), recording.map(Recording::locator));
        profile.in_background(move |profile| {
            lock(&latest).update(replay, shots, locate.and_then(|locate| locate()), profile);
        });
    }
}

impl Latest {
    fn update(
        &mut self,
        replay: Replay,
        shots: Vec<Shot>,
        recording: Option<PathBuf>,
        profile: &Profile,
    ) {
        // Only with its first shot does a game take the place of an earlier game or file.
        let is_taken = self.replay.as_ref().map_or_else(|| self.path.exists(), Replay::has_shot);
        if is_taken && !replay.has_shot() {
            return;
        }
        let text = match (read::extension(&self.path).as_str(), &replay.header.game) {
            ("replay", _) => Some(replay.to_string()),
            ("in", Setup::Turns { contest, .. }) => Some(with_shots(contest, shots).to_string()),
            _ => None,
        };
        if let Some(text) = text.filter(|text| self.written != *text) {
            let error = self.write(text, &replay.header.game, profile).err();
            let is_news = std::mem::replace(&mut self.error, error.clone()).is_none();
            profile.tell(error.filter(|_| is_news).map(Notice::NotRecorded));
        }
        (self.replay, self.recording) = (Some(replay), recording);
    }

    fn write(&mut self, text: String, game: &Setup, profile: &Profile) -> Result<(), FileError> {
        if !self.is_ours && !is_recording_of(game, &self.path) {
            let moved = |to| Notice::MovedAside { from: self.path.clone(), to };
            profile.tell(keep_aside(&self.path)?.map(moved));
        }
        self.is_ours = true;
        write::whole(&self.path, text.as_bytes()).map(|()| self.written = text)
    }
}

fn with_shots(contest: &Contest, shots: Vec<Shot>) -> Contest {
    Contest { title: None, length: contest.length, balls: contest.balls.clone(), shots }
}

/// Whether a file is just what `--record` writes for some way of playing this game.
fn is_recording_of(game: &Setup, path: &Path) -> bool {
    let Ok(bytes) = read::game(path) else { return false };
    match (game, Contest::parse(&bytes)) {
        (Setup::Turns { contest, .. }, Ok(Contest { shots, .. })) => {
            let colours = |shots: &[Shot]| Vec::from_iter(shots.iter().map(|shot| shot.colour));
            colours(&contest.shots).starts_with(&colours(&shots))
                && with_shots(contest, shots).to_string().as_bytes() == bytes
        }
        _ => Replay::parse(&bytes).is_ok_and(|replay| replay.header.game == *game),
    }
}
