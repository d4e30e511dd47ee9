//! Draws lightning: the arc of a chain reaction, and the forked bolt of the lightning weapon.
//!
//! Lengths are in field units, and ramps take the effect's age, from 0 to 1.

use std::{f32::consts::PI, ops::Range};

use bevy::prelude::*;

use super::{light::SPARK_COLOUR, progress::EffectProgress};
use crate::view::{
    animation::Ramp,
    art::atlas::AtlasPiece,
    painter::{Layer, Painter},
};

/// Lightning that arches upwards between two points.
pub(super) fn arc(painter: &mut Painter, from: Vec2, to: Vec2, mut progress: EffectProgress) {
    const HEIGHT_PER_LENGTH: f32 = 0.22;
    const MAX_HEIGHT: f32 = 90.0;
    const WIDTH: f32 = 4.0;
    const FADE_OUT: Ramp = Ramp::down(0.4, 1.0);
    let sideways = (to - from).perp().normalize_or_zero();
    let upwards = if sideways.y > 0.0 { -sideways } else { sideways };
    let bulge = upwards * (from.distance(to) * HEIGHT_PER_LENGTH).min(MAX_HEIGHT);
    let corners = zigzag(from, to, bulge, &mut progress);
    painter.lightning(&corners, WIDTH, SPARK_COLOUR, FADE_OUT.at(progress.age));
}

/// Lightning with short forks along its way.
pub(super) fn bolt(
    painter: &mut Painter,
    from: Vec2,
    to: Vec2,
    colour: Color,
    mut progress: EffectProgress,
) {
    const MAX_BULGE: f32 = 36.0;
    const WIDTH: f32 = 5.0;
    const FADE_OUT: Ramp = Ramp::down(0.5, 1.0);
    /// The corner that the first fork leaves from, and the corners from one fork to the next.
    const FIRST_FORK: usize = 2;
    const FORK_SPACING: usize = 5;
    /// A fork ends this far ahead, and then a random `FORK_SPREAD` away.
    const FORK_LEAD: f32 = 50.0;
    const FORK_SPREAD: Range<f32> = 48.0..60.0;
    const FORK_WIDTH: f32 = 2.4;

    let (alpha, forward) = (FADE_OUT.at(progress.age), (to - from).normalize_or_zero());
    let bulge = progress.random_vector(0.0..MAX_BULGE);
    let corners = zigzag(from, to, bulge, &mut progress);
    painter.lightning(&corners, WIDTH, colour, alpha);
    for &start in corners.iter().skip(FIRST_FORK).step_by(FORK_SPACING) {
        let end = start + forward * FORK_LEAD + progress.random_vector(FORK_SPREAD);
        let fork = zigzag(start, end, Vec2::ZERO, &mut progress);
        painter.lightning(&fork, FORK_WIDTH, colour, alpha);
    }
}

/// The corners of a randomly jagged line, whose middle is moved aside by `bulge`.
fn zigzag(from: Vec2, to: Vec2, bulge: Vec2, progress: &mut EffectProgress) -> Vec<Vec2> {
    const SEGMENT_LENGTH: f32 = 30.0;
    const MIN_SEGMENTS: u32 = 4;
    const MAX_SEGMENTS: u32 = 20;
    const JITTER: Range<f32> = -16.0..16.0;
    let segments = ((from.distance(to) / SEGMENT_LENGTH) as u32).clamp(MIN_SEGMENTS, MAX_SEGMENTS);
    let sideways = (to - from).perp().normalize_or_zero();
    let corner = |index| {
        let along = index as f32 / segments as f32;
        // A half circle, 0 at both ends, so that the line meets its two points.
        let freedom = 2.0 * (along * (1.0 - along)).sqrt();
        let jitter = sideways * progress.random(JITTER) * freedom;
        from.lerp(to, along) + bulge * (along * PI).sin() + jitter
    };
    (0..=segments).map(corner).collect()
}

impl Painter {
    /// Draws a white line with a coloured halo through `corners`.
    pub fn lightning(&mut self, corners: &[Vec2], width: f32, colour: Color, alpha: f32) {
        /// The sprites' widths, as multiples of `width`. Their edges are soft.
        const HALO_SCALE: f32 = 6.0;
        const CORE_SCALE: f32 = 1.6;
        for (scale, colour) in [(HALO_SCALE, colour), (CORE_SCALE, Color::WHITE)] {
            for &ends in corners.array_windows() {
                self.line(Layer::Effects, AtlasPiece::SoftLine, ends, width * scale)
                    .tinted(colour)
                    .faded(alpha);
            }
        }
    }
}
