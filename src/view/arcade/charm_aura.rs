//! Shows a build at the shooter: a spark for each charm circles it, in its family's colour.

use std::f32::consts::TAU;

use bevy::prelude::*;
use zuma_core::{
    charm::CharmFamily,
    game::Steps,
    sim::arcade::{ArcadeState, Charms},
};

use super::game_time::movement_fraction;
use crate::{
    app::{GameFrame, canvas::to_vec2},
    view::{
        animation::Ramp,
        art::{atlas::AtlasPiece, charms::family_tint},
        painter::{Layer, Painter},
    },
};

/// Just outside the multiplier's sun.
const ORBIT_RADIUS: f32 = 104.0;
const RADIANS_PER_SECOND: f32 = 1.1;
const TAIL_RADIANS: f32 = 0.8;
const TAIL_PARTS: u8 = 6;
const TAIL_WIDTH: f32 = 30.0;
const GLOW_WIDTH: f32 = 120.0;
/// How much a spark has swollen, by the seconds since its charm acted.
const SWELLING: Ramp = Ramp::down(0.2, 0.9);

/// The sparks lie on the ground, so that they hide neither a ball nor the multiplier.
pub(super) fn draw(frame: &GameFrame, game: &ArcadeState, painter: &mut Painter) {
    let Some(charms) = game.simulation.resource::<Charms>() else { return };
    let held = || charms.held.iter().enumerate().filter(|(_, it)| it.family != CharmFamily::Burden);
    let seconds = if frame.options.reduced_motion { 0.0 } else { frame.seconds_since(Steps::ZERO) };
    let (shooter, count) = (game.shooter, held().count());
    let centre =
        to_vec2(shooter.previous_point).lerp(to_vec2(shooter.point), movement_fraction(frame));
    for (place, (index, charm)) in held().enumerate() {
        let angle = seconds * RADIANS_PER_SECOND + TAU * place as f32 / count as f32;
        let point =
            |behind: f32| centre + Vec2::from_angle(angle - TAIL_RADIANS * behind) * ORBIT_RADIUS;
        let swelling =
            charms.acted_at[index].map_or(0.0, |at| SWELLING.at(frame.seconds_since(at)));
        let (colour, size) = (family_tint(charm.family), 1.0 + swelling);
        for part in 0..TAIL_PARTS {
            let behind = [part, part + 1].map(|part| f32::from(part) / f32::from(TAIL_PARTS));
            let width = TAIL_WIDTH * size * (1.0 - behind[0]);
            painter
                .line(Layer::Shadows, AtlasPiece::SoftLine, behind.map(point), width)
                .tinted(colour);
        }
        painter.glow(Layer::Shadows, point(0.0), GLOW_WIDTH * size, colour);
        painter.piece(Layer::Shadows, AtlasPiece::Sparkle, point(0.0)).scaled(size);
    }
}
