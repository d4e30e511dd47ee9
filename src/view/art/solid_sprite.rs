//! Shades one solid of a carved sprite, together with its shadow or halo.
//!
//! A solid is a flat SVG shape that its [`SolidStyle`] raises. A sprite moves over the ground, so it
//! carries its own light and shadow, and ignores the words of a style that only scenes use.

use bevy::prelude::*;
use tiny_skia::{Pixmap, PremultipliedColorU8};

use super::{
    colour::{linear_from_premultiplied, to_pixel},
    float_grid::FloatGrid,
    math::mix,
    noise::fractal_noise,
    picture::Picture,
    scene_style::Finish,
    solid_style::{SolidForm, SolidStyle},
    surface::Surface,
};

/// How far a glow's halo reaches, in units.
const HALO_RADIUS: f32 = 16.0;
const SHADOW_OPACITY: f32 = 0.6;
// In shadow lengths: how far a shadow is blurred, how far it is moved, and where it has faded out.
const SHADOW_BLUR: f32 = 0.9;
const SHADOW_OFFSET: f32 = 1.15;
const SHADOW_END: f32 = 1.8;
/// A solid that is larger than this casts a shadow of the same length as one of this size.
const MAX_SHADOW_CASTER_SIZE: f32 = 24.0;
/// How dark the shaded side of a hollow is.
const HOLLOW_DARKNESS: f32 = 0.85;
const GLOSSY: f32 = 0.7;
const MATTE: f32 = 0.05;
/// The size of a rough solid's bumps in units, and the step over which their slope is measured.
const GRAIN_SIZE: f32 = 8.0;
const GRAIN_STEP: f32 = 1.2;
const GRAIN_STEEPNESS: f32 = 1.5;
const GRAIN_SEED: u32 = 5;

impl SolidForm {
    /// How far the solid's shadow falls, in the drawing's units.
    fn shadow_length(self) -> f32 {
        match self {
            Self::Round(size) | Self::Cut(size) | Self::Hill(size) => {
                1.0 + 0.4 * size.min(MAX_SHADOW_CASTER_SIZE)
            }
            Self::Slab(size) | Self::Sunk(size) | Self::Cliff(size) => size,
            _ => 0.0,
        }
    }

    /// The mask, blurred into the shape of the solid's shadow or halo.
    fn blurred_mask(self, mask: &FloatGrid, scale: f32) -> Option<FloatGrid> {
        match self {
            Self::Flat => None,
            Self::Glow => Some(mask.blurred(HALO_RADIUS * scale)),
            _ => Some(mask.blurred(self.shadow_length() * scale * SHADOW_BLUR)),
        }
    }
}

impl SolidStyle {
    /// How far the solid's shadow or halo reaches past its shape, in units.
    pub fn margin(self) -> f32 {
        match self.form {
            SolidForm::Glow => HALO_RADIUS,
            SolidForm::Sunk(_) => 0.0,
            form => SHADOW_END * form.shadow_length(),
        }
    }

    /// Turns a shape in flat colours into a lit solid with its shadow or halo. `flat` must leave
    /// [`margin`](Self::margin) free around the shape.
    pub fn shade(self, flat: &Pixmap, scale: f32, to_light: Vec3) -> Picture {
        let size = uvec2(flat.width(), flat.height());
        let mask = FloatGrid::from_alpha(flat);
        let inside = || mask.distances_inside(self.form.slope_width() * scale);
        let heights = self.form.is_raised().then(|| self.form.heights(inside(), scale));
        let blurred_mask = self.form.blurred_mask(&mask, scale);
        let shadow_pixels = self.form.shadow_length() * scale;
        let shadow_offset = (-to_light.xy() * shadow_pixels * SHADOW_OFFSET).round().as_ivec2();
        let is_glow = self.form == SolidForm::Glow;
        let is_hollow = matches!(self.form, SolidForm::Sunk(_));
        let outside_colour = if is_glow { halo_colour(flat) } else { Vec3::ZERO };

        let shade_pixel = |(index, pixel): (u32, &PremultipliedColorU8)| {
            let position = uvec2(index % size.x, index / size.x).as_ivec2();
            let shadow = blurred_mask.as_ref().map_or(0.0, |it| it.get(position - shadow_offset));
            let outside_alpha = if is_hollow { 0.0 } else { SHADOW_OPACITY * shadow };
            let coverage = mask.get(position);
            if coverage == 0.0 {
                return to_pixel(outside_colour.extend(outside_alpha));
            }
            let gloss = if self.finish == Finish::Matte { MATTE } else { GLOSSY };
            let mut surface = Surface::glossy(linear_from_premultiplied(pixel), 0.0, gloss);
            let mut slope = heights.as_ref().map_or(Vec2::ZERO, |heights| heights.slope(position));
            if self.texture.is_some() {
                add_grain(&mut surface, &mut slope, position.as_vec2() / scale);
            }
            if is_hollow {
                // The rim shades the part of a hollow that the shifted mask leaves uncovered.
                surface.darken(HOLLOW_DARKNESS * (1.0 - shadow));
            }
            let lit = if is_glow { surface.colour } else { surface.lit(slope, to_light).xyz() };
            let alpha = outside_alpha.lerp(1.0, coverage);
            to_pixel(outside_colour.lerp(lit, (coverage / alpha).powi(2)).extend(alpha))
        };
        Picture { size, pixels: (0..).zip(flat.pixels()).map(shade_pixel).collect() }
    }
}

/// The shape's average colour at full brightness.
fn halo_colour(flat: &Pixmap) -> Vec3 {
    let sum: Vec3 =
        flat.pixels().iter().filter(|pixel| pixel.alpha() > 0).map(linear_from_premultiplied).sum();
    sum / sum.max_element().max(f32::EPSILON)
}

/// Roughens one point: noise varies its brightness, and the noise's slope tilts it.
fn add_grain(surface: &mut Surface, slope: &mut Vec2, point: Vec2) {
    let grain_at = |point: Vec2| fractal_noise(point / GRAIN_SIZE, GRAIN_SEED);
    let grain = grain_at(point);
    surface.colour *= mix(0.72, 1.28, grain);
    *slope += (grain_at(point + GRAIN_STEP) - grain) * GRAIN_STEEPNESS;
}
