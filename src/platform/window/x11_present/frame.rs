//! [`Frame`], the texture that stands in for the swap chain's, and reading its pixels.

use std::sync::mpsc;

use bevy::{
    image::ToExtents,
    prelude::*,
    render::{
        render_resource::{
            Buffer, BufferDescriptor, BufferUsages, Extent3d, MapMode, Origin3d, PollType,
            TexelCopyBufferInfo, TexelCopyBufferLayout, TexelCopyTextureInfo, Texture,
            TextureDescriptor, TextureDimension, TextureFormat, TextureUsages, TextureView,
        },
        renderer::{RenderDevice, RenderQueue},
    },
};

/// The format whose bytes an X server of 24 bits takes as they are.
pub(super) const FORMAT: TextureFormat = TextureFormat::Bgra8UnormSrgb;
pub(super) const PIXEL_BYTES: u32 = 4;
/// wgpu wants a row in a buffer to be a multiple of this many pixels long.
const ROW_ALIGNMENT: u32 = wgpu::COPY_BYTES_PER_ROW_ALIGNMENT / PIXEL_BYTES;

pub(super) struct Frame {
    pub texture: Texture,
    pub view: TextureView,
    buffer: Buffer,
}

/// A rectangle of a frame, row by row at the start of a mapped buffer.
pub(super) struct Pixels {
    pub buffer: Buffer,
    /// The rectangle may reach beyond the frame's right edge.
    pub area: URect,
}

impl Frame {
    pub fn new(size: Extent3d, device: &RenderDevice) -> Self {
        let texture = device.create_texture(&TextureDescriptor {
            label: Some("window frame"),
            size,
            mip_level_count: 1,
            sample_count: 1,
            dimension: TextureDimension::D2,
            format: FORMAT,
            usage: TextureUsages::RENDER_ATTACHMENT
                | TextureUsages::COPY_SRC
                | TextureUsages::COPY_DST,
            view_formats: &[],
        });
        let row_bytes = size.width.next_multiple_of(ROW_ALIGNMENT) * PIXEL_BYTES;
        let buffer = device.create_buffer(&BufferDescriptor {
            label: Some("window frame"),
            size: u64::from(row_bytes) * u64::from(size.height),
            usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        Self { view: texture.create_view(&default()), texture, buffer }
    }

    /// Waits until the frame is drawn, and reads at least `area` of it, or all of it for `None`.
    /// The buffer must be unmapped before the next call.
    pub fn read(
        &self,
        area: Option<URect>,
        device: &RenderDevice,
        queue: &RenderQueue,
    ) -> Option<Pixels> {
        let whole = URect::new(0, 0, self.texture.width(), self.texture.height());
        let mut area = area.unwrap_or(whole).intersect(whole);
        area.max.x = area.min.x + area.width().next_multiple_of(ROW_ALIGNMENT);
        let origin = Origin3d { x: area.min.x, y: area.min.y, z: 0 };
        let bytes_per_row = Some(area.width() * PIXEL_BYTES);
        let layout = TexelCopyBufferLayout { offset: 0, bytes_per_row, rows_per_image: None };
        let mut encoder = device.create_command_encoder(&default());
        encoder.copy_texture_to_buffer(
            TexelCopyTextureInfo { origin, ..self.texture.as_image_copy() },
            TexelCopyBufferInfo { buffer: &self.buffer, layout },
            area.intersect(whole).size().to_extents(),
        );
        queue.submit([encoder.finish()]);
        let (sender, mapped) = mpsc::channel();
        self.buffer.slice(..).map_async(MapMode::Read, move |result| _ = sender.send(result));
        device.poll(PollType::wait_indefinitely()).ok()?;
        mapped.recv().ok()?.ok()?;
        Some(Pixels { buffer: self.buffer.clone(), area })
    }
}
