//! Raises the solids of SVG drawings on a height map: a scene's landscape, landmarks and ornaments.
//!
//! Nothing is lit here. The finished map is lit as a whole, so every solid casts its shadow on
//! the terrain, the track and the other solids.

use bevy::prelude::*;
use rayon::prelude::*;
use tiny_skia::{Pixmap, Transform};

use super::{
    height_map::{GroundPoint, HeightMap},
    texture::{TextureContext, TexturePoint},
};
use crate::view::art::{
    carving::CarvingPlacement,
    colour::linear_from_premultiplied,
    drawing::Drawing,
    float_grid::FloatGrid,
    math::{cells_between, smoothstep},
    noise::fractal_noise,
    scene_style::Texture,
    solid::{Solid, solids_in},
    solid_style::{SolidForm, SolidStyle},
};

/// Empty pixels around a shape, which finding its distances relies on.
const BORDER_PIXELS: f32 = 2.0;
/// Solids are rendered side by side in batches of about this many pixels, which bounds the memory.
const BATCH_PIXELS: u32 = 2_000_000;
/// How far a solid's edge stands above what it rests on, in field units.
const LIP: f32 = 0.8;
/// Where what is below rises into a solid, the solid keeps this share of its own relief above it.
const DRAPED_SHARE: f32 = 0.5;
/// The size of the bites out of a ragged outline, as a multiple of their depth.
const BITE_SIZE: f32 = 1.7;
/// How far the shadow of a solid that hangs aloft is blurred, as a share of its height.
const ALOFT_BLUR: f32 = 0.16;
const ALOFT_SHADE: f32 = 0.9;
/// The mean height under a solid is taken from about this many points each way.
const FOOTING_SAMPLES: i32 = 12;
const GLOW: f32 = 1.25;

/// A drawing at its place on the field.
#[derive(Clone, Copy)]
pub(super) struct PlacedDrawing<'a> {
    pub drawing: &'a Drawing,
    /// Of the centre of its page.
    pub position: Vec2,
    /// Multiplies the drawing's size.
    pub size: f32,
    /// In radians, clockwise.
    pub angle: f32,
    pub has_subject: bool,
}

impl<'a> PlacedDrawing<'a> {
    pub fn new(drawing: &'a Drawing, position: Vec2, size: f32, angle: f32) -> Self {
        Self { drawing, position, size, angle, has_subject: true }
    }

    pub fn solids(self) -> impl Iterator<Item = Solid<'a>> {
        let solids = solids_in(self.drawing.tree().root(), Transform::identity());
        solids.into_iter().filter(move |solid| self.has_subject || !solid.is_in_subject)
    }

    /// From the page to the pixels of a grid that begins at `origin`, with `scale` pixels a unit.
    pub fn transform(self, origin: Vec2, scale: f32) -> Transform {
        let centre = (self.position - origin) * scale;
        CarvingPlacement { centre, scale: scale * self.size, angle: self.angle }
            .transform(self.drawing)
    }
}

pub(super) struct SolidPainter<'a> {
    pub textures: &'a TextureContext<'a>,
    /// The height of the liquid, if there is one.
    pub liquid_level: Option<f32>,
    /// How far a shadow falls for each unit of height.
    pub shadow_per_height: Vec2,
}

/// A solid that is at least partly on the map.
struct VisibleSolid<'a> {
    solid: Solid<'a>,
    to_pixels: Transform,
    /// Multiplies the sizes in the solid's style.
    size: f32,
    pixels: IRect,
}

/// A solid's pixels, before they are put on the map.
struct RenderedSolid {
    flat: Pixmap,
    coverage: FloatGrid,
    /// In pixels. `None` for a solid that is level.
    heights: Option<FloatGrid>,
    /// The distance from the outline in pixels, if the texture needs it.
    inside: Option<FloatGrid>,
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

    fn put(&self, map: &mut HeightMap, solid: &VisibleSolid, rendered: &RenderedSolid) {
        let VisibleSolid { solid: Solid { style, .. }, size, pixels, .. } = *solid;
        let scale = map.area.scale;
        let footing = self.footing(map, solid, rendered);
        let lip = match style.form {
            SolidForm::Slab(thickness) => thickness * size * style.height_factor,
            SolidForm::Round(_) | SolidForm::Cut(_) if style.soft == 0.0 => LIP,
            _ => 0.0,
        };
        let shape = solid.solid.shape_transform(solid.to_pixels);
        let (shape_origin, to_shape) =
            (vec2(shape.tx, shape.ty), vec2(shape.sx, -shape.ky).normalize_or(Vec2::X));
        map.paint_pixels(pixels, |ground, pixel, point| {
            let within = pixel - pixels.min;
            let (below, coverage) = (*ground, rendered.coverage.get(within));
            ground.cover(coverage, || {
                let colour = linear_from_premultiplied(
                    &rendered.flat.pixels()[(within.y * pixels.width() + within.x) as usize],
                );
                let mut top = match style.texture {
                    Some((texture, pattern_size)) => {
                        let at = TexturePoint {
                            on_field: point,
                            on_object: to_shape.rotate(pixel.as_vec2() + 0.5 - shape_origin)
                                / scale,
                            inside: rendered
                                .inside
                                .as_ref()
                                .map_or(0.0, |inside| inside.get(within) / scale),
                        };
                        self.textures.paint_solid(
                            colour,
                            style.finish,
                            (texture, pattern_size * size),
                            at,
                        )
                    }
                    // Paint shows the texture under it.
                    None if style.form == SolidForm::Flat => {
                        GroundPoint { bump: below.bump, ..GroundPoint::new(colour, style.finish) }
                    }
                    None => GroundPoint::new(colour, style.finish),
                };
                let relief = rendered.heights.as_ref().map_or(0.0, |it| it.get(within))
                    * style.height_factor
                    / scale;
                top.height = match footing {
                    Some(footing) => {
                        (footing + lip + relief).max(below.height + LIP + DRAPED_SHARE * relief)
                    }
                    None => below.height + lip + relief,
                };
                if style.form == SolidForm::Glow {
                    top.glow = GLOW;
                } else if style.form == SolidForm::Flat {
                    top.shade = below.shade;
                }
                top
            });
        });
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

fn visible_solids<'a>(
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
    fn render(&self, map: &HeightMap, seed: u32) -> Option<RenderedSolid> {
        let (style, size) = (self.solid.style, self.pixels.size().as_uvec2());
        let scale = map.area.scale * self.size;
        let flat = self.solid.render(self.to_pixels, self.pixels.min, size)?;
        let mut coverage =
            FloatGrid::new(size.x, flat.pixels().iter().map(|it| f32::from(it.alpha()) / 255.0));
        let has_rings = matches!(style.texture, Some((Texture::Rings, _)));
        let is_level = style.form.slope_width() == 0.0;
        if is_level && !has_rings && style.ragged == 0.0 && style.soft == 0.0 {
            return Some(RenderedSolid { flat, coverage, heights: None, inside: None });
        }

        // A translucent shape has the outline that it would have if it were opaque.
        let (opacity, last) = (coverage.max().max(f32::EPSILON), size.as_ivec2() - 1);
        let mut mask = coverage.clone();
        mask.update(|pixel, value| {
            if pixel.min_element() == 0 || pixel.cmpeq(last).any() { 0.0 } else { value / opacity }
        });
        let mut inside = mask.distances_inside();
        let (ragged, soft) = (style.ragged * scale, style.soft * scale);
        if ragged > 0.0 {
            let reach = ragged + soft + style.form.slope_width() * scale + 1.0;
            inside.update(|pixel, distance| {
                if distance <= 0.0 || distance > reach {
                    return (distance - ragged / 2.0).max(0.0);
                }
                let point =
                    map.point_of(self.pixels.min + pixel) / (style.ragged * self.size * BITE_SIZE);
                (distance - ragged * smoothstep(0.15, 0.85, fractal_noise(point, seed + 70)))
                    .max(0.0)
            });
        }
        if ragged > 0.0 || soft > 0.0 {
            coverage
                .update(|pixel, value| value * smoothstep(0.0, soft.max(1.0), inside.get(pixel)));
        }
        let kept = has_rings.then(|| inside.clone());
        let heights = (!is_level).then(|| style.form.heights(inside, scale));
        Some(RenderedSolid { flat, coverage, heights, inside: kept })
    }
}
