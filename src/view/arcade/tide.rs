//! Draws the tide's pools, which are dry, about to flood or flooded, and the current that drags a
//! chain through one.
//!
//! The tide turns when a pool floods or drains. The current speeds a chain up (the flood), and
//! pulls it back just before the pool drains (the ebb).

use std::f32::consts::PI;

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    level::Tide,
    sim::{
        SimEvent,
        arcade::{ArcadeState, Chain, TideDrag},
    },
};

use super::{
    flooding::{flooded_pools, tide_step},
    game_time::is_running,
    track_arrows::TrackArrows,
};
use crate::{
    app::{GameFrame, canvas::to_vec2},
    audio::{HazardSound, SoundEffect},
    view::{
        animation::{GOLDEN_ANGLE, Oscillation, Pulsing, Ramp, STAGGER, Tween},
        art::{atlas::AtlasPiece, props::Prop},
        effects::{EffectSpawner, Visual},
        painter::{Layer, Painter},
    },
};

const FOAM: Color = Color::srgb(0.8, 0.97, 1.0);
/// A pool gives a warning for this long before it floods.
const WARNING_SECONDS: f32 = 2.2;
/// The water level of a dry pool, by the seconds until it floods or since it drained.
const LEVEL_NEAR_FLOOD: Ramp = Ramp::down(0.0, 0.45);
/// Field units from a flooded pool's edge to the dots that count down to the turn of the tide.
const COUNTDOWN_GAP: f32 = 12.0;
const FLOODED_BUBBLES: u8 = 6;
const WARNING_BUBBLES: u8 = 16;

/// What is drawn of one pool, with its times taken between two steps.
struct PoolInFrame {
    index: usize,
    centre: Vec2,
    radius: f32,
    is_flooded: bool,
    /// From 0, dry, to 1, full.
    level: f32,
    seconds_until_turn: f32,
}

impl PoolInFrame {
    fn new(frame: &GameFrame, tide: &Tide, index: usize) -> Self {
        let (pool, step) = (&tide.pools[index], tide_step(frame));
        let water = tide.water_level(index, step);
        let frame_offset = if is_running(frame) { frame.seconds_since(step) } else { 0.0 };
        let seconds_since_turn = water.since.as_seconds() + frame_offset;
        let seconds_until_turn = water.until.as_seconds() - frame_offset;
        let was_flooded = tide.water_level(index, step - water.since - Steps(1)).is_high;
        let draining = if was_flooded { LEVEL_NEAR_FLOOD.at(seconds_since_turn) } else { 0.0 };
        let filling = LEVEL_NEAR_FLOOD.at(seconds_until_turn);
        Self {
            index,
            centre: to_vec2(pool.centre),
            radius: pool.radius.as_units(),
            is_flooded: water.is_high,
            level: if water.is_high { 1.0 } else { filling.max(draining) },
            seconds_until_turn,
        }
    }
}

pub(super) fn draw(frame: &GameFrame, game: &ArcadeState, painter: &mut Painter) {
    let Some(tide) = &game.config.level.tide else { return };
    let seconds = frame.animation_seconds();
    for index in 0..tide.pools.len() {
        let pool = PoolInFrame::new(frame, tide, index);
        draw_water(&pool, seconds, painter);
        if pool.is_flooded {
            let share_left = pool.seconds_until_turn / f32::from(tide.seconds);
            painter.countdown_ring(pool.centre, pool.radius + COUNTDOWN_GAP, share_left, FOAM);
            draw_bubbles(&pool, FLOODED_BUBBLES, seconds, painter);
        } else if pool.seconds_until_turn < WARNING_SECONDS {
            draw_warning(&pool, frame.pulse(), painter);
            draw_bubbles(&pool, WARNING_BUBBLES, seconds, painter);
        }
    }
    if is_running(frame) {
        for chain in &game.chains {
            draw_current(frame, tide, chain, painter);
        }
    }
}

/// The pool's bed, and the swirling water that spreads over it.
fn draw_water(pool: &PoolInFrame, seconds: f32, painter: &mut Painter) {
    const BED_WIDTH_IN_RADII: f32 = 2.16;
    const WATER_WIDTH_IN_RADII: f32 = 2.08;
    const SCALE_BY_LEVEL: Tween = Tween { from: 0.3, to: 1.0 };
    /// Over 1, so that the water is opaque before the pool is full.
    const ALPHA_PER_LEVEL: f32 = 1.6;
    const LAPPING: Oscillation = Oscillation { amplitude: 2.0, rate: 2.0 };
    /// Radians a second.
    const SWIRL: f32 = -0.9;

    if pool.level < 1.0 {
        painter
            .prop(Layer::GroundObjects, Prop::PoolBed, pool.centre)
            .with_width(pool.radius * BED_WIDTH_IN_RADII);
    }
    let width = pool.radius * WATER_WIDTH_IN_RADII * SCALE_BY_LEVEL.at(pool.level);
    painter
        .prop(Layer::GroundObjects, Prop::Pool, pool.centre)
        .with_width(width + LAPPING.at(seconds))
        .rotated(pool.index as f32 + SWIRL * seconds)
        .faded(pool.level * ALPHA_PER_LEVEL);
}

/// A ring around a pool that is about to flood, with a warning sign at its top.
fn draw_warning(pool: &PoolInFrame, pulse: f32, painter: &mut Painter) {
    const FADE_IN: Ramp = Ramp::up(0.0, 0.4);
    const RING_WIDTH_IN_RADII: f32 = 2.1;
    const RING_COLOUR: Color = Color::srgb(0.2, 0.65, 1.0);
    const RING_ALPHA: Pulsing = Pulsing { middle: 0.8, amplitude: 0.2 };
    const SIGN_SCALE: f32 = 0.85;

    let strength = FADE_IN.at(WARNING_SECONDS - pool.seconds_until_turn);
    painter
        .piece(Layer::GroundObjects, AtlasPiece::Shockwave, pool.centre)
        .with_width(pool.radius * RING_WIDTH_IN_RADII)
        .tinted(RING_COLOUR)
        .faded(strength * RING_ALPHA.at(pulse));
    painter
        .prop(Layer::Effects, Prop::Warning, pool.centre - Vec2::Y * pool.radius)
        .scaled(strength * SIGN_SCALE);
}

/// Bubbles that are spread evenly over the pool. Each grows, rises and fades, again and again.
fn draw_bubbles(pool: &PoolInFrame, count: u8, seconds: f32, painter: &mut Painter) {
    const LIVES_PER_SECOND: f32 = 0.9;
    const SHARE_OF_RADIUS: f32 = 0.88;
    const RISE: f32 = 14.0;
    const WIDTH: Tween = Tween { from: 8.0, to: 24.0 };

    for index in (0..count).map(f32::from) {
        let age = (seconds * LIVES_PER_SECOND + index * STAGGER).fract();
        // A sunflower's spiral: the square root gives every bubble an equal area.
        let distance = pool.radius * SHARE_OF_RADIUS * ((index + 0.5) / f32::from(count)).sqrt();
        let start = pool.centre + Vec2::from_angle(index * GOLDEN_ANGLE) * distance;
        painter
            .piece(Layer::Markers, AtlasPiece::Ring, start - Vec2::Y * RISE * age)
            .with_width(WIDTH.at(age))
            .tinted(FOAM)
            .faded((age * PI).sin());
    }
}

/// Arrows on the flooded stretches of a track, which point the way that its chain is dragged.
fn draw_current(frame: &GameFrame, tide: &Tide, chain: &Chain, painter: &mut Painter) {
    /// The arrows keep this far inside a pool's edge.
    const MARGIN: f32 = 20.0;
    let seconds = match chain.tide_drag {
        Some(TideDrag::Flood) => frame.animation_seconds(),
        Some(TideDrag::Ebb) => -frame.animation_seconds(),
        None => return,
    };
    let (path, step) = (chain.path(), tide_step(frame));
    let arrows = TrackArrows { path, cells: 0.0..path.end().as_cells(), seconds, colour: FOAM };
    arrows.draw(painter, |pos| {
        let position = to_vec2(path.point(pos));
        flooded_pools(tide, step)
            .any(|(centre, radius)| position.distance(centre) < radius - MARGIN)
    });
}

/// When the tide turns, each pool that floods sends out a ring, and one sound serves for all.
pub(super) fn react(effects: &mut EffectSpawner, game: &ArcadeState, now: Steps, event: &SimEvent) {
    const RING_WIDTH_IN_RADII: f32 = 2.7;
    let (SimEvent::TideTurned, Some(tide)) = (event, &game.config.level.tide) else { return };
    for (position, radius) in flooded_pools(tide, now) {
        let width = radius * RING_WIDTH_IN_RADII;
        effects.add(now, Visual::Ring { position, width, colour: FOAM });
    }
    if let Some((position, _)) = flooded_pools(tide, now).next() {
        effects.sound(now, SoundEffect::Hazard(HazardSound::TideTurn), position);
    }
}
