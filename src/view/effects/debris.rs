//! What breaks and burns: shards, dust, fire.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use zuma_core::{game::Quality, rng::Rng};

use super::{Moment, slowing};
use crate::view::{
    art::{picture::smooth, props::Prop},
    figures::Ball,
    painter::{Layer, Painter},
};

pub(crate) const BURST_SECONDS: f32 = 0.75;

impl Moment {
    /// Any direction, from `nearest` to 1 long.
    pub(super) fn flight(&mut self, nearest: f32) -> Vec2 {
        Vec2::from_angle(self.rng.between(0.0, TAU)) * self.rng.between(nearest, 1.0)
    }

    /// The same moment, for a part of the effect that is over by the age `end`.
    fn until(&mut self, end: f32) -> Self {
        let rng = Rng::new(self.rng.below(u32::MAX).into(), 0);
        Self { age: (self.age / end).min(1.0), rng, is_calm: self.is_calm }
    }
}

impl Painter {
    /// The ball swells, a flash lights the ground, and shards fall through the dust.
    pub fn burst(&mut self, ball: Ball, mut moment: Moment) {
        let (pitch, colour, age) = (self.cell_size(), ball.paint(), moment.age);
        if moment.is_calm {
            let left = smooth(0.3, 0.0, age);
            return self.ball(Ball { size: left, ..ball });
        }
        let (light, alpha) = (colour.mix(&Color::WHITE, 0.35), smooth(0.12, 0.03, age));
        self.glow(Layer::Shadows, ball.at, pitch * 2.8, light)
            .faded(0.55 * smooth(0.42, 0.0, age))
            .min_quality(Quality::High);
        let tint = Color::linear_rgba(2.2, 2.2, 2.2, alpha);
        self.ball(Ball { size: 1.0 + 2.0 * age, tint, ..ball });
        self.smoke(ball.at, (pitch * 0.6, 2), light.with_alpha(0.25), moment.until(0.8));
        self.scatter(
            Prop::Shard,
            ball.at,
            (pitch * 1.8, 5),
            colour.lighter(0.08),
            moment.until(0.85),
        );
        self.flash(ball.at, pitch * 2.3, colour.mix(&Color::WHITE, 0.85), moment.until(0.24));
    }

    /// Each piece is thrown up, lands, and bounces once.
    pub fn scatter(
        &mut self,
        prop: Prop,
        at: Vec2,
        (reach, count): (f32, u8),
        colour: Color,
        mut moment: Moment,
    ) {
        let age = moment.age;
        for _ in 0..count {
            let (flight, lands) = (moment.flight(0.3) * reach, moment.rng.between(0.45, 0.65));
            let (size, spin) = (moment.rng.between(0.55, 1.1), moment.rng.between(-9.0, 9.0));
            let height = (age / lands * PI).sin().abs() * if age < lands { 0.4 } else { 0.09 };
            let at =
                at + flight * (0.1 + 0.9 * slowing(age)) + Vec2::Y * reach * (0.2 * age - height);
            self.prop(Layer::Effects, prop, at)
                .scaled(size * (1.0 + 0.6 * height) * smooth(1.0, 0.72, age))
                .rotated(spin * (0.4 + slowing(age)))
                .tinted(colour);
        }
    }

    pub fn smoke(
        &mut self,
        at: Vec2,
        (reach, count): (f32, u8),
        colour: Color,
        mut moment: Moment,
    ) {
        let age = moment.age;
        for puff in 0..count {
            let (flight, size) = (moment.flight(0.4) * reach, moment.rng.between(0.7, 1.1));
            self.prop(
                Layer::Effects,
                Prop::Smoke,
                at + flight * slowing(age) - Vec2::Y * 22.0 * age,
            )
            .with_width((24.0 + reach * 0.8) * size * (0.5 + 0.6 * slowing(age)))
            .rotated(flight.x * 0.01 * age)
            .tinted(colour)
            .faded(smooth(0.0, 0.08, age) * smooth(1.0, 0.25, age))
            .min_quality(if puff % 2 == 0 { Quality::Medium } else { Quality::High });
        }
    }

    pub fn blast(&mut self, at: Vec2, reach: f32, mut moment: Moment) {
        let age = moment.age;
        self.prop(Layer::GroundObjects, Prop::Scorch, at)
            .with_width(reach * 2.3)
            .faded(smooth(1.0, 0.6, age));
        if moment.is_calm {
            return;
        }
        let orange = Color::srgb(1.0, 0.55, 0.15);
        self.glow(Layer::Shadows, at, reach * 4.0, orange)
            .faded(smooth(0.3, 0.0, age))
            .min_quality(Quality::High);
        self.smoke(at, (reach, 8), Color::srgba(0.26, 0.23, 0.23, 0.85), moment.until(0.62));
        let mut fire = moment.until(0.3);
        for _ in 0..9 {
            let (flight, size, age) =
                (fire.flight(0.15) * 0.72, fire.rng.between(0.7, 1.15), fire.age);
            self.prop(Layer::Effects, Prop::Fire, at + flight * reach * slowing(age))
                .with_width(reach * size * (0.4 + 0.7 * slowing(age)) * smooth(1.0, 0.45, age))
                .rotated(flight.x * 9.0)
                .tinted(Color::WHITE.mix(&orange, age * age));
        }
        self.flash(at, reach * 2.6, Color::WHITE, moment.until(0.1));
        self.scatter(Prop::Shard, at, (reach * 1.6, 10), orange, moment.until(0.45));
    }

    pub fn jolt(&mut self, strength: f32, age: f32) {
        let shake = vec2((age * 23.0).sin(), (age * 17.0).cos()) * strength * (1.0 - age).powi(2);
        self.shake = (self.shake + shake).clamp_length_max(14.0);
    }
}
