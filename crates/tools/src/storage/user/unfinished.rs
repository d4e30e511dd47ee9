//! Keeps track of the unfinished games that the title screen offers to continue: one for each
//! [`ContinueSlot`], which is a group of game modes such as Adventure or Endless. `progress.toml`
//! lists the names of their automatic recordings.

use std::{
    fs,
    path::{Path, PathBuf},
};

use zuma_core::game::{ContinueSlot, Replay};

use super::{Notice, Profile, ReplayFolder};
use crate::storage::read;

/// A game that can be continued, and the path of its recording.
#[derive(Clone)]
pub struct UnfinishedGame {
    pub path: PathBuf,
    pub replay: Replay,
}

impl Profile {
    /// Reads the games that can be continued: at most one for each slot, the newest first.
    pub fn unfinished(&self) -> Vec<UnfinishedGame> {
        let mut games: Vec<UnfinishedGame> = Vec::new();
        for path in self.unfinished_paths() {
            let Ok(replay) = read::replay(&path) else { continue };
            let slot = replay.header.continue_slot();
            let is_slot_taken = games.iter().any(|game| game.replay.header.continue_slot() == slot);
            let is_offered =
                slot != ContinueSlot::Expedition && !self.awards().is_outdated(&replay.header);
            if replay.can_continue() && !is_slot_taken && is_offered {
                games.push(UnfinishedGame { path, replay });
            }
        }
        games
    }

    pub(super) fn unfinished_paths(&self) -> Vec<PathBuf> {
        let names = &self.progress().unfinished;
        names.iter().map(|name| self.library.path_in(ReplayFolder::Recent, name)).collect()
    }

    /// Makes `recording`, whose contents are `text`, the game to continue in its `slot`. The slot's
    /// previous game is given up, unless a copy of the game is still playing it.
    ///
    /// `continues` is the recording that this game went on from. That file is deleted, if `text`
    /// holds all of it.
    pub(super) fn set_unfinished(
        &self,
        recording: &Path,
        text: &str,
        slot: ContinueSlot,
        continues: Option<&Path>,
    ) {
        self.sync();
        for name in self.progress().unfinished.iter().cloned() {
            let path = self.library.path_in(ReplayFolder::Recent, &name);
            if self.library.is_being_written(&path) {
                continue;
            }
            let is_superseded = continues == Some(path.as_path())
                && fs::read(&path).is_ok_and(|old| text.as_bytes().starts_with(&old));
            match read::replay(&path) {
                Ok(_) if is_superseded => {
                    self.forget_unfinished(name);
                    _ = fs::remove_file(path);
                }
                Ok(replay) if !replay.can_continue() => self.forget_unfinished(name),
                Ok(replay) if replay.header.continue_slot() == slot => self.give_up(name, &replay),
                Err(_) if !path.exists() => self.forget_unfinished(name),
                // Another slot's game, or a file that a later release may be able to read.
                _ => {}
            }
        }
        let name = recording.file_name().unwrap_or_default().to_string_lossy().into_owned();
        self.progress.change(move |progress| {
            progress.forget_unfinished(&name);
            progress.unfinished.insert(0, name.clone());
        });
        self.sync();
    }

    fn forget_unfinished(&self, name: String) {
        self.progress.change(move |progress| progress.forget_unfinished(&name));
    }

    /// Forgets an unfinished game. The score of an endless run still counts.
    fn give_up(&self, name: String, replay: &Replay) {
        let (scoring, score) = (replay.header.score_version(), replay.score());
        let counts = replay.header.continue_slot() == ContinueSlot::Endless && score > 0;
        let Some(mode) = replay.header.mode().filter(|_| counts) else {
            return self.forget_unfinished(name);
        };
        // One change does both, so that the score counts once even if two copies give the run up.
        let is_record = self.progress.change(move |progress| {
            progress.forget_unfinished(&name)
                && progress.records_mut(scoring).add_score(mode, score)
        });
        self.notify(Notice::EndlessScoreCounted(score));
        if is_record {
            self.save_best(&mode.key(), replay);
        }
    }
}
