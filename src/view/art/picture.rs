//! [`Picture`], an image in main memory that can be painted on before it becomes a Bevy `Image`.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use tiny_skia::Pixmap;

use super::colour::to_pixel;

/// The fraction of a pixel that is put down to rounding errors, and does not add a row or a column.
const SIZE_TOLERANCE: f32 = 0.01;

/// sRGB pixels with straight alpha, row by row from the top.
#[derive(Clone, PartialEq)]
pub(crate) struct Picture {
    pub size: UVec2,
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    pub(super) fn transparent(size: UVec2) -> Self {
        Self { size, pixels: vec![[0; 4]; size.element_product() as usize] }
    }

    /// The size in pixels that holds `extent` units. It is at least one pixel each way.
    pub(super) fn size_for(extent: Vec2, scale: f32) -> UVec2 {
        (extent * scale - SIZE_TOLERANCE).ceil().as_uvec2().max(UVec2::ONE)
    }

    /// Calls `colour_at` for each pixel, with its position in units from the picture's centre. The
    /// closure returns a linear colour with straight alpha.
    pub(super) fn from_fn(extent: Vec2, scale: f32, colour_at: impl Fn(Vec2) -> Vec4) -> Self {
        let size = Self::size_for(extent, scale);
        let pixel = |index: u32| {
            let pixel_centre = uvec2(index % size.x, index / size.x).as_vec2() + 0.5;
            to_pixel(colour_at((pixel_centre - size.as_vec2() / 2.0) / scale))
        };
        Self { size, pixels: (0..size.element_product()).map(pixel).collect() }
    }

    /// Transparent pixels take a neighbour's colour, so that filtering leaves no dark fringe.
    pub(super) fn from_pixmap(pixmap: &Pixmap) -> Self {
        let (source, row) = (pixmap.pixels(), pixmap.width() as usize);
        let pixel = |index: usize| {
            let nearby =
                [index, index + 1, index.wrapping_sub(1), index + row, index.wrapping_sub(row)];
            let mut nearby = nearby.into_iter().filter_map(|index| source.get(index));
            let visible = nearby.find(|pixel| pixel.alpha() > 0);
            let colour = visible.unwrap_or(&source[index]).demultiply();
            [colour.red(), colour.green(), colour.blue(), source[index].alpha()]
        };
        let size = uvec2(pixmap.width(), pixmap.height());
        Self { size, pixels: (0..source.len()).map(pixel).collect() }
    }

    pub(super) fn pixel(&self, position: UVec2) -> [u8; 4] {
        self.pixels[(position.y * self.size.x + position.x) as usize]
    }

    pub(super) fn pixel_mut(&mut self, position: UVec2) -> &mut [u8; 4] {
        &mut self.pixels[(position.y * self.size.x + position.x) as usize]
    }

    /// The pixels that are not fully transparent, each with its position.
    pub(super) fn visible_pixels(&self) -> impl Iterator<Item = (UVec2, [u8; 4])> {
        let visible = (0..).zip(&self.pixels).filter(|(_, [.., alpha])| *alpha > 0);
        visible.map(|(index, &pixel)| (uvec2(index % self.size.x, index / self.size.x), pixel))
    }

    /// Blends `top` over the centre of this picture.
    pub(super) fn with_overlay(mut self, top: &Self) -> Self {
        self.overlay(top, self.size.as_ivec2() / 2);
        self
    }

    /// Blends `top` over this picture, centred on a pixel. What lies outside is cut off.
    pub(super) fn overlay(&mut self, top: &Self, centre: IVec2) {
        let corner = centre - top.size.as_ivec2() / 2;
        for (offset, over) in top.visible_pixels() {
            let position = corner + offset.as_ivec2();
            if position.cmpge(IVec2::ZERO).all() && position.cmplt(self.size.as_ivec2()).all() {
                let under = self.pixel_mut(position.as_uvec2());
                *under = blend(*under, over);
            }
        }
    }

    pub fn into_image(self) -> Image {
        let size = Extent3d { width: self.size.x, height: self.size.y, depth_or_array_layers: 1 };
        let (data, format) = (self.pixels.into_flattened(), TextureFormat::Rgba8UnormSrgb);
        Image::new(size, TextureDimension::D2, data, format, RenderAssetUsages::RENDER_WORLD)
    }

    /// An image whose bytes reach the shader as they are, without being decoded from sRGB. Only a
    /// `Painter` can draw it in its colours.
    pub fn into_undecoded_image(self) -> Image {
        let mut image = self.into_image();
        image.texture_descriptor.format = TextureFormat::Rgba8Unorm;
        image
    }
}

/// Source-over blending of two pixels with straight alpha. `over` must not be fully transparent.
fn blend(under: [u8; 4], over: [u8; 4]) -> [u8; 4] {
    let alpha = f32::from(under[3]).lerp(255.0, f32::from(over[3]) / 255.0);
    let share = f32::from(over[3]) / alpha;
    let mix = |channel: usize| f32::from(under[channel]).lerp(over[channel].into(), share);
    [mix(0), mix(1), mix(2), alpha].map(|channel| (channel + 0.5) as u8)
}
