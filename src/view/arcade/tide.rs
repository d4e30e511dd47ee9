//! The tide's pools: dry, about to flood, flooded, and dragging the chain.

use std::f32::consts::PI;

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    level::Tide,
    sim::{
        SimEvent,
        arcade::{Arcade, ArcadeConfig, Drag},
    },
};

use super::chains::{flow, pulse};
use crate::{
    app::{Active, ShownGame, ViewOptions, canvas::field},
    audio::{Effect, RuleSound},
    view::{
        art::{atlas::Piece, picture::smooth, props::Prop},
        effects::{EffectSpawner, Shape},
        figures::Ball,
        painter::{Layer, Painter},
    },
};

pub(super) const FOAM: Color = Color::srgb(0.8, 0.97, 1.0);
/// A pool bubbles for so many seconds before it floods.
const WARNING: f32 = 2.2;
/// The water takes so many to come in, and to run out.
const TURN: f32 = 0.45;
/// The drawings' widths, in radii of the pool.
const WATER_WIDTH: f32 = 2.08;
const BED_WIDTH: f32 = 2.16;

pub(super) fn draw(
    active: Active<&ShownGame>,
    options: Res<ViewOptions>,
    mut painter: Active<&mut Painter>,
) {
    let Some(game) = active.simulation().arcade() else { return };
    let Some(tide) = &game.config.level.tide else { return };
    let (seconds, pulse) = (flow(&active, &options), pulse(&active, &options));
    let ending = active.simulation().ending();
    let now = clock(&active);
    let early = if ending.is_some() { 0.0 } else { active.seconds_since(now) };
    for (index, pool) in tide.pools.iter().enumerate() {
        let (at, radius, water) =
            (field(pool.centre), pool.radius.as_units(), tide.water(index, now));
        let (since, until) = (water.since.as_seconds() + early, water.until.as_seconds() - early);
        let was_high = tide.water(index, now - water.since - Steps(1)).is_high;
        let level = match water.is_high {
            true => 1.0,
            false => smooth(TURN, 0.0, until).max(f32::from(was_high) * smooth(TURN, 0.0, since)),
        };
        if level < 1.0 {
            painter.prop(Layer::GroundObjects, Prop::PoolBed, at).with_width(radius * BED_WIDTH);
        }
        painter
            .prop(Layer::GroundObjects, Prop::Pool, at)
            .with_width(radius * WATER_WIDTH * (0.3 + 0.7 * level) + 2.0 * (seconds * 2.0).sin())
            .rotated(index as f32 - 0.9 * seconds)
            .faded(level * 1.6);
        if water.is_high {
            painter.countdown(at, radius + 12.0, until / f32::from(tide.seconds), FOAM);
        } else if until < WARNING {
            let near = smooth(WARNING, WARNING - 0.4, until);
            painter
                .piece(Layer::GroundObjects, Piece::Wave, at)
                .with_width(radius * 2.1)
                .tinted(Color::srgb(0.2, 0.65, 1.0))
                .faded(near * (0.8 + 0.2 * pulse));
            painter.prop(Layer::Effects, Prop::Warning, at - Vec2::Y * radius).scaled(near * 0.85);
        }
        if water.is_high || until < WARNING {
            painter.bubbles(at, radius, seconds, if water.is_high { 6 } else { 16 });
        }
    }
    for chain in game.chains.iter().filter(|_| ending.is_none()) {
        let Some(drag) = chain.drag else { continue };
        let (path, seconds) = (chain.path(), if drag == Drag::Ebb { -seconds } else { seconds });
        painter.arrows(chain, 0.0..path.end().as_cells(), seconds, FOAM, |pos| {
            flooded(tide, now)
                .any(|(at, radius)| field(path.point(pos)).distance(at) < radius - 20.0)
        });
    }
}

/// A ball under water is dark and blue, and wavers, but keeps its colour and its symbol.
pub(super) fn submerged(active: &ShownGame, ball: Ball) -> Ball {
    let simulation = active.simulation();
    let Some(tide) = simulation.resource::<ArcadeConfig>().and_then(|it| it.level.tide.as_ref())
    else {
        return ball;
    };
    let depths = flooded(tide, clock(active))
        .map(|(at, radius)| smooth(radius + 6.0, radius - 6.0, at.distance(ball.at)));
    let depth = depths.fold(0.0, f32::max);
    let tint = ball.tint.mix(&Color::linear_rgba(0.45, 0.55, 0.7, 0.92), depth);
    let waver = Vec2::from_angle(ball.rolled * 5.0) * 1.5 * depth;
    Ball { at: ball.at + waver, size: ball.size * (1.0 - 0.14 * depth), tint, ..ball }
}

/// The tide stands still once the game is over.
fn clock(active: &ShownGame) -> Steps {
    active.simulation().ending().map_or(active.simulation().now(), |ending| ending.at)
}

/// The middle and the radius of each pool that is under water.
fn flooded(tide: &Tide, now: Steps) -> impl Iterator<Item = (Vec2, f32)> {
    let high =
        tide.pools.iter().enumerate().filter(move |&(index, _)| tide.water(index, now).is_high);
    high.map(|(_, pool)| (field(pool.centre), pool.radius.as_units()))
}

impl Painter {
    fn bubbles(&mut self, at: Vec2, radius: f32, seconds: f32, count: u8) {
        for index in (0..count).map(f32::from) {
            let age = (seconds * 0.9 + index * 0.37).fract();
            let out = Vec2::from_angle(index * 2.4)
                * radius
                * 0.88
                * ((index + 0.5) / f32::from(count)).sqrt();
            self.piece(Layer::Guide, Piece::Ring, at + out - Vec2::Y * 14.0 * age)
                .with_width(8.0 + 16.0 * age)
                .tinted(FOAM)
                .faded((age * PI).sin());
        }
    }
}

pub(super) fn react(effects: &mut EffectSpawner, game: &Arcade, now: Steps, event: &SimEvent) {
    let (SimEvent::TideTurned, Some(tide)) = (event, &game.config.level.tide) else { return };
    for (index, (at, radius)) in flooded(tide, now).enumerate() {
        effects.add(now, Shape::Wave { at, width: radius * 2.7, colour: FOAM });
        if index == 0 {
            effects.sound(now, Effect::Rule(RuleSound::Tide), at);
        }
    }
}
