//! A picture in memory, and the few functions that all the drawing shares.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

/// Light from an `0xRRGGBB` colour. Squaring is near enough to sRGB's curve, and is quick to undo.
pub(super) const fn rgb(hex: u32) -> Vec3 {
    let [_, r, g, b] = hex.to_be_bytes();
    let (r, g, b) = (r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0);
    Vec3::new(r * r, g * g, b * b)
}

/// From 0 at `from` to 1 at `to`, with soft ends. `to` may be the smaller.
pub(crate) fn smooth(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// How much of a pixel a shape covers, from the signed distance to its edge.
pub(super) fn cover(distance: f32, scale: f32) -> f32 {
    (0.5 - distance * scale).clamp(0.0, 1.0)
}

/// The height of a unit half circle at `x`, and 0 beyond it.
pub(super) fn dome(x: f32) -> f32 {
    (1.0 - x * x).max(0.0).sqrt()
}

/// The distance from `value` to the nearest multiple of `period`.
pub(super) fn to_nearest(value: f32, period: f32) -> f32 {
    (value - (value / period).round() * period).abs()
}

/// The distance from a point to a line segment, and how far along it the nearest point is.
pub(super) fn to_segment(point: Vec2, from: Vec2, to: Vec2) -> (f32, f32) {
    let along =
        ((point - from).dot(to - from) / (to - from).length_squared().max(1e-6)).clamp(0.0, 1.0);
    (point.distance(from.lerp(to, along)), along)
}

pub(super) fn encode(light: Vec4) -> [u8; 4] {
    let [r, g, b, a] = light.clamp(Vec4::ZERO, Vec4::ONE).to_array();
    [r.sqrt(), g.sqrt(), b.sqrt(), a].map(|channel| (channel * 255.0 + 0.5) as u8)
}

/// sRGB pixels with straight alpha.
#[derive(Clone, PartialEq)]
pub(crate) struct Picture {
    pub size: UVec2,
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    pub(super) fn blank(size: UVec2) -> Self {
        Self { size, pixels: vec![[0; 4]; size.element_product() as usize] }
    }

    pub(super) fn pixels_for(extent: Vec2, scale: f32) -> UVec2 {
        (extent * scale - 0.01).ceil().as_uvec2().max(UVec2::ONE)
    }

    /// Asks `light` for each pixel, at its point from the picture's middle.
    pub(super) fn paint(extent: Vec2, scale: f32, light: impl Fn(Vec2) -> Vec4) -> Self {
        let size = Self::pixels_for(extent, scale);
        let point = |index: u32| {
            (uvec2(index % size.x, index / size.x).as_vec2() + 0.5 - size.as_vec2() / 2.0) / scale
        };
        Self {
            size,
            pixels: (0..size.element_product()).map(|index| encode(light(point(index)))).collect(),
        }
    }

    /// Lays another picture over this one's middle.
    pub(super) fn stamp(mut self, top: &Self) -> Self {
        self.stamp_at(top, self.size.as_ivec2() / 2);
        self
    }

    /// Lays another picture over this one, with its middle on a pixel.
    pub(super) fn stamp_at(&mut self, top: &Self, middle: IVec2) {
        let corner = middle - top.size.as_ivec2() / 2;
        for (index, over) in (0..).zip(&top.pixels) {
            let at = corner + uvec2(index % top.size.x, index / top.size.x).as_ivec2();
            if over[3] > 0 && at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size.as_ivec2()).all() {
                let under = &mut self.pixels[(at.y * self.size.x as i32 + at.x) as usize];
                let alpha = f32::from(under[3]).lerp(255.0, f32::from(over[3]) / 255.0);
                let share = f32::from(over[3]) / alpha;
                let mix =
                    |channel: usize| f32::from(under[channel]).lerp(over[channel].into(), share);
                *under = [mix(0), mix(1), mix(2), alpha].map(|channel| (channel + 0.5) as u8);
            }
        }
    }

    pub fn into_image(self) -> Image {
        let size = Extent3d { width: self.size.x, height: self.size.y, depth_or_array_layers: 1 };
        let (data, format) = (self.pixels.into_flattened(), TextureFormat::Rgba8UnormSrgb);
        Image::new(size, TextureDimension::D2, data, format, RenderAssetUsages::RENDER_WORLD)
    }
}
