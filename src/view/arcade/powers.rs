//! Draws power-ups: the badges on balls that carry one, and a chain that is slowed or reversed.

use std::f32::consts::PI;

use bevy::prelude::*;
use zuma_core::sim::arcade::{ArcadeState, Chain, Powers};

use super::{
    ball_sprites,
    game_time::is_running,
    track_arrows::{CELLS_AHEAD_OF_CHAIN, TrackArrows},
};
use crate::{
    app::GameFrame,
    view::{
        animation::{Oscillation, Pulsing, Ramp, STAGGER, Tween},
        art::{atlas::AtlasPiece, props::Prop},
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
    draw_badges(frame, game, powers, painter);
    let slow = SLOW_STRENGTH.at(powers.slow_left.as_seconds());
    let reverse = REVERSE_STRENGTH.at(powers.reverse_left.as_seconds());
    for chain in &game.chains {
        if slow > 0.0 {
            draw_snow(frame, chain, slow, painter);
        }
        if reverse > 0.0 {
            draw_reverse_arrows(frame, chain, reverse, painter);
        }
    }
}

/// A ring and a badge on each ball that carries a power-up. They blink before they expire.
fn draw_badges(frame: &GameFrame, game: &ArcadeState, powers: &Powers, painter: &mut Painter) {
    const RING_WIDTH: Pulsing = Pulsing { middle: 72.0, amplitude: 5.0 };
    const RING_COLOUR: Color = Color::srgb(1.0, 0.88, 0.45);
    const BADGE_OFFSET: Vec2 = vec2(18.0, -20.0);
    const BLINK_SECONDS: f32 = 2.0;
    /// Radians a second.
    const BLINK_RATE: f32 = 12.0;
    const BLINK_ALPHA: Pulsing = Pulsing { middle: 0.6, amplitude: 0.4 };

    for mark in &powers.marks {
        let chain = game.chains[mark.track];
        let Some(ball) = chain.index_of(mark.ball).map(|index| &chain.balls[index]) else {
            continue;
        };
        let Some(sprite) = ball_sprites::in_frame(frame, chain, ball) else { continue };
        let seconds_left = (mark.fades_at - game.simulation.now()).as_seconds();
        let blink = BLINK_ALPHA.at((seconds_left * BLINK_RATE).cos());
        let alpha = if seconds_left < BLINK_SECONDS { blink } else { 1.0 };
        // A tunnel's roof hides the badge together with its ball.
        let layer = if chain.is_exposed(ball.pos) { Layer::Markers } else { sprite.layer };
        painter
            .piece(layer, AtlasPiece::Shockwave, sprite.position)
            .with_width(RING_WIDTH.at(frame.pulse()))
            .tinted(RING_COLOUR)
            .faded(alpha);
        painter
            .piece(layer, AtlasPiece::PowerBadge(mark.power), sprite.position + BADGE_OFFSET)
            .faded(alpha);
    }
}

/// The balls of a slowed chain wear caps of snow, and snowflakes fall on some of them.
fn draw_snow(frame: &GameFrame, chain: &Chain, strength: f32, painter: &mut Painter) {
    const BALLS_PER_FLAKE: u32 = 3;
    const FALLS_PER_SECOND: f32 = 0.5;
    /// The next three take the progress of a flake's fall, from 0 to 1.
    const HEIGHT: Tween = Tween { from: 74.0, to: 24.0 };
    const SWAY: Oscillation = Oscillation { amplitude: 16.0, rate: 6.0 };
    const ANGLE: Tween = Tween { from: 0.0, to: 2.0 };
    const SCALE: f32 = 0.7;

    for ball in &chain.balls {
        let Some(sprite) = ball_sprites::in_frame(frame, chain, ball) else { continue };
        painter.prop(sprite.layer, Prop::Rime, sprite.position).faded(strength);
        if ball.id.0 % BALLS_PER_FLAKE == 0 && chain.is_exposed(ball.pos) {
            let falls = frame.animation_seconds() * FALLS_PER_SECOND + ball.id.0 as f32 * STAGGER;
            let fall = falls.fract();
            let position = sprite.position + vec2(SWAY.at(fall), -HEIGHT.at(fall));
            painter
                .prop(Layer::Effects, Prop::Snowflake, position)
                .scaled(SCALE * strength * (fall * PI).sin())
                .rotated(ANGLE.at(fall));
        }
    }
}

/// Arrows beside the chain that run back to the track's start, because their clock is negative.
fn draw_reverse_arrows(frame: &GameFrame, chain: &Chain, strength: f32, painter: &mut Painter) {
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
