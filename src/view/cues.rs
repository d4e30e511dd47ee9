//! Sound as data, for the speakers and for video alike.

use bevy::prelude::*;
use zuma_core::{
    game::{Setup, Steps},
    level::Theme,
};

use crate::{
    app::{Active, AppSystems, Audience, ShownGame, canvas::MIDDLE},
    audio::{Cue, Effect, Tune},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cues>()
        .add_systems(Update, (follow_the_game, release).chain().in_set(AppSystems::Draw));
}

#[derive(Resource, Default)]
pub(crate) struct Cues {
    /// For whoever makes the sound to take. A sound of the game has its step, which a frame may be past.
    pub due: Vec<(Option<Steps>, Cue)>,
    waiting: Vec<(Steps, Cue)>,
    music: Option<(Tune, bool)>,
}

impl Cues {
    /// A sound of the interface.
    pub fn play(&mut self, effect: Effect) {
        self.due.push((None, Cue::Play { effect, pan: 0.0 }));
    }

    /// A sound of the game, from a point of the screen, once the game's time reaches `step`.
    pub(super) fn play_at(&mut self, effect: Effect, point: Vec2, step: Steps) {
        self.waiting.push((step, Cue::Play { effect, pan: (point.x / MIDDLE.x - 1.0) * 0.7 }));
    }

    /// Drops what was waiting, and has the music cued again.
    pub fn start_over(&mut self) {
        *self = default();
    }

    pub(super) fn drop_waiting(&mut self) {
        self.waiting.clear();
    }
}

fn follow_the_game(active: Active<&ShownGame>, mut cues: ResMut<Cues>) {
    let tune = match &active.header.game {
        _ if active.audience == Audience::Backdrop => Tune::Title,
        Setup::Turns { .. } => Tune::Puzzle,
        Setup::Arcade { level, .. } if level.boss.is_some() => Tune::Boss,
        Setup::Arcade { level, .. } => match level.theme {
            Theme::Jungle => Tune::Jungle,
            Theme::Desert => Tune::Desert,
            Theme::Frost => Tune::Frost,
            Theme::Ember => Tune::Ember,
            Theme::Reef => Tune::Reef,
            Theme::Temple => Tune::Temple,
        },
    };
    let was_tense = cues.music.is_some_and(|(_, is_tense)| is_tense);
    let game = active
        .simulation()
        .arcade()
        .filter(|_| tune != Tune::Title && active.simulation().ending().is_none());
    // It takes more to become tense than to stay so, or a chain on the line would flutter.
    let is_tense = game.is_some_and(|game| game.danger() > if was_tense { 0 } else { 8 });
    if cues.music.replace((tune, is_tense)) != Some((tune, is_tense)) {
        cues.due.extend(
            [Cue::Music(Some(tune)), Cue::Tension(f32::from(u8::from(is_tense)))]
                .map(|cue| (None, cue)),
        );
        if is_tense && !was_tense {
            cues.play(Effect::Warning);
        }
    }
}

fn release(active: Active<&ShownGame>, mut cues: ResMut<Cues>) {
    let Cues { due, waiting, .. } = &mut *cues;
    let reached = waiting.extract_if(.., |(step, _)| *step <= active.simulation().now());
    due.extend(
        reached
            .map(|(step, cue)| (Some(step), cue))
            .filter(|_| active.audience != Audience::Backdrop),
    );
}
