//! [`HeightMap`] holds the height and the material of every pixel of a ground picture, before it is
//! lit. It is the G-buffer of a deferred renderer that runs on the CPU.

use bevy::prelude::*;
use rayon::prelude::*;

use super::bake_area::BakeArea;
use crate::view::art::{math::mix, scene_style::Finish};

/// A thread takes rows of at least this many pixels in all, so that a small solid starts no others.
const MIN_PIXELS_PER_TASK: usize = 8192;

/// One point of the ground. Lengths are in field units, and the other numbers run from 0 to 1.
#[derive(Clone, Copy, Default)]
pub(super) struct GroundPoint {
    /// In linear RGB.
    pub colour: Vec3,
    /// The height of the large forms, on which other things rest.
    pub height: f32,
    /// The texture's relief on top of `height`, which whatever lies on it hides.
    pub bump: f32,
    pub gloss: f32,
    pub metal: f32,
    /// How brightly the point shines in its own colour. It may exceed 1.
    pub glow: f32,
    /// How much of the sun is blocked by something that hangs above, such as a leaf.
    pub shade: f32,
    /// 0 where nothing has been painted.
    pub alpha: f32,
    /// How much of the point belongs to a roof or a bridge, which is drawn above the balls.
    pub roof: f32,
    /// How much a roof or a bridge beside the point darkens the balls there.
    pub roof_shadow: f32,
}

impl GroundPoint {
    pub fn new(colour: Vec3, finish: Finish) -> Self {
        let (gloss, metal, glow) = match finish {
            Finish::Matte => (0.04, 0.0, 0.0),
            Finish::Glossy => (0.7, 0.0, 0.0),
            Finish::Metal => (0.9, 1.0, 0.0),
            Finish::Luminous => (0.1, 0.0, 0.6),
        };
        Self { colour, gloss, metal, glow, alpha: 1.0, ..default() }
    }

    pub fn at_height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// Multiplies the colour's brightness.
    pub fn tinted(self, factor: f32) -> Self {
        Self { colour: self.colour * factor, ..self }
    }

    /// Blends another point over this one. `top` is called only if `coverage` is above 0.
    #[inline]
    pub fn cover(&mut self, coverage: f32, top: impl FnOnce() -> Self) {
        if coverage >= 1.0 {
            *self = top();
        } else if coverage > 0.0 {
            let top = top();
            let blend = |under: f32, over: f32| mix(under, over, coverage);
            let alpha = blend(self.alpha, top.alpha);
            *self = Self {
                colour: self.colour.lerp(top.colour, coverage / alpha.max(coverage)),
                height: blend(self.height, top.height),
                bump: blend(self.bump, top.bump),
                gloss: blend(self.gloss, top.gloss),
                metal: blend(self.metal, top.metal),
                glow: blend(self.glow, top.glow),
                shade: blend(self.shade, top.shade),
                alpha,
                roof: blend(self.roof, top.roof),
                roof_shadow: blend(self.roof_shadow, top.roof_shadow),
            };
        }
    }
}

pub(super) struct HeightMap {
    pub area: BakeArea,
    /// In pixels.
    pub size: IVec2,
    /// The point of the field at the top left corner.
    pub origin: Vec2,
    /// Row by row.
    points: Vec<GroundPoint>,
}

impl HeightMap {
    /// A map that is transparent, and level at height 0.
    pub fn new(area: BakeArea) -> Self {
        let points = vec![GroundPoint::default(); area.pixels().element_product() as usize];
        Self { area, size: area.pixels().as_ivec2(), origin: area.origin(), points }
    }

    /// The point of the field at a pixel's centre.
    #[inline]
    pub fn point_of(&self, pixel: IVec2) -> Vec2 {
        self.origin + (pixel.as_vec2() + 0.5) / self.area.scale
    }

    pub fn to_pixels(&self, point: Vec2) -> Vec2 {
        (point - self.origin) * self.area.scale
    }

    /// Outside the map, this is the nearest pixel inside it.
    #[inline]
    pub fn get(&self, pixel: IVec2) -> &GroundPoint {
        let pixel = pixel.max(IVec2::ZERO).min(self.size - 1);
        &self.points[(pixel.y * self.size.x + pixel.x) as usize]
    }

    /// The pixel at a point of the field.
    pub fn at(&self, point: Vec2) -> &GroundPoint {
        self.get(self.to_pixels(point).as_ivec2())
    }

    /// Calls `paint` for every pixel, with its point of the field.
    pub fn paint(&mut self, paint: impl Fn(&mut GroundPoint, Vec2) + Sync) {
        let all = IRect { min: IVec2::ZERO, max: self.size };
        self.paint_pixels(all, |ground, _, point| paint(ground, point));
    }

    /// Calls `paint` for those of `pixels` that are on the map, with each one's point of the field.
    pub fn paint_pixels(
        &mut self,
        pixels: IRect,
        paint: impl Fn(&mut GroundPoint, IVec2, Vec2) + Sync,
    ) {
        let IRect { min, max } = pixels.intersect(IRect { min: IVec2::ZERO, max: self.size });
        if min.cmpge(max).any() {
            return;
        }
        let (width, origin, step) = (self.size.x as usize, self.origin, self.area.scale.recip());
        let rows =
            self.points[min.y as usize * width..max.y as usize * width].par_chunks_mut(width);
        let rows_per_task = MIN_PIXELS_PER_TASK.div_ceil((max.x - min.x) as usize);
        rows.zip(min.y..max.y).with_min_len(rows_per_task).for_each(|(row, y)| {
            for (x, ground) in (min.x..).zip(&mut row[min.x as usize..max.x as usize]) {
                let pixel = ivec2(x, y);
                paint(ground, pixel, origin + (pixel.as_vec2() + 0.5) * step);
            }
        });
    }
}
