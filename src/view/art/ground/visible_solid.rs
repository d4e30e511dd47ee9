//! Finds the solids of a drawing that show on a height map, and renders each one's outline, colours
//! and heights, which `solids` then lays on the map.

use bevy::prelude::*;
use tiny_skia::{Pixmap, Transform};

use super::{height_map::HeightMap, placed_drawing::PlacedDrawing};
use crate::view::art::{
    colour::linear_from_premultiplied,
    float_grid::FloatGrid,
    math::smoothstep,
    noise::fractal_noise,
    scene_style::Texture,
    solid::Solid,
    solid_style::{SolidForm, SolidStyle},
};

/// How far a solid's edge stands above what it rests on, in field units.
pub(super) const LIP: f32 = 0.8;
/// How far the shadow of a solid that hangs aloft is blurred, as a share of its height.
pub(super) const ALOFT_BLUR: f32 = 0.16;
/// Empty pixels around a shape, which finding its distances relies on.
const BORDER_PIXELS: f32 = 2.0;
/// The size of the bites out of a ragged outline, as a multiple of their depth.
const BITE_SIZE: f32 = 1.7;

/// A solid that is at least partly on the map.
pub(super) struct VisibleSolid<'a> {
    pub solid: Solid<'a>,
    pub to_pixels: Transform,
    /// Multiplies the sizes in the solid's style.
    pub size: f32,
    pub pixels: IRect,
}

/// A solid's pixels, before they are put on the map.
pub(super) struct RenderedSolid {
    flat: Pixmap,
    pub coverage: FloatGrid,
    /// In pixels. `None` for a solid that is level.
    heights: Option<FloatGrid>,
    /// The distance from the outline in pixels, if the texture needs it.
    inside: Option<FloatGrid>,
}

impl RenderedSolid {
    #[inline]
    pub fn colour(&self, pixel: IVec2) -> Vec3 {
        let index = pixel.y * self.flat.width() as i32 + pixel.x;
        linear_from_premultiplied(&self.flat.pixels()[index as usize])
    }

    #[inline]
    pub fn height(&self, pixel: IVec2) -> f32 {
        self.heights.as_ref().map_or(0.0, |heights| heights.get(pixel))
    }

    #[inline]
    pub fn inside(&self, pixel: IVec2) -> f32 {
        self.inside.as_ref().map_or(0.0, |inside| inside.get(pixel))
    }
}

pub(super) fn visible_solids<'a>(
    map: &HeightMap,
    placed: PlacedDrawing<'a>,
) -> impl Iterator<Item = VisibleSolid<'a>> + use<'a> {
    let (to_pixels, scale) =
        (placed.transform(map.origin, map.area.scale), map.area.scale * placed.size);
    let whole_map = Rect::from_corners(Vec2::ZERO, map.size.as_vec2());
    placed.solids().filter_map(move |solid| {
        let SolidStyle { form, ragged, soft, aloft, .. } = solid.style;
        // A solid is cut off so far outside the map that the cut's slope is not seen.
        let reach =
            (1.3 * form.slope_width() + ragged + soft + aloft) * scale + 2.0 * BORDER_PIXELS;
        let bounds =
            solid.shape_bounds(to_pixels)?.inflate(BORDER_PIXELS + aloft * ALOFT_BLUR * scale);
        let is_visible = !bounds.intersect(whole_map.inflate(aloft * scale)).is_empty();
        let bounds = bounds.intersect(whole_map.inflate(reach));
        let pixels =
            IRect { min: bounds.min.floor().as_ivec2(), max: bounds.max.ceil().as_ivec2() };
        (is_visible && !matches!(form, SolidForm::Light(..))).then_some(VisibleSolid {
            solid,
            to_pixels,
            size: placed.size,
            pixels,
        })
    })
}

impl VisibleSolid<'_> {
    /// How far the solid's edge stands above what it rests on, in field units.
    pub fn lip(&self) -> f32 {
        let style = self.solid.style;
        match style.form {
            SolidForm::Slab(thickness) => thickness * self.size * style.height_factor,
            SolidForm::Round(_) | SolidForm::Cut(_) if style.soft == 0.0 => LIP,
            _ => 0.0,
        }
    }

    /// `None` if the solid has no pixels.
    pub fn render(&self, map: &HeightMap, seed: u32) -> Option<RenderedSolid> {
        let (style, size) = (self.solid.style, self.pixels.size().as_uvec2());
        let scale = map.area.scale * self.size;
        let flat = self.solid.render(self.to_pixels, self.pixels.min, size)?;
        let mut coverage = FloatGrid::from_alpha(&flat);
        let has_rings = matches!(style.texture, Some((Texture::Rings, _)));
        let is_level = style.form.slope_width() == 0.0;
        if is_level && !has_rings && style.ragged == 0.0 && style.soft == 0.0 {
            return Some(RenderedSolid { flat, coverage, heights: None, inside: None });
        }

        let (ragged, soft) = (style.ragged * scale, style.soft * scale);
        let limit = if has_rings { size.max_element() as f32 } else { self.rim_width(scale) + 1.0 };
        let mut inside = opaque_mask(&coverage).distances_inside(limit);
        if ragged > 0.0 {
            self.bite_outline(&mut inside, map, seed);
        }
        if ragged > 0.0 || soft > 0.0 {
            coverage
                .update(|pixel, value| value * smoothstep(0.0, soft.max(1.0), inside.get(pixel)));
        }
        let for_rings = has_rings.then(|| inside.clone());
        let heights = (!is_level).then(|| style.form.heights(inside, scale));
        Some(RenderedSolid { flat, coverage, heights, inside: for_rings })
    }

    /// How many pixels in from the outline the solid's height or coverage still changes.
    fn rim_width(&self, scale: f32) -> f32 {
        let style = self.solid.style;
        (style.ragged + style.soft + style.form.slope_width()) * scale + 1.0
    }

    /// Makes the outline ragged, by taking noise off the distances `inside` it.
    fn bite_outline(&self, inside: &mut FloatGrid, map: &HeightMap, seed: u32) {
        let (style, scale) = (self.solid.style, map.area.scale * self.size);
        let (ragged, bite_size) = (style.ragged * scale, style.ragged * self.size * BITE_SIZE);
        // Further in than this the noise changes nothing, so it is not computed.
        let reach = self.rim_width(scale);
        inside.update(|pixel, distance| {
            if distance <= 0.0 || distance > reach {
                return (distance - ragged / 2.0).max(0.0);
            }
            let noise = fractal_noise(map.point_of(self.pixels.min + pixel) / bite_size, seed + 70);
            (distance - ragged * smoothstep(0.15, 0.85, noise)).max(0.0)
        });
    }
}

/// The mask that a shape would have if it were opaque, with an empty border.
fn opaque_mask(coverage: &FloatGrid) -> FloatGrid {
    let (opacity, last) = (coverage.max().max(f32::EPSILON), coverage.size().as_ivec2() - 1);
    let mut mask = coverage.clone();
    mask.update(|pixel, value| {
        if pixel.min_element() == 0 || pixel.cmpeq(last).any() { 0.0 } else { value / opacity }
    });
    mask
}
