//! The file that `--record` names.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use crate::{
    formats::{
        contest::Contest,
        replay::{Replay, Setup},
    },
    sim::Simulation,
    storage::{FileError, read, write},
};

/// Shared with the command line, which renders a video from it when the window has closed.
#[derive(Clone)]
pub(crate) struct RecordTo {
    path: PathBuf,
    latest: Arc<Mutex<Latest>>,
}

#[derive(Default)]
struct Latest {
    replay: Option<Replay>,
    written: String,
    error: Option<FileError>,
}

impl RecordTo {
    pub fn new(path: PathBuf) -> Self {
        Self { path, latest: Arc::default() }
    }

    /// The last game that was recorded, or why its file is not up to date.
    pub fn finish(self) -> Result<Option<Replay>, FileError> {
        let latest =
            std::mem::take(&mut *self.latest.lock().unwrap_or_else(PoisonError::into_inner));
        latest.error.map_or(Ok(latest.replay), Err)
    }

    /// Reports a failure only the first time in a row.
    pub(super) fn update(&self, replay: &Replay, simulation: &Simulation) -> Result<(), FileError> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        // Only with its first shot does a game take the place of an earlier game or file.
        let is_taken = latest.replay.as_ref().map_or_else(|| self.path.exists(), Replay::has_shot);
        if is_taken && !replay.has_shot() {
            return Ok(());
        }
        latest.replay = Some(replay.clone());
        let text =
            match (read::extension(&self.path).as_str(), &replay.header.game, simulation.turns()) {
                ("replay", ..) => replay.to_string(),
                ("in", Setup::Turns { contest, .. }, Some(turns)) => {
                    let shots = turns.history.iter().map(|turn| turn.shot).collect();
                    Contest {
                        title: None,
                        length: contest.length,
                        balls: contest.balls.clone(),
                        shots,
                    }
                    .to_string()
                }
                _ => return Ok(()),
            };
        if text == latest.written {
            return Ok(());
        }
        let result = write::whole(&self.path, text.as_bytes());
        latest.written = if result.is_ok() { text } else { String::new() };
        let had_failed = std::mem::replace(&mut latest.error, result.clone().err()).is_some();
        if had_failed { Ok(()) } else { result }
    }
}
