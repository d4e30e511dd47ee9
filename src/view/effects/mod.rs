//! Short-lived visuals, floating text and sounds, which a game's events set off.
//!
//! Systems in [`AppSystems::React`] add them to the game's [`Effects`] through an
//! [`EffectSpawner`]. An effect keeps no moving state: it is drawn from its start, its seed and the
//! game's time, so it looks the same at any frame rate.

mod charms;
mod fitted_text;
mod light;
mod lightning;
mod list;
mod particles;
mod progress;
mod spawner;
mod text;
mod visual;

use bevy::prelude::*;

pub(crate) use self::{
    fitted_text::FittedText,
    list::Effects,
    progress::EffectProgress,
    spawner::{EffectAssets, EffectSpawner, TextStyle},
    text::points_size,
    visual::Visual,
};
use super::{SoundQueue, painter::Painter};
use crate::app::{AppSystems, Audience, Games, ShownGame};

pub(crate) fn plugin(app: &mut App) {
    app.register_required_components::<ShownGame, Effects>().add_systems(
        Update,
        (
            remove_finished.in_set(AppSystems::Prepare),
            (draw, play_due_sounds).in_set(AppSystems::Draw).in_set(DrawEffects),
        ),
    );
}

/// Draws the effects and cues their sounds. Other drawing is ordered before or after this set, so
/// that sprites of one layer are stacked alike in every run.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DrawEffects;

fn remove_finished(mut games: Query<(&ShownGame, &mut Effects)>) {
    for (game, mut effects) in &mut games {
        effects.remove_finished(game);
    }
}

fn draw(mut games: Games<(&Effects, &mut Painter)>) {
    for (frame, (effects, mut painter)) in games.iter_mut() {
        effects.draw(&frame, &mut painter);
    }
}

fn play_due_sounds(mut games: Query<(&ShownGame, &mut Effects)>, mut cues: ResMut<SoundQueue>) {
    for (game, mut effects) in &mut games {
        let is_audible = !game.is_muted && game.audience != Audience::Backdrop;
        for (step, cue) in effects.take_due_sounds(game.simulation().now()) {
            if is_audible {
                cues.due.push((Some(step), cue));
            }
        }
    }
}
