//! [`Surface`] describes one point of a height map, and [`Picture::from_surface`] lights a whole
//! map with a warm directional light, a cool ambient light and a specular highlight.

use bevy::prelude::*;
use rayon::prelude::*;

use super::{colour::to_pixel, picture::Picture};

/// The direction to the light, which is at the top left. `z` points at the viewer.
pub(super) const TO_LIGHT: Vec3 = vec3(-0.45, -0.58, 0.68);
const DIRECT_LIGHT: Vec3 = vec3(1.02, 0.94, 0.80);
const AMBIENT_LIGHT: Vec3 = vec3(0.27, 0.32, 0.40);
const SPECULAR_EXPONENT: i32 = 48;
/// A highlight's colour is this share of the surface's colour, plus this much white.
const SPECULAR_TINT: f32 = 0.8;
const SPECULAR_WHITE: f32 = 0.45;
/// Steeper slopes are lit as this one, or the side of every step would be a black line.
const MAX_SLOPE: f32 = 3.0;
/// The share of a shadow's darkness that applies to emitted light.
const SHADOW_ON_EMISSIVE: f32 = 0.6;
/// The rows that one thread shades at a time.
const ROWS_PER_TASK: usize = 32;

/// The material and the height at one point. The default is transparent.
#[derive(Clone, Copy, Default)]
pub(super) struct Surface {
    /// In the same units as the point's position.
    pub height: f32,
    /// In linear RGB.
    pub colour: Vec3,
    /// The strength of the specular highlight, from 0 to 1.
    pub gloss: f32,
    pub emissive: Vec3,
    pub alpha: f32,
}

impl Surface {
    pub fn matte(colour: Vec3, height: f32) -> Self {
        Self { height, colour, alpha: 1.0, ..default() }
    }

    pub fn glossy(colour: Vec3, height: f32, gloss: f32) -> Self {
        Self { gloss, ..Self::matte(colour, height) }
    }

    /// Translucent black, which darkens whatever the picture is drawn over.
    pub fn shadow(alpha: f32) -> Self {
        Self { alpha, ..default() }
    }

    /// Blends another surface over this one. `top` is called only if `coverage` is above 0.
    pub fn cover(&mut self, coverage: f32, top: impl FnOnce() -> Self) {
        if coverage > 0.0 {
            let top = top();
            let alpha = self.alpha.lerp(top.alpha, coverage);
            let colour_share = (coverage * top.alpha / alpha.max(1e-4)).min(1.0);
            *self = Self {
                height: self.height.lerp(top.height, coverage),
                colour: self.colour.lerp(top.colour, colour_share),
                gloss: self.gloss.lerp(top.gloss, coverage),
                emissive: self.emissive.lerp(top.emissive, coverage),
                alpha,
            };
        }
    }

    /// Puts the surface in shadow, from 0 (none) to 1 (black).
    pub fn darken(&mut self, amount: f32) {
        self.colour *= 1.0 - amount;
        self.gloss *= 1.0 - amount;
        self.emissive *= 1.0 - amount * SHADOW_ON_EMISSIVE;
    }

    /// The linear colour that is seen, with straight alpha.
    pub fn lit(self, slope: Vec2, to_light: Vec3) -> Vec4 {
        // Blinn-Phong shading, with an ambient light that is strongest on level ground.
        let normal = (-slope.clamp_length_max(MAX_SLOPE)).extend(1.0).normalize();
        let direct = DIRECT_LIGHT * normal.dot(to_light).max(0.0);
        let ambient = AMBIENT_LIGHT * (0.5 + 0.5 * normal.z);
        let halfway = (to_light + Vec3::Z).normalize();
        let specular = normal.dot(halfway).max(0.0).powi(SPECULAR_EXPONENT) * self.gloss;
        let highlight = (self.colour * SPECULAR_TINT + SPECULAR_WHITE) * specular;
        (self.colour * (direct + ambient) + highlight + self.emissive).extend(self.alpha)
    }
}

impl Picture {
    /// Calls `surface_at` for each pixel, with its position in units from the picture's centre, and
    /// lights the height map that results.
    pub(super) fn from_surface(
        extent: Vec2,
        scale: f32,
        surface_at: impl Fn(Vec2) -> Surface + Sync,
    ) -> Self {
        let mut picture = Self::transparent(Self::size_for(extent, scale));
        let (width, centre) = (picture.size.x as usize, picture.size.as_vec2() / 2.0);
        // Slopes need a neighbour on every side, so the sampled rows and columns start one early.
        let sample_row = |row: usize| -> Vec<Surface> {
            let point = |column: usize| (vec2(column as f32, row as f32) - 0.5 - centre) / scale;
            (0..width + 2).map(|column| surface_at(point(column))).collect()
        };
        let tasks = picture.pixels.par_chunks_mut(width * ROWS_PER_TASK).enumerate();
        tasks.for_each(|(task, pixels)| {
            let first_row = task * ROWS_PER_TASK;
            let (mut above, mut here) = (sample_row(first_row), sample_row(first_row + 1));
            for (row, line) in (first_row..).zip(pixels.chunks_mut(width)) {
                let below = sample_row(row + 2);
                for (x, pixel) in (1_usize..).zip(line).filter(|(x, _)| here[*x].alpha > 0.0) {
                    let rise = vec2(
                        here[x + 1].height - here[x - 1].height,
                        below[x].height - above[x].height,
                    );
                    *pixel = to_pixel(here[x].lit(rise * scale / 2.0, TO_LIGHT));
                }
                above = std::mem::replace(&mut here, below);
            }
        });
        picture
    }
}
