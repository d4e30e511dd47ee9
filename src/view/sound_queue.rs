//! Queues sound as data, which the speakers and the video encoder both take from [`SoundQueue`],
//! and chooses the music for the active game.

use std::sync::Arc;

use bevy::prelude::*;
use zuma_core::{
    game::{Setup, Steps},
    level::{Boss, MediaFile, MediaHash},
    sim::arcade::BossFight,
};

use super::{art::ArtAssets, scenery::Scenery};
use crate::{
    app::{Active, AppSystems, Audience, ShownGame},
    audio::{Cue, SoundEffect, Tune},
};

/// The music turns tense above the first of these levels of danger, and stays so above the second.
/// With one threshold, a chain that hovers around it would switch the music to and fro. Danger runs
/// from 0 to 100 as the foremost ball nears the end of its track.
const DANGER_TO_START_TENSION: i32 = 8;
const DANGER_TO_KEEP_TENSION: i32 = 0;

pub(super) fn plugin(app: &mut App) {
    // This runs before drawing queues the game's sounds, so a frame's music precedes them.
    app.init_resource::<SoundQueue>().add_systems(Update, choose_music.in_set(AppSystems::React));
}

#[derive(Resource, Default)]
pub(crate) struct SoundQueue {
    /// The sounds to play now, which whoever makes the sound removes. A sound of the game comes with
    /// its step, so that a video can place it between two frames.
    pub due: Vec<(Option<Steps>, Cue)>,
    /// The tune that plays in place of the title tune, while no game is on screen.
    pub menu_tune: Option<Tune>,
    /// The music that was last queued.
    music: Option<MusicChoice>,
}

#[derive(Clone, Copy, PartialEq)]
struct MusicChoice {
    tune: Tune,
    /// The level's own music, which plays in place of the tune.
    file: Option<MediaHash>,
    is_tense: bool,
}

impl SoundQueue {
    /// Plays a sound of the interface at once.
    pub fn play(&mut self, effect: SoundEffect) {
        self.due.push((None, Cue::Play { effect, pan: 0.0 }));
    }

    /// Empties the queue, and has the music queued again.
    pub fn reset(&mut self) {
        *self = default();
    }
}

/// Queues the tune and its tension when either changes, once the game can be drawn. A backdrop,
/// which is a game that runs behind a menu, gets the menu's tune.
fn choose_music(
    active: Active<(&ShownGame, &Scenery)>,
    art: Res<ArtAssets>,
    mut queue: ResMut<SoundQueue>,
) {
    let (game, scenery) = *active;
    let is_backdrop = game.audience == Audience::Backdrop;
    if !scenery.is_ready() && !is_backdrop {
        return;
    }
    let tune = match &game.header.setup {
        _ if is_backdrop => queue.menu_tune.unwrap_or(Tune::Title),
        _ if game.standing.is_some() => Tune::Versus,
        Setup::Turns { .. } => Tune::Puzzle,
        Setup::Arcade { level, .. } if level.boss.is_some() => Tune::Boss,
        Setup::Arcade { level, .. } => art.theme(level.theme).music,
    };
    let was_tense = queue.music.is_some_and(|music| music.is_tense);
    let threshold = if was_tense { DANGER_TO_KEEP_TENSION } else { DANGER_TO_START_TENSION };
    let simulation = game.simulation();
    let is_in_danger = simulation.arcade().is_some_and(|arcade| arcade.danger() > threshold);
    let is_last_phase =
        simulation.resource::<BossFight>().is_some_and(|fight| fight.phase() + 1 == Boss::PHASES);
    let is_tense = !is_backdrop && simulation.ending().is_none() && (is_in_danger || is_last_phase);

    let file = game.header.setup.level().and_then(|level| level.look.music.as_ref());
    let file = file.filter(|file| !is_backdrop && file.bytes().is_some());

    let music = MusicChoice { tune, file: file.and_then(MediaFile::hash), is_tense };
    if queue.music.replace(music) != Some(music) {
        let tension = if is_tense { 1.0 } else { 0.0 };
        let cue =
            file.map_or(Cue::Music(Some(tune)), |file| Cue::MusicFile(Arc::new(file.clone())));
        queue.due.extend([(None, cue), (None, Cue::Tension(tension))]);
        if is_tense && !was_tense {
            queue.play(SoundEffect::Warning);
        }
    }
}
