//! The player's settings, progress and recordings, for all the screens.

use std::path::Path;

use bevy::prelude::*;

use super::{
    input::{Input, Intent},
    ui::{Toasts, toast},
};
use crate::{
    campaign::{self, Entry},
    formats::{
        profile::{Progress, Settings},
        replay::Replay,
    },
    storage::{folders::Folders, library::Library, saved::Saved, shown},
    view::{Frame, Stage},
};

/// This many unsolved puzzles are open, so that one hard puzzle stops nobody.
const OPEN_PUZZLES: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, apply.after(Frame::Step).before(Frame::Prepare));
}

#[derive(Resource)]
pub(super) struct Profile {
    pub settings: Saved<Settings>,
    pub progress: Saved<Progress>,
    pub library: Library,
    pub folders: Folders,
}

impl Profile {
    pub fn open() -> Self {
        let folders = Folders::of_user();
        Self {
            settings: Saved::open(folders.config.join("settings.toml")),
            progress: Saved::open(folders.data.join("progress.toml")),
            library: Library::new(&folders),
            folders,
        }
    }

    pub fn stars(&self, entry: Entry) -> u8 {
        self.progress.stars(&entry.key())
    }

    pub fn is_open(&self, entry: Entry) -> bool {
        match entry {
            _ if self.stars(entry) > 0 => true,
            Entry::Level(index) => index == 0 || self.stars(Entry::Level(index - 1)) > 0,
            Entry::Puzzle(index) => {
                (0..index).filter(|&earlier| self.stars(Entry::Puzzle(earlier)) == 0).count()
                    < OPEN_PUZZLES
            }
            Entry::Endless => true,
        }
    }

    /// The first level that is not won yet.
    pub fn next_level(&self) -> Entry {
        (0..campaign::LEVELS)
            .map(Entry::Level)
            .find(|&level| self.stars(level) == 0)
            .unwrap_or(Entry::Level(0))
    }
}

/// Puts a replay among the kept ones, and says where.
pub(super) fn keep(world: &mut World, replay: &Replay, recording: Option<&Path>) {
    match world.resource::<Profile>().library.keep(replay, recording) {
        Ok(path) => {
            super::tell_terminal(&format!("Kept as {}", shown(&path)));
            toast(world, "Kept for good: see Replays in the main menu");
        }
        Err(error) => toast(world, error),
    }
}

fn apply(
    mut profile: ResMut<Profile>,
    input: Res<Input>,
    mut stage: ResMut<Stage>,
    mut toasts: ResMut<Toasts>,
) {
    if input.has(Intent::FullScreen) {
        profile.settings.change(|settings| settings.full_screen ^= true);
    }
    stage.reduced_motion = profile.settings.reduced_motion;
    let Profile { settings, progress, .. } = &mut *profile;
    for notice in settings.notices.drain(..).chain(progress.notices.drain(..)) {
        super::tell_terminal(&notice);
        toasts.add(notice);
    }
}
