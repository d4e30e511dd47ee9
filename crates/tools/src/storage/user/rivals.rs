//! Keeps the rival of an unfinished race, so that Continue resumes the race and not only its game.
//!
//! The rival's replay is `replays/rivals/KIND/NAME`, where `NAME` is the race's own recording's.

use std::{
    fs,
    path::{Path, PathBuf},
};

use zuma_core::{bot::Skill, game::Replay};

use super::ReplayLibrary;
use crate::storage::{FileError, read, write};

/// Where a rival's recording came from, which names a rival whose replay holds no name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RivalKind {
    /// A replay that was being watched.
    Recording,
    LastGame,
    OwnBest,
    /// A game in the Daily's table.
    Friend,
    Bot(Skill),
}

impl RivalKind {
    fn all() -> impl Iterator<Item = Self> {
        let people = [Self::Recording, Self::LastGame, Self::OwnBest, Self::Friend];
        people.into_iter().chain(Skill::ALL.map(Self::Bot))
    }

    fn keyword(self) -> &'static str {
        match self {
            Self::Recording => "recording",
            Self::LastGame => "last-game",
            Self::OwnBest => "best",
            Self::Friend => "friend",
            Self::Bot(skill) => skill.name(),
        }
    }
}

impl ReplayLibrary {
    fn rivals_folder(&self, kind: RivalKind) -> PathBuf {
        self.root.join("rivals").join(kind.keyword())
    }

    fn rival_path(&self, kind: RivalKind, recording: &Path) -> PathBuf {
        self.rivals_folder(kind).join(recording.file_name().unwrap_or_default())
    }

    pub(super) fn add_rival(
        &self,
        recording: &Path,
        kind: RivalKind,
        rival: &Replay,
    ) -> Result<(), FileError> {
        write::with_folder(&self.rival_path(kind, recording), rival.to_string().as_bytes())
    }

    /// The rival that the game in `recording` is a race against, if any. It is not verified.
    pub fn rival_of(&self, recording: &Path) -> Option<(RivalKind, Replay)> {
        let stored = |kind| Some((kind, read::replay(&self.rival_path(kind, recording)).ok()?));
        RivalKind::all().find_map(stored)
    }

    /// Deletes the rivals of all races but the `unfinished` ones and those that are being played.
    pub(super) fn prune_rivals(&self, unfinished: &[PathBuf]) {
        let folders = RivalKind::all().flat_map(|kind| fs::read_dir(self.rivals_folder(kind)));
        for rival in folders.flatten().flatten().map(|entry| entry.path()) {
            let is_unfinished = unfinished.iter().any(|it| it.file_name() == rival.file_name());
            if !is_unfinished && !self.is_being_written(&rival) {
                // A file that cannot be deleted does no harm.
                _ = fs::remove_file(rival);
            }
        }
    }
}
