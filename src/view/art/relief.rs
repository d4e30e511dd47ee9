//! Pictures from height maps: a warm lamp, a cool ambient and a glint.

use bevy::prelude::*;
use rayon::prelude::*;

use super::picture::{Picture, encode};

/// Towards the lamp, which hangs at the top left.
pub(super) const LAMP: Vec3 = Vec3::new(-0.45, -0.58, 0.68);
const WARM: Vec3 = Vec3::new(1.02, 0.94, 0.80);
const COOL: Vec3 = Vec3::new(0.27, 0.32, 0.40);
const ROWS_AT_ONCE: usize = 32;

/// What there is at one point.
#[derive(Clone, Copy, Default)]
pub(super) struct Surface {
    pub height: f32,
    pub colour: Vec3,
    pub gloss: f32,
    /// Light of its own.
    pub glow: Vec3,
    pub alpha: f32,
}

impl Surface {
    pub fn matt(colour: Vec3, height: f32) -> Self {
        Self { height, colour, alpha: 1.0, ..default() }
    }

    pub fn glossy(colour: Vec3, height: f32, gloss: f32) -> Self {
        Self { gloss, ..Self::matt(colour, height) }
    }

    /// Nothing but a shadow on whatever lies below.
    pub fn shadow(alpha: f32) -> Self {
        Self { alpha, ..default() }
    }

    /// Lays a surface on this one. It is only worked out where it covers anything.
    pub fn lay(&mut self, coverage: f32, top: impl FnOnce() -> Self) {
        if coverage > 0.0 {
            let top = top();
            let alpha = self.alpha.lerp(top.alpha, coverage);
            let share = (coverage * top.alpha / alpha.max(1e-4)).min(1.0);
            *self = Self {
                height: self.height.lerp(top.height, coverage),
                colour: self.colour.lerp(top.colour, share),
                gloss: self.gloss.lerp(top.gloss, coverage),
                glow: self.glow.lerp(top.glow, coverage),
                alpha,
            };
        }
    }

    pub fn darken(&mut self, amount: f32) {
        self.colour *= 1.0 - amount;
        self.gloss *= 1.0 - amount;
        self.glow *= 1.0 - amount * 0.6;
    }

    pub fn lit(self, slope: Vec2, lamp: Vec3) -> Vec4 {
        let normal = (-slope.clamp_length_max(3.0)).extend(1.0).normalize();
        let diffuse = WARM * normal.dot(lamp).max(0.0) + COOL * (0.5 + 0.5 * normal.z);
        let glint = normal.dot((lamp + Vec3::Z).normalize()).max(0.0).powi(48) * self.gloss;
        (self.colour * diffuse + (self.colour * 0.8 + 0.45) * glint + self.glow).extend(self.alpha)
    }
}

impl Picture {
    /// Asks `surface` for each pixel, at its point from the picture's middle, and lights it.
    pub(super) fn relief(
        extent: Vec2,
        scale: f32,
        lamp: Vec3,
        surface: impl Fn(Vec2) -> Surface + Sync,
    ) -> Self {
        let mut picture = Self::blank(Self::pixels_for(extent, scale));
        let (width, middle) = (picture.size.x as usize, picture.size.as_vec2() / 2.0);
        picture.pixels.par_chunks_mut(width * ROWS_AT_ONCE).enumerate().for_each(
            |(band, pixels)| {
                // One more pixel on every side gives the slopes at the band's edge.
                let row = |y: usize| -> Vec<Surface> {
                    let y = (band * ROWS_AT_ONCE + y) as f32 - 0.5;
                    (0..width + 2)
                        .map(|x| surface((vec2(x as f32 - 0.5, y) - middle) / scale))
                        .collect()
                };
                let (mut above, mut here) = (row(0), row(1));
                for (y, line) in pixels.chunks_mut(width).enumerate() {
                    let below = row(y + 2);
                    let is_there = |&(x, _): &(usize, _)| here[x + 1].alpha > 0.0;
                    for (x, pixel) in line.iter_mut().enumerate().filter(is_there) {
                        let rise = vec2(
                            here[x + 2].height - here[x].height,
                            below[x + 1].height - above[x + 1].height,
                        );
                        *pixel = encode(here[x + 1].lit(rise * scale / 2.0, lamp));
                    }
                    above = std::mem::replace(&mut here, below);
                }
            },
        );
        picture
    }
}
