//! [`BakeArea`], the part of the field's plane that a ground picture shows, and its resolution.
//!
//! The ground is a game's still background, which is baked: rendered once on the CPU. Field units
//! are the level's own coordinates.

use bevy::prelude::*;

use crate::{
    app::FieldView,
    view::art::{picture::Picture, texture_limit::TextureLimit},
};

/// Even on an adapter that allows more, a larger ground would take too much time and memory.
const MAX_SIDE: u32 = 8192;
/// A little more than a 5K window has. Baking takes about 60 bytes for each texel.
const MAX_TEXELS: f32 = 15e6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BakeArea {
    /// How the field maps to the screen. Its centre is the picture's centre.
    pub view: FieldView,
    /// In field units.
    pub size: Vec2,
    /// Texels per field unit.
    pub scale: f32,
}

impl BakeArea {
    /// An area of `reach` screen units round the screen's centre, at `texel_scale` texels to a screen
    /// unit unless that exceeds `limit`.
    pub fn new(reach: Vec2, texel_scale: f32, view: FieldView, limit: TextureLimit) -> Self {
        let size = reach / view.zoom;
        let max_scale = (limit.0.min(MAX_SIDE) as f32 / size.max_element())
            .min((MAX_TEXELS / size.element_product()).sqrt());
        Self { view, size, scale: (texel_scale * view.zoom).min(max_scale) }
    }

    pub fn rect(self) -> Rect {
        Rect::from_center_size(self.view.centre, self.size)
    }

    /// The size of the picture, in texels.
    pub(super) fn pixels(self) -> UVec2 {
        Picture::size_for(self.size, self.scale)
    }

    /// The point of the field at the picture's top left corner.
    pub(super) fn origin(self) -> Vec2 {
        self.view.centre - self.pixels().as_vec2() / 2.0 / self.scale
    }
}
