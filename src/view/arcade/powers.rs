//! Draws what shows that a chain is slowed or reversed.

use std::f32::consts::PI;

use bevy::prelude::*;
use zuma_core::sim::arcade::{ArcadeState, Chain, ChainBall, Powers};

use super::{
    ball_sprites,
    game_time::is_running,
    track_arrows::{CELLS_AHEAD_OF_CHAIN, TrackArrows},
};
use crate::{
    app::GameFrame,
    view::{
        animation::{Ramp, STAGGER, Tween},
        art::props::Prop,
        painter::{Layer, Painter},
    },
};

/// How strongly each power-up shows, by the seconds that it has left.
const SLOW_STRENGTH: Ramp = Ramp::up(0.0, 0.6);
const REVERSE_STRENGTH: Ramp = Ramp::up(0.0, 0.4);

pub(super) fn draw(frame: &GameFrame, game: &ArcadeState, painter: &mut Painter) {
    let Some(powers) = game.simulation.resource::<Powers>() else { return };
    if !is_running(frame) {
        return;
    }
    let slow = slow_strength(game);
    let reverse = REVERSE_STRENGTH.at(powers.reverse_left(game.simulation.now()).as_seconds());
    for chain in &game.chains {
        if slow > 0.0 {
            draw_hourglasses(frame, chain, slow, painter);
        }
        if reverse > 0.0 {
            draw_reverse_arrows(frame, chain, reverse, painter);
        }
    }
}

/// How strongly Slow shows, from 0 to 1.
pub(super) fn slow_strength(game: &ArcadeState) -> f32 {
    let left = |powers: &Powers| powers.slow_left(game.simulation.now()).as_seconds();
    SLOW_STRENGTH.at(game.simulation.resource().map_or(0.0, left))
}

/// Hourglasses rise from some balls of a slowed chain, and tilt as they go.
pub(super) fn draw_hourglasses(
    frame: &GameFrame,
    chain: &Chain,
    strength: f32,
    painter: &mut Painter,
) {
    const BALLS_PER_HOURGLASS: u32 = 5;
    const RISES_PER_SECOND: f32 = 0.4;
    /// The next two take the progress of a rise, from 0 to 1.
    const HEIGHT: Tween = Tween { from: 34.0, to: 76.0 };
    const ANGLE: Tween = Tween { from: -0.7, to: 0.7 };
    const SCALE: f32 = 0.8;

    let has_one = |ball: &&ChainBall| {
        ball.id.0.is_multiple_of(BALLS_PER_HOURGLASS) && chain.is_exposed(ball.pos)
    };
    for ball in chain.balls.iter().filter(has_one) {
        let Some(sprite) = ball_sprites::in_frame(frame, chain, ball) else { continue };
        let rises = frame.animation_seconds() * RISES_PER_SECOND + ball.id.0 as f32 * STAGGER;
        let rise = rises.fract();
        // Under the balls, so that it hides none on a neighbouring stretch of the track.
        painter
            .prop(Layer::Limbs, Prop::Hourglass, sprite.position - Vec2::Y * HEIGHT.at(rise))
            .scaled(SCALE * strength * (rise * PI).sin())
            .rotated(ANGLE.at(rise));
    }
}

/// Arrows beside the chain that run back to the track's start, because their clock is negative.
pub(super) fn draw_reverse_arrows(
    frame: &GameFrame,
    chain: &Chain,
    strength: f32,
    painter: &mut Painter,
) {
    const COLOUR: Color = Color::srgb(0.72, 1.0, 0.94);
    let front = chain.balls.last().map_or(0.0, |ball| ball.pos.as_cells());
    let arrows = TrackArrows {
        path: chain.path(),
        cells: 0.0..front + CELLS_AHEAD_OF_CHAIN,
        seconds: -frame.animation_seconds(),
        colour: COLOUR.with_alpha(strength),
    };
    arrows.draw(painter, |pos| chain.is_exposed(pos));
}
