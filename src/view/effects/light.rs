//! What shines: flashes, rings, sparks, rays and lightning.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use zuma_core::{game::Quality, rng::Rng};

use super::{Moment, slowing};
use crate::view::{
    art::{atlas::Piece, picture::smooth, props::Prop},
    painter::{Layer, Painter},
};

const WARM: Color = Color::srgb(1.0, 0.86, 0.5);

/// The joints of a jagged line, whose middle is `bow` out of the straight.
fn jagged(from: Vec2, to: Vec2, bow: Vec2, rng: &mut Rng) -> Vec<Vec2> {
    let joints = (from.distance(to) / 30.0).clamp(4.0, 20.0) as u32;
    let side = (to - from).perp().normalize_or_zero();
    let joint = |joint| {
        let t = joint as f32 / joints as f32;
        let jag = side * rng.between(-16.0, 16.0) * (4.0 * t * (1.0 - t)).sqrt();
        from.lerp(to, t) + bow * (t * PI).sin() + jag
    };
    (0..=joints).map(joint).collect()
}

impl Painter {
    pub fn wave(&mut self, at: Vec2, width: f32, colour: Color, age: f32) {
        self.piece(Layer::Effects, Piece::Wave, at)
            .with_width(width * (0.25 + 0.75 * slowing(age)))
            .tinted(colour)
            .faded(1.0 - age)
            .min_quality(Quality::Medium);
    }

    pub fn flash(&mut self, at: Vec2, width: f32, colour: Color, mut moment: Moment) {
        self.prop(Layer::Effects, Prop::Flash, at)
            .with_width(width * (0.55 + 0.45 * slowing(moment.age)))
            .rotated(moment.rng.between(0.0, TAU))
            .tinted(colour)
            .faded(smooth(1.0, 0.3, moment.age));
    }

    pub fn sparks(&mut self, at: Vec2, reach: f32, mut moment: Moment) {
        for _ in 0..8 {
            let at = at + moment.flight(0.4) * reach * slowing(moment.age);
            let size = moment.rng.between(0.35, 0.8) * (1.0 - moment.age);
            self.piece(Layer::Effects, Piece::Sparkle, at).scaled(size).tinted(WARM);
        }
    }

    /// `strength` goes from 0 to 1.
    pub fn ray(&mut self, from: Vec2, to: Vec2, colour: Color, strength: f32) {
        for (width, colour) in [(44.0, colour), (13.0, Color::WHITE)] {
            self.line(Layer::Effects, Piece::Streak, [from, to], width * strength).tinted(colour);
        }
        self.glow(Layer::Effects, to, 90.0 * strength, colour);
    }

    pub(super) fn arc(&mut self, from: Vec2, to: Vec2, mut moment: Moment) {
        let side = (to - from).perp().normalize_or_zero();
        let bow = if side.y > 0.0 { -side } else { side } * (from.distance(to) * 0.22).min(90.0);
        let joints = jagged(from, to, bow, &mut moment.rng);
        self.lightning(&joints, 4.0, WARM, smooth(1.0, 0.4, moment.age));
    }

    pub(super) fn bolt(&mut self, from: Vec2, to: Vec2, colour: Color, mut moment: Moment) {
        let (alpha, bow) = (smooth(1.0, 0.5, moment.age), moment.flight(0.0) * 36.0);
        let joints = jagged(from, to, bow, &mut moment.rng);
        self.lightning(&joints, 5.0, colour, alpha);
        for &fork in joints.iter().skip(2).step_by(5) {
            let end = fork + (to - from).normalize_or_zero() * 50.0 + moment.flight(0.8) * 60.0;
            self.lightning(&jagged(fork, end, Vec2::ZERO, &mut moment.rng), 2.4, colour, alpha);
        }
    }

    pub fn lightning(&mut self, joints: &[Vec2], width: f32, colour: Color, alpha: f32) {
        for (width, colour) in [(width * 6.0, colour), (width * 1.6, Color::WHITE)] {
            for &ends in joints.array_windows() {
                self.line(Layer::Effects, Piece::Streak, ends, width).tinted(colour).faded(alpha);
            }
        }
    }
}
