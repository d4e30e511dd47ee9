//! Keeps a frame's first picture, the ground on the clear colour, for as long as it stands still.
//!
//! A software renderer copies a texture twenty times as fast as it draws one.

use bevy::{
    image::ToExtents,
    prelude::*,
    render::{
        render_resource::{
            Texture, TextureDescriptor, TextureDimension, TextureUsages, TextureView,
        },
        renderer::RenderDevice,
    },
};

use super::quad::ClippedQuad;

/// All that the backdrop's picture depends on.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct BackdropKey {
    pub ground: ClippedQuad,
    pub clear_colour: LinearRgba,
}

pub(super) struct Backdrop {
    texture: Texture,
    pub view: TextureView,
    /// What the texture shows, if it has been drawn.
    pub shown: Option<BackdropKey>,
}

impl Backdrop {
    /// The backdrop in `kept`, or a new one if that cannot be copied into `target`.
    pub fn matching<'a>(
        kept: &'a mut Option<Self>,
        target: &wgpu::Texture,
        device: &RenderDevice,
    ) -> &'a mut Self {
        let (size, format) = (target.size(), target.format());
        kept.take_if(|kept| (kept.texture.size(), kept.texture.format()) != (size, format));
        kept.get_or_insert_with(|| {
            let texture = device.create_texture(&TextureDescriptor {
                label: Some("backdrop"),
                size,
                mip_level_count: 1,
                sample_count: 1,
                dimension: TextureDimension::D2,
                format,
                usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC,
                view_formats: &[],
            });
            Self { view: texture.create_view(&default()), texture, shown: None }
        })
    }

    /// Copies the pixels within `area` to the same place in `target`.
    pub fn copy_to(&self, target: &wgpu::Texture, area: URect, encoder: &mut wgpu::CommandEncoder) {
        let origin = wgpu::Origin3d { x: area.min.x, y: area.min.y, z: 0 };
        let source = wgpu::TexelCopyTextureInfo { origin, ..self.texture.as_image_copy() };
        let destination = wgpu::TexelCopyTextureInfo { origin, ..target.as_image_copy() };
        encoder.copy_texture_to_texture(source, destination, area.size().to_extents());
    }
}
