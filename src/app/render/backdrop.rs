//! Keeps a frame's first picture, the ground on the clear colour, for as long as it stands still.
//!
//! A software renderer copies a texture twenty times as fast as it draws one.

use bevy::{
    prelude::*,
    render::{
        render_resource::{
            Texture, TextureDescriptor, TextureDimension, TextureUsages, TextureView,
        },
        renderer::RenderDevice,
    },
};

use super::quad::Quad;

/// All that the backdrop's picture depends on.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct BackdropKey {
    pub ground: Quad,
    pub scissor: URect,
    pub clear_colour: LinearRgba,
}

pub(super) struct Backdrop {
    pub texture: Texture,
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
}
