//! What a carving's shapes are made of. A group's id says it: `trunk_round-30_rough`.

use bevy::prelude::*;
use resvg::tiny_skia::Pixmap;

use super::{
    noise::clouds,
    picture::{Picture, dome, encode, rgb},
    plane::Plane,
    relief::Surface,
};

/// How far a glow reaches, in the drawing's units.
const HALO: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    /// Domed, up to this radius.
    Round(f32),
    /// With plane facets, up to this far in.
    Cut(f32),
    /// Level on top, and this thick.
    Slab(f32),
    /// A hollow this deep.
    Sunk(f32),
    /// Paint on what lies under it.
    Flat,
    /// A light of its own.
    Glow,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Material {
    form: Form,
    is_rough: bool,
    is_glossy: bool,
}

impl Material {
    pub fn named(id: &str) -> Option<Self> {
        let form = |word: &str| {
            let (name, size) = word.split_once('-').unwrap_or((word, ""));
            match (name, size.parse()) {
                ("round", Ok(size)) => Some(Form::Round(size)),
                ("cut", Ok(size)) => Some(Form::Cut(size)),
                ("slab", Ok(size)) => Some(Form::Slab(size)),
                ("sunk", Ok(size)) => Some(Form::Sunk(size)),
                ("flat", _) => Some(Form::Flat),
                ("glow", _) => Some(Form::Glow),
                _ => None,
            }
        };
        let words = || id.split('_').skip(1);
        Some(Self {
            form: words().find_map(form)?,
            is_rough: words().any(|word| word == "rough"),
            is_glossy: words().any(|word| word == "glossy"),
        })
    }

    /// How far its shadow falls, in the drawing's units.
    fn throw(self) -> f32 {
        match self.form {
            Form::Round(size) | Form::Cut(size) => 1.0 + 0.4 * size.min(24.0),
            Form::Slab(size) | Form::Sunk(size) => size,
            Form::Flat | Form::Glow => 0.0,
        }
    }

    /// In pixels, of which `scale` make a unit.
    fn heights(self, mask: &Plane, scale: f32) -> Option<Plane> {
        let rounded = |radius: f32| {
            let inset = mask.clone().inset();
            let radius = (radius * scale).min(inset.highest()).max(0.5);
            let height = |inset: f32| 0.85 * radius * dome(1.0 - (inset / radius).min(1.0));
            let heights = inset.map(height);
            if radius > 3.0 { heights.blurred(radius / 4.0) } else { heights }
        };
        match self.form {
            Form::Round(radius) => Some(rounded(radius)),
            Form::Slab(thickness) => Some(rounded(1.2 + thickness / 5.0)),
            Form::Cut(reach) => {
                Some(mask.clone().inset().map(|inset| 0.8 * inset.min(reach * scale)))
            }
            Form::Sunk(_) | Form::Flat | Form::Glow => None,
        }
    }

    /// How far its shadow or its glow reaches past it, in the drawing's units.
    pub fn reach(self) -> f32 {
        match self.form {
            Form::Glow => HALO,
            Form::Sunk(_) => 0.0,
            _ => 1.8 * self.throw(),
        }
    }

    /// A flat shape as a solid, with its shadow. `scale` is pixels to a unit of its drawing.
    pub fn light(self, paint: &Pixmap, scale: f32, lamp: Vec3) -> Picture {
        let size = uvec2(paint.width(), paint.height());
        let mask =
            Plane::new(size.x, paint.pixels().iter().map(|it| f32::from(it.alpha()) / 255.0));
        let heights = self.heights(&mask, scale);
        let (throw, is_glowing) = (self.throw() * scale, self.form == Form::Glow);
        let spread = (self.form != Form::Flat)
            .then(|| mask.clone().blurred(if is_glowing { HALO * scale } else { throw * 0.9 }));
        let fall = (-lamp.xy() * throw * 1.15).round().as_ivec2();
        let colour_of = |index: usize| {
            let pixel = paint.pixels()[index].demultiply();
            rgb(u32::from_be_bytes([0, pixel.red(), pixel.green(), pixel.blue()]))
        };
        let halo = if is_glowing {
            let painted =
                (0..paint.pixels().len()).filter(|&index| paint.pixels()[index].alpha() > 0);
            let sum: Vec3 = painted.map(colour_of).sum();
            sum / sum.max_element().max(1e-6)
        } else {
            Vec3::ZERO
        };
        let pixel = |index: u32| {
            let at = uvec2(index % size.x, index / size.x).as_ivec2();
            let shade = spread.as_ref().map_or(0.0, |spread| spread.at(at - fall));
            let under = if matches!(self.form, Form::Sunk(_)) { 0.0 } else { 0.6 * shade };
            let coverage = mask.at(at);
            if coverage == 0.0 {
                return encode(halo.extend(under));
            }
            let gloss = if self.is_glossy { 0.7 } else { 0.05 };
            let mut surface = Surface::glossy(colour_of(index as usize), 0.0, gloss);
            let mut slope = heights.as_ref().map_or(Vec2::ZERO, |heights| heights.slope(at));
            if self.is_rough {
                let [here, further] =
                    [0.0, 1.2].map(|step| clouds((at.as_vec2() / scale + step) / 8.0, 5));
                surface.colour *= 0.72 + 0.56 * here;
                slope += (further - here) * 1.5;
            }
            if let Form::Sunk(_) = self.form {
                surface.darken(0.85 * (1.0 - shade));
            }
            let lit = if is_glowing { surface.colour } else { surface.lit(slope, lamp).truncate() };
            let alpha = under.lerp(1.0, coverage);
            encode(halo.lerp(lit, (coverage / alpha).powi(2)).extend(alpha))
        };
        Picture { size, pixels: (0..size.element_product()).map(pixel).collect() }
    }
}
