//! Poses the pit at the end of each track, a creature that opens its jaws as the chain comes near.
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
    app::{GameFrame, canvas::to_vec2},
    view::{
        animation::{Oscillation, Ramp, Tween},
        painter::Painter,
        pit::PitPose,
    },
};

/// A pit breathes slowly, until the danger makes it pant in time with the heartbeat.
const BREATHING: Oscillation = Oscillation { amplitude: 1.0, rate: 1.8 };
const PANTING_BY_BEAT: Tween = Tween { from: -1.0, to: 1.0 };
const PANTING_BY_DANGER: Ramp = Ramp::up(0.0, 20.0);
/// The share by which a pit grows as it swallows the chain of a lost game.
const GROWTH_BY_BEAT: Tween = Tween { from: 0.75, to: 0.83 };

pub(super) fn draw(frame: &GameFrame, game: &ArcadeState, painter: &mut Painter) {
    let beat = heartbeat::strength(frame, game);
    let breath = BREATHING.at(frame.animation_seconds());
    // After a loss the jaws are wide open by the time that one cell has drained.
    let least_openness = cells_drained(frame).unwrap_or(0.0);
    let growth = loss_progress(frame).unwrap_or(0.0) * GROWTH_BY_BEAT.at(beat);
    for chain in &game.chains {
        let path = chain.path();
        let panting = PANTING_BY_DANGER.at(chain.danger() as f32);
        painter.pit(PitPose {
            position: to_vec2(path.point(path.end())),
            heading: to_vec2(path.heading(path.end())).to_angle(),
            openness: openness(chain).max(least_openness).min(1.0),
            pulse: breath.lerp(PANTING_BY_BEAT.at(beat), panting),
            scale: 1.0 + growth,
        });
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
