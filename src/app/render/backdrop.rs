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

    /// Fills `area` of `target` with the backdrop, moved by `shift` pixels. All of the area must come
    /// from within the backdrop.
    pub fn copy_to(
        &self,
        target: &wgpu::Texture,
        area: URect,
        shift: IVec2,
        encoder: &mut wgpu::CommandEncoder,
    ) {
        if area.is_empty() {
            return;
        }
        let [source, destination] =
            [(&*self.texture, shift), (target, IVec2::ZERO)].map(|(texture, shift)| {
                let UVec2 { x, y } = area.min.saturating_add_signed(-shift);
                wgpu::TexelCopyTextureInfo {
                    origin: wgpu::Origin3d { x, y, z: 0 },
                    ..texture.as_image_copy()
                }
            });
        encoder.copy_texture_to_texture(source, destination, area.size().to_extents());
    }
}

/// The pixels that `area` covers once it is moved by `shift`, without those at negative coordinates.
pub(super) fn shifted(area: URect, shift: IVec2) -> URect {
    URect { min: area.min.saturating_add_signed(shift), max: area.max.saturating_add_signed(shift) }
}
