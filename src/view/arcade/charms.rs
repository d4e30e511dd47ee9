//! Draws what lasts of the charms' effects: darts in flight, and chains that are stopped, slowed or
//! pushed back.

use std::f32::consts::PI;

use bevy::prelude::*;
use zuma_core::{
    charm::Modifier,
    sim::arcade::{ArcadeState, Chain, Charms, Dart},
    track::TrackPos,
};

use super::{
    ball_sprites,
    colours::ICE,
    game_time::is_running,
    powers::{draw_hourglasses, draw_reverse_arrows},
};
use crate::{
    app::{GameFrame, canvas::to_vec2},
    view::{
        animation::{GOLDEN_ANGLE, Ramp},
        art::{atlas::AtlasPiece, charms::family_tint, props::Prop},
        painter::{Layer, Painter},
    },
};

/// How strongly a stop shows, by the seconds that it has left.
const STOP_STRENGTH: Ramp = Ramp::up(0.0, 0.3);
/// How strongly a push shows, by the cells that it has left.
const PUSH_STRENGTH: Ramp = Ramp::up(0.0, 0.6);
/// A charm slows a chain less than the Slow power-up does, so its hourglasses are smaller.
const SLOWED_STRENGTH: f32 = 0.7;

pub(super) fn draw(frame: &GameFrame, game: &ArcadeState, painter: &mut Painter) {
    let Some(charms) = game.simulation.resource::<Charms>().filter(|_| is_running(frame)) else {
        return;
    };
    let mut modifiers = charms.held.iter().flat_map(|charm| &charm.modifiers);
    let is_slowed = charms.has_gap && modifiers.any(|it| matches!(it, Modifier::TempoWithGap(..0)));
    let stop = STOP_STRENGTH.at(charms.stop_left.as_seconds());
    for chain in &game.chains {
        if chain.push_left > TrackPos::ZERO {
            draw_reverse_arrows(
                frame,
                chain,
                PUSH_STRENGTH.at(chain.push_left.as_cells()),
                painter,
            );
        }
        if stop > 0.0 {
            draw_rime(frame, chain, stop, painter);
        } else if is_slowed {
            draw_hourglasses(frame, chain, SLOWED_STRENGTH, painter);
        }
    }
    for dart in &charms.darts {
        draw_dart(frame, dart, family_tint(charms.held[dart.charm].family), painter);
    }
}

/// Frost on the ground round each ball of a stopped chain. It lies under the balls, so that none
/// looks like a frozen one.
fn draw_rime(frame: &GameFrame, chain: &Chain, strength: f32, painter: &mut Painter) {
    const GLOW_WIDTH: f32 = 170.0;
    const FLAKE_DISTANCE: f32 = 36.0;
    const FLAKE_WIDTH: f32 = 26.0;
    for ball in chain.balls.iter().filter(|ball| chain.is_exposed(ball.pos)) {
        let Some(sprite) = ball_sprites::in_frame(frame, chain, ball) else { continue };
        let angle = ball.id.0 as f32 * GOLDEN_ANGLE;
        let flake = sprite.position + Vec2::from_angle(angle) * FLAKE_DISTANCE;
        painter.glow(Layer::Shadows, sprite.position, GLOW_WIDTH, ICE).faded(strength);
        painter.prop(Layer::Limbs, Prop::Snowflake, flake).with_width(FLAKE_WIDTH * strength);
    }
}

/// A dart is a spark with a tail, which flies to its ball in an arc.
fn draw_dart(frame: &GameFrame, dart: &Dart, colour: Color, painter: &mut Painter) {
    /// The arc's height, as a share of its length, and at least.
    const ARC_SHARE: f32 = 0.22;
    const MIN_ARC: f32 = 60.0;
    const TAIL_PARTS: u8 = 8;
    /// The share of the flight that the tail covers.
    const TAIL_SHARE: f32 = 0.35;
    const TAIL_WIDTH: f32 = 26.0;
    const GLOW_WIDTH: f32 = 110.0;
    const SPARK_SCALE: f32 = 1.2;

    let flight = (dart.lands_at - dart.launched_at).as_seconds();
    let progress = frame.seconds_since(dart.launched_at) / flight;
    if progress <= 0.0 {
        return;
    }
    let (from, to) = (to_vec2(dart.from), to_vec2(dart.to));
    // The darts of one effect leave a few steps apart, and so bend to either side by turns.
    let side = if dart.launched_at.0.is_multiple_of(2) { 1.0 } else { -1.0 };
    let height = side * (from.distance(to) * ARC_SHARE).max(MIN_ARC);
    let bend = (to - from).perp().normalize_or_zero() * height;
    let point = |along: f32| {
        let along = along.clamp(0.0, 1.0);
        from.lerp(to, along) + bend * (along * PI).sin()
    };
    for part in 0..TAIL_PARTS {
        let behind = [part, part + 1].map(|part| f32::from(part) / f32::from(TAIL_PARTS));
        let ends = behind.map(|behind| point(progress - TAIL_SHARE * behind));
        let width = TAIL_WIDTH * (1.0 - behind[0]);
        painter.line(Layer::Shots, AtlasPiece::SoftLine, ends, width).tinted(colour);
        painter.line(Layer::Shots, AtlasPiece::SoftLine, ends, width / 3.0);
    }
    painter.glow(Layer::Shots, point(progress), GLOW_WIDTH, colour);
    painter.piece(Layer::Shots, AtlasPiece::Sparkle, point(progress)).scaled(SPARK_SCALE);
}
