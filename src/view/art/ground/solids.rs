//! Raises the solids of SVG drawings on a height map: a scene's landscape, landmarks and ornaments.
//!
//! Nothing is lit here. The finished map is lit as a whole, so every solid casts its shadow on
//! the terrain, the track and the other solids.

use bevy::prelude::*;
use rayon::prelude::*;

use super::{
    height_map::{GroundPoint, HeightMap},
    placed_drawing::PlacedDrawing,
    texture::{TextureContext, TexturePoint},
    visible_solid::{ALOFT_BLUR, LIP, RenderedSolid, VisibleSolid, visible_solids},
};
use crate::view::art::{
    math::cells_between,
    solid::Solid,
    solid_style::{SolidForm, SolidStyle},
};

/// Solids are rendered side by side in batches of about this many pixels, which bounds the memory.
const BATCH_PIXELS: u32 = 2_000_000;
/// Where what is below rises into a solid, the solid keeps this share of its own relief above it.
const DRAPED_SHARE: f32 = 0.5;
/// How much of the sun a solid that hangs aloft blocks.
const ALOFT_SHADE: f32 = 0.9;
/// The mean height under a solid is taken from about this many points each way.
const FOOTING_SAMPLES: i32 = 12;
/// The [`GroundPoint::glow`] of a solid whose form is `glow`.
const GLOW: f32 = 1.25;

pub(super) struct SolidPainter<'a> {
    pub textures: &'a TextureContext<'a>,
    /// The height of the liquid, if there is one.
    pub liquid_level: Option<f32>,
    /// How far a shadow falls for each unit of height.
    pub shadow_per_height: Vec2,
}

impl SolidPainter<'_> {
    pub fn paint(&self, map: &mut HeightMap, drawings: &[PlacedDrawing]) {
        let visible =
            Vec::from_iter(drawings.iter().flat_map(|&placed| visible_solids(map, placed)));
        let mut rest = &visible[..];
        while !rest.is_empty() {
            let mut pixels = 0;
            let fitting = rest.iter().take_while(|solid| {
                pixels += solid.pixels.size().element_product() as u32;
                pixels <= BATCH_PIXELS
            });
            let batch;
            (batch, rest) = rest.split_at(fitting.count().max(1));
            let rendered: Vec<_> =
                batch.par_iter().map(|solid| solid.render(map, self.textures.seed)).collect();
            for (solid, rendered) in batch.iter().zip(rendered) {
                if let Some(rendered) = rendered {
                    self.cast_aloft_shadow(map, solid, &rendered);
                    self.put(map, solid, &rendered);
                }
            }
        }
    }

    /// Shades the ground under a solid that hangs aloft, which a height map cannot hold.
    fn cast_aloft_shadow(
        &self,
        map: &mut HeightMap,
        solid: &VisibleSolid,
        rendered: &RenderedSolid,
    ) {
        let height = solid.solid.style.aloft * solid.size * map.area.scale;
        if height > 0.0 {
            let shadow = rendered.coverage.blurred(height * ALOFT_BLUR);
            let min = solid.pixels.min + (self.shadow_per_height * height).as_ivec2();
            map.paint_pixels(IRect { min, max: min + solid.pixels.size() }, |ground, pixel, _| {
                ground.shade = ground.shade.max(ALOFT_SHADE * shadow.get(pixel - min));
            });
        }
    }

    /// Lays a solid on whatever the map already holds.
    fn put(&self, map: &mut HeightMap, solid: &VisibleSolid, rendered: &RenderedSolid) {
        let VisibleSolid { solid: Solid { style, .. }, size, pixels, .. } = *solid;
        let scale = map.area.scale;
        let (footing, lip) = (self.footing(map, solid, rendered), solid.lip());
        let shape = solid.solid.shape_transform(solid.to_pixels);
        let (shape_origin, to_shape) =
            (vec2(shape.tx, shape.ty), vec2(shape.sx, -shape.ky).normalize_or(Vec2::X));
        map.paint_pixels(pixels, |ground, pixel, point| {
            let (within, below) = (pixel - pixels.min, *ground);
            ground.cover(rendered.coverage.get(within), || {
                let at = || TexturePoint {
                    on_field: point,
                    on_object: to_shape.rotate(pixel.as_vec2() + 0.5 - shape_origin) / scale,
                    inside: rendered.inside(within) / scale,
                };
                let top = self.material(&style, size, rendered.colour(within), &below, at);
                let relief = rendered.height(within) * style.height_factor / scale;
                top.at_height(match footing {
                    Some(footing) => {
                        (footing + lip + relief).max(below.height + LIP + DRAPED_SHARE * relief)
                    }
                    None => below.height + lip + relief,
                })
            });
        });
    }

    /// One point of a solid, at height 0. `at` is called only if the solid has a texture.
    #[inline]
    fn material(
        &self,
        style: &SolidStyle,
        size: f32,
        colour: Vec3,
        below: &GroundPoint,
        at: impl FnOnce() -> TexturePoint,
    ) -> GroundPoint {
        let top = match style.texture {
            Some((texture, pattern_size)) => self.textures.paint_solid(
                colour,
                style.finish,
                (texture, pattern_size * size),
                at(),
            ),
            None => GroundPoint::new(colour, style.finish),
        };
        match style.form {
            SolidForm::Glow => GroundPoint { glow: GLOW, ..top },
            // Paint lies in the shade of what is under it, and shows its texture unless it has one.
            SolidForm::Flat => {
                let bump = if style.texture.is_some() { top.bump } else { below.bump };
                GroundPoint { bump, shade: below.shade, ..top }
            }
            _ => top,
        }
    }

    /// The height that a rigid solid rests at: the mean of what is under it. `None` for a solid
    /// that follows what is under it.
    fn footing(
        &self,
        map: &HeightMap,
        solid: &VisibleSolid,
        rendered: &RenderedSolid,
    ) -> Option<f32> {
        let style = solid.solid.style;
        let is_rigid =
            matches!(style.form, SolidForm::Round(_) | SolidForm::Cut(_) | SolidForm::Slab(_));
        if !is_rigid || style.is_draped {
            return None;
        }
        let step = (solid.pixels.size() / FOOTING_SAMPLES).max(IVec2::ONE);
        let sample = |cell: IVec2| {
            vec2(map.get(solid.pixels.min + cell * step).height, 1.0)
                * rendered.coverage.get(cell * step)
        };
        let sum: Vec2 = cells_between(IVec2::ZERO, solid.pixels.size() / step).map(sample).sum();
        let floor = self.liquid_level.filter(|_| style.is_afloat).unwrap_or(f32::MIN);
        (sum.y > 0.0).then(|| (sum.x / sum.y).max(floor))
    }
}
