//! The game that each mode has to continue.

use std::{
    fs,
    path::{Path, PathBuf},
};

use zuma_core::game::{ContinueSlot, Replay};

use super::{Notice, Profile, Shelf};
use crate::storage::read;

#[derive(Clone)]
pub struct Unfinished {
    pub path: PathBuf,
    pub replay: Replay,
}

impl Profile {
    /// At most one for each mode, the newest first.
    pub fn unfinished(&self) -> Vec<Unfinished> {
        let mut games: Vec<Unfinished> = Vec::new();
        for path in self.unfinished_paths() {
            if let Ok(replay) = read::replay(&path)
                && replay.can_go_on()
                && games
                    .iter()
                    .all(|game| game.replay.header.continue_slot() != replay.header.continue_slot())
            {
                games.push(Unfinished { path, replay });
            }
        }
        games
    }

    pub(super) fn unfinished_paths(&self) -> Vec<PathBuf> {
        self.progress().unfinished.iter().map(|name| self.library.on(Shelf::Recent, name)).collect()
    }

    /// Makes a recording its mode's game to continue. The one before it is given up, unless another
    /// copy of the game is still playing it, or the new recording `continues` it and its `text` begins
    /// with all of that.
    pub(super) fn make_unfinished(
        &self,
        recording: &Path,
        text: &str,
        slot: ContinueSlot,
        continues: Option<&Path>,
    ) {
        self.sync();
        for name in self.progress().unfinished.iter().cloned() {
            let path = self.library.on(Shelf::Recent, &name);
            if self.library.is_in_use(&path) {
                continue;
            }
            let is_continued = continues == Some(path.as_path())
                && fs::read(&path).is_ok_and(|old| text.as_bytes().starts_with(&old));
            let given_up = match read::replay(&path) {
                Ok(replay) if is_continued || !replay.can_go_on() => None,
                Ok(replay) if replay.header.continue_slot() == slot => Some(replay),
                Err(_) if !path.exists() => None,
                _ => continue,
            };
            self.forget(
                name,
                given_up.filter(|replay| slot == ContinueSlot::Endless && replay.score() > 0),
            );
            if is_continued {
                // It would only take up room.
                _ = fs::remove_file(path);
            }
        }
        let name = recording.file_name().unwrap_or_default().to_string_lossy().into_owned();
        self.progress.change(move |progress| {
            progress.forget_unfinished(&name);
            progress.unfinished.insert(0, name.clone());
        });
        self.sync();
    }

    /// An endless run's score is banked in the same change, so that it counts once.
    fn forget(&self, name: String, endless: Option<Replay>) {
        let Some((mode, replay)) = endless.and_then(|replay| Some((replay.header.mode()?, replay)))
        else {
            self.progress.change(move |progress| progress.forget_unfinished(&name));
            return;
        };

        let (scale, score) = (replay.header.game.scale(), replay.score());
        let is_record = self.progress.change(move |progress| {
            progress.forget_unfinished(&name) && progress.on_mut(scale).add_score(mode, score)
        });
        self.tell(Some(Notice::Banked(score)));
        if is_record {
            self.tell(self.library.add_best(&mode.key(), &replay).err().map(Notice::NotSaved));
        }
    }
}
