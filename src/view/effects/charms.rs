//! Draws the effects that only charms have. Ramps here take the effect's age, from 0 to 1.

use bevy::prelude::*;

use super::progress::EffectProgress;
use crate::view::{
    animation::{Envelope, Ramp},
    art::atlas::AtlasPiece,
    painter::{Layer, Painter},
};

const SIZE: Envelope = Envelope { rise: Ramp::up(0.0, 0.14), fall: Ramp::down(0.8, 1.0) };

/// The picture of the charm with this index, which drifts from one point to another. It lies under
/// the balls, so that it never hides one.
pub(super) fn badge(
    painter: &mut Painter,
    charm: usize,
    [from, to]: [Vec2; 2],
    colour: Color,
    progress: EffectProgress,
) {
    const GLOW_WIDTH: f32 = 220.0;
    /// The light that it throws on the ground, which gives a game its charms' colours.
    const LIGHT_WIDTH: f32 = 620.0;
    const LIGHT_ALPHA: f32 = 0.6;
    /// The light fades slowly, so that charms that act in quick succession do not flicker.
    const LIGHT: Envelope = Envelope { rise: Ramp::up(0.0, 0.25), fall: Ramp::down(0.4, 1.0) };
    let position = if progress.reduced_motion { to } else { from.lerp(to, progress.eased()) };
    let size = SIZE.at(progress.age);
    let light = if progress.reduced_motion { 0.0 } else { LIGHT_ALPHA * LIGHT.at(progress.age) };
    painter.glow(Layer::Shadows, from, LIGHT_WIDTH, colour).faded(light);
    painter.glow(Layer::Limbs, position, GLOW_WIDTH * size, colour);
    painter.piece(Layer::Limbs, AtlasPiece::Charm(charm), position).scaled(size);
}

/// Small gems that leap out of a point, and fall.
pub(super) fn gem_shower(
    painter: &mut Painter,
    centre: Vec2,
    count: u8,
    mut progress: EffectProgress,
) {
    const SPREAD: f32 = 70.0;
    const LEAP: f32 = 110.0;
    const SCALE: f32 = 0.7;
    let age = progress.age;
    for _ in 0..count {
        let offset = vec2(progress.random(-SPREAD..SPREAD) * age, -4.0 * LEAP * age * (1.0 - age));
        painter
            .piece(Layer::Effects, AtlasPiece::Gem, centre + offset)
            .scaled(SCALE * SIZE.at(age));
    }
}
