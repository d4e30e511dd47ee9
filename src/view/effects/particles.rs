//! Draws the effects that are made of particles: debris, smoke, a bursting ball and an explosion.
//!
//! Ramps and tweens here take the effect's age, from 0 to 1.

use std::{f32::consts::PI, ops::Range};

use bevy::prelude::*;
use zuma_core::game::Quality;

use super::{light, progress::EffectProgress};
use crate::view::{
    animation::{Ramp, Tween, brightness},
    art::props::Prop,
    ball::BallSprite,
    painter::{Layer, Painter},
};

const FIRE_COLOUR: Color = Color::srgb(1.0, 0.55, 0.15);

/// Copies of a drawing, each of which is thrown up and outwards, lands, and bounces once.
pub(super) struct Debris {
    pub prop: Prop,
    pub position: Vec2,
    pub radius: f32,
    pub count: u8,
    pub colour: Color,
}

impl Debris {
    /// How far a piece flies, as a share of the radius.
    const DISTANCE: Range<f32> = 0.3..1.0;
    /// The share of that distance that it has covered.
    const TRAVEL: Tween = Tween { from: 0.1, to: 1.0 };
    const LANDING_AGE: Range<f32> = 0.45..0.65;
    /// The heights of the throw and of the bounce, and how far a piece sinks down the screen over
    /// its life, as shares of the radius.
    const THROW_HEIGHT: f32 = 0.4;
    const BOUNCE_HEIGHT: f32 = 0.09;
    const SINK: f32 = 0.2;
    const SCALE: Range<f32> = 0.55..1.1;
    /// A piece looks larger while it is high.
    const GROWTH_PER_HEIGHT: f32 = 0.6;
    const SHRINK: Ramp = Ramp::down(0.72, 1.0);
    /// Radians that a piece turns over its life, and the share of them that it starts with.
    const SPIN: Range<f32> = -9.0..9.0;
    const INITIAL_SPIN: f32 = 0.4;

    pub fn draw(self, painter: &mut Painter, mut progress: EffectProgress) {
        let (age, eased) = (progress.age, progress.eased());
        for _ in 0..self.count {
            let flight = progress.random_vector(Self::DISTANCE) * self.radius;
            let lands = progress.random(Self::LANDING_AGE);
            let scale = progress.random(Self::SCALE);
            let spin = progress.random(Self::SPIN);
            let peak = if age < lands { Self::THROW_HEIGHT } else { Self::BOUNCE_HEIGHT };
            let height = (age / lands * PI).sin().abs() * peak;
            let drop = Vec2::Y * self.radius * (Self::SINK * age - height);
            let position = self.position + flight * Self::TRAVEL.at(eased) + drop;
            painter
                .prop(Layer::Effects, self.prop, position)
                .scaled(scale * (1.0 + Self::GROWTH_PER_HEIGHT * height) * Self::SHRINK.at(age))
                .rotated(spin * (Self::INITIAL_SPIN + eased))
                .tinted(self.colour);
        }
    }
}

/// Puffs of smoke that spread, rise and fade.
pub(super) struct SmokeCloud {
    pub position: Vec2,
    pub radius: f32,
    pub puffs: u8,
    pub colour: Color,
}

impl SmokeCloud {
    /// How far a puff drifts, as a share of the radius.
    const DISTANCE: Range<f32> = 0.4..1.0;
    /// Field units that a puff rises.
    const RISE: f32 = 22.0;
    const BASE_WIDTH: f32 = 24.0;
    const WIDTH_PER_RADIUS: f32 = 0.8;
    const SCALE: Range<f32> = 0.7..1.1;
    const GROWTH: Tween = Tween { from: 0.5, to: 1.1 };
    /// Radians that a puff rolls for each field unit that it drifts to the right.
    const ROLL: f32 = 0.01;
    const FADE_IN: Ramp = Ramp::up(0.0, 0.08);
    const FADE_OUT: Ramp = Ramp::down(0.25, 1.0);

    pub fn draw(self, painter: &mut Painter, mut progress: EffectProgress) {
        let (age, eased) = (progress.age, progress.eased());
        let width = Self::BASE_WIDTH + self.radius * Self::WIDTH_PER_RADIUS;
        for puff in 0..self.puffs {
            let drift = progress.random_vector(Self::DISTANCE) * self.radius;
            let scale = progress.random(Self::SCALE);
            let position = self.position + drift * eased - Vec2::Y * Self::RISE * age;
            painter
                .prop(Layer::Effects, Prop::Smoke, position)
                .with_width(width * scale * Self::GROWTH.at(eased))
                .rotated(drift.x * Self::ROLL * age)
                .tinted(self.colour)
                .faded(Self::FADE_IN.at(age) * Self::FADE_OUT.at(age))
                .min_quality(if puff % 2 == 0 { Quality::Medium } else { Quality::High });
        }
    }
}

/// One of the simple effects that a burst or an explosion is made of.
struct SubEffect {
    /// Its radius or width, as a multiple of the ball's diameter or the explosion's radius.
    size: f32,
    /// The age of the whole effect at which this part is over.
    ends: f32,
}

/// The ball swells and turns white, lights the ground, and leaves dust and shards.
/// With reduced motion it only shrinks away.
pub(super) fn burst(painter: &mut Painter, ball: BallSprite, mut progress: EffectProgress) {
    const CALM_SHRINK: Ramp = Ramp::down(0.0, 0.3);
    const GLOW: SubEffect = SubEffect { size: 2.8, ends: 0.42 };
    const GLOW_ALPHA: f32 = 0.55;
    const GLOW_WHITENESS: f32 = 0.35;
    const BALL_SCALE: Tween = Tween { from: 1.0, to: 3.0 };
    const BALL_TINT: Color = brightness(2.2);
    const BALL_FADE_OUT: Ramp = Ramp::down(0.03, 0.12);
    const DUST: SubEffect = SubEffect { size: 0.6, ends: 0.8 };
    const DUST_ALPHA: f32 = 0.25;
    const SHARDS: SubEffect = SubEffect { size: 1.8, ends: 0.85 };
    const SHARD_LIGHTENING: f32 = 0.08;
    const FLASH: SubEffect = SubEffect { size: 2.3, ends: 0.24 };
    const FLASH_WHITENESS: f32 = 0.85;

    let (diameter, position, age) = (painter.cell_size(), ball.position, progress.age);
    if progress.reduced_motion {
        return painter.ball(BallSprite { scale: CALM_SHRINK.at(age), ..ball });
    }
    let colour = ball.shard_colour();
    let glow_colour = colour.mix(&Color::WHITE, GLOW_WHITENESS);
    painter
        .glow(Layer::Shadows, position, diameter * GLOW.size, glow_colour)
        .faded(GLOW_ALPHA * Ramp::down(0.0, GLOW.ends).at(age))
        .min_quality(Quality::High);

    let tint = BALL_TINT.with_alpha(BALL_FADE_OUT.at(age));
    painter.ball(BallSprite { scale: BALL_SCALE.at(age), tint, ..ball });

    let dust_colour = glow_colour.with_alpha(DUST_ALPHA);
    let dust = SmokeCloud { position, radius: diameter * DUST.size, puffs: 2, colour: dust_colour };
    dust.draw(painter, progress.part_until(DUST.ends));

    let shards = Debris {
        prop: Prop::Shard,
        position,
        radius: diameter * SHARDS.size,
        count: 5,
        colour: colour.lighter(SHARD_LIGHTENING),
    };
    shards.draw(painter, progress.part_until(SHARDS.ends));

    let flash_colour = colour.mix(&Color::WHITE, FLASH_WHITENESS);
    let flash = progress.part_until(FLASH.ends);
    light::flash(painter, position, diameter * FLASH.size, flash_colour, flash);
}

/// A fireball with smoke and glowing shards. With reduced motion only its scorch mark is drawn.
pub(super) fn explosion(
    painter: &mut Painter,
    position: Vec2,
    radius: f32,
    mut progress: EffectProgress,
) {
    const SCORCH_SIZE: f32 = 2.3;
    const SCORCH_FADE_OUT: Ramp = Ramp::down(0.6, 1.0);
    const GLOW: SubEffect = SubEffect { size: 4.0, ends: 0.3 };
    const SMOKE: SubEffect = SubEffect { size: 1.0, ends: 0.62 };
    const SMOKE_COLOUR: Color = Color::srgba(0.26, 0.23, 0.23, 0.85);
    const FLAMES: SubEffect = SubEffect { size: 1.0, ends: 0.3 };
    const FLASH: SubEffect = SubEffect { size: 2.6, ends: 0.1 };
    const SHARDS: SubEffect = SubEffect { size: 1.6, ends: 0.45 };

    painter
        .prop(Layer::GroundObjects, Prop::Scorch, position)
        .with_width(radius * SCORCH_SIZE)
        .faded(SCORCH_FADE_OUT.at(progress.age));
    if progress.reduced_motion {
        return;
    }
    painter
        .glow(Layer::Shadows, position, radius * GLOW.size, FIRE_COLOUR)
        .faded(Ramp::down(0.0, GLOW.ends).at(progress.age))
        .min_quality(Quality::High);

    let smoke =
        SmokeCloud { position, radius: radius * SMOKE.size, puffs: 8, colour: SMOKE_COLOUR };
    smoke.draw(painter, progress.part_until(SMOKE.ends));

    flames(painter, position, radius * FLAMES.size, progress.part_until(FLAMES.ends));

    let flash = progress.part_until(FLASH.ends);
    light::flash(painter, position, radius * FLASH.size, Color::WHITE, flash);

    let radius = radius * SHARDS.size;
    let shards = Debris { prop: Prop::Shard, position, radius, count: 10, colour: FIRE_COLOUR };
    shards.draw(painter, progress.part_until(SHARDS.ends));
}

/// Flames that spread from a point, and turn from white to orange as they shrink away.
fn flames(painter: &mut Painter, centre: Vec2, radius: f32, mut progress: EffectProgress) {
    const COUNT: u8 = 9;
    /// How far a flame flies, and its width, as shares of the radius.
    const DISTANCE: Range<f32> = 0.108..0.72;
    const WIDTH: Range<f32> = 0.7..1.15;
    const GROWTH: Tween = Tween { from: 0.4, to: 1.1 };
    const SHRINK: Ramp = Ramp::down(0.45, 1.0);
    /// Turns a flame's direction into an arbitrary angle, so that no two look alike.
    const ANGLE_SCRAMBLE: f32 = 9.0;

    let (age, eased) = (progress.age, progress.eased());
    for _ in 0..COUNT {
        let flight = progress.random_vector(DISTANCE);
        let width = radius * progress.random(WIDTH);
        painter
            .prop(Layer::Effects, Prop::Fire, centre + flight * radius * eased)
            .with_width(width * GROWTH.at(eased) * SHRINK.at(age))
            .rotated(flight.x * ANGLE_SCRAMBLE)
            .tinted(Color::WHITE.mix(&FIRE_COLOUR, age * age));
    }
}
