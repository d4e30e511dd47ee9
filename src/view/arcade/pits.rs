//! Poses the pits at the tracks' ends, which open their jaws as a chain comes near.
//!
//! The simulation's danger runs from 0, outside the danger zone, to 100 at the pit. `beat` is
//! the strength of the heartbeat that is heard in danger. A cell is one ball's length of track.
//! After a loss, the chain drains: it races into the pit.

use bevy::prelude::*;
use zuma_core::sim::arcade::{ArcadeState, Chain};

use super::{
    ball_sprites::cells_drained,
    danger::{LAST_STRETCH_CELLS, loss_progress},
    heartbeat,
};
use crate::{
    app::GameFrame,
    view::{
        animation::{Oscillation, Ramp, Tween},
        art::pit_layout::level_pits,
        painter::Painter,
        pit::PitPose,
    },
};

/// A pit breathes slowly, until the danger makes it pant in time with the heartbeat.
const BREATHING: Oscillation = Oscillation { amplitude: 1.0, rate: 1.8 };
const PANTING_BY_BEAT: Tween = Tween { from: -1.0, to: 1.0 };
const PANTING_BY_DANGER: Ramp = Ramp::up(0.0, 20.0);
/// The share by which a pit grows as it swallows the chain of a lost game.
const GROWTH_BY_BEAT: Tween = Tween { from: 0.3, to: 0.36 };

pub(super) fn draw(frame: &GameFrame, game: &ArcadeState, painter: &mut Painter) {
    let beat = heartbeat::strength(frame, game);
    let breath = BREATHING.at(frame.animation_seconds());
    // After a loss the jaws are wide open by the time that one cell has drained.
    let least_openness = cells_drained(frame).unwrap_or(0.0);
    let growth = loss_progress(frame).unwrap_or(0.0) * GROWTH_BY_BEAT.at(beat);
    for mut place in level_pits(&game.config.level) {
        // A shared pit follows whichever of its chains is nearest.
        let chains = || place.tracks.iter().filter_map(|&track| game.chains.get(track).copied());
        let danger = chains().map(Chain::danger).max().unwrap_or_default();
        let openness = chains().map(openness).fold(least_openness, f32::max).min(1.0);
        let pulse = breath.lerp(PANTING_BY_BEAT.at(beat), PANTING_BY_DANGER.at(danger as f32));
        place.scale *= 1.0 + growth;
        painter.pit(PitPose { place, openness, pulse });
    }
}

/// From 0 to 1. The jaws part a little before the danger begins, and then open with it.
fn openness(chain: &Chain) -> f32 {
    const EARLY_SHARE: f32 = 0.3;
    const EARLY_BY_CELLS_LEFT: Ramp =
        Ramp::down(0.7 * LAST_STRETCH_CELLS, 2.0 * LAST_STRETCH_CELLS);
    const LATE_BY_DANGER: Ramp = Ramp::up(0.0, 75.0);
    let early = chain
        .balls
        .last()
        .map_or(0.0, |front| EARLY_BY_CELLS_LEFT.at((chain.path().end() - front.pos).as_cells()));
    EARLY_SHARE * early + (1.0 - EARLY_SHARE) * LATE_BY_DANGER.at(chain.danger() as f32)
}
