//! The offscreen texture that a video's frames are drawn into, and copying it back from the GPU.

use std::io;

use bevy::{
    prelude::*,
    render::{
        render_asset::RenderAssets,
        render_resource::{
            Buffer, BufferDescriptor, BufferUsages, MapMode, PollType, TexelCopyBufferInfo,
            TexelCopyBufferLayout, TextureFormat, TextureUsages,
        },
        renderer::{RenderDevice, RenderQueue},
        texture::GpuImage,
    },
};

/// A render target, with the buffer through which the CPU reads it.
pub(crate) struct Readback {
    pub target: Handle<Image>,
    buffer: Buffer,
    row_bytes: usize,
    /// The length of a row in `buffer`, which wgpu wants aligned.
    padded_row_bytes: usize,
}

/// Blocks until the GPU has finished all submitted work.
pub(super) fn wait_for_gpu(render_world: &World) -> io::Result<()> {
    let device = render_world.resource::<RenderDevice>();
    device.poll(PollType::wait_indefinitely()).map(drop).map_err(io::Error::other)
}

impl Readback {
    pub fn new(world: &mut World, size: UVec2) -> Self {
        let mut image =
            Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
        image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
        let target = world.resource_mut::<Assets<Image>>().add(image);
        let row_bytes = 4 * size.x as usize;
        let padded_row_bytes = RenderDevice::align_copy_bytes_per_row(row_bytes);
        let buffer = world.resource::<RenderDevice>().create_buffer(&BufferDescriptor {
            label: Some("video frame"),
            size: padded_row_bytes as u64 * u64::from(size.y),
            usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        Self { target, buffer, row_bytes, padded_row_bytes }
    }

    /// Copies the target to the CPU, as RGBA rows without padding.
    pub fn read(&self, render_world: &World) -> io::Result<Vec<u8>> {
        let image = render_world.resource::<RenderAssets<GpuImage>>().get(&self.target);
        let texture = &image
            .ok_or_else(|| io::Error::other("the graphics adapter refused a frame of this size"))?
            .texture;
        let layout = TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(self.padded_row_bytes as u32),
            rows_per_image: None,
        };
        let mut encoder =
            render_world.resource::<RenderDevice>().create_command_encoder(&default());
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            TexelCopyBufferInfo { buffer: &self.buffer, layout },
            texture.size(),
        );
        render_world.resource::<RenderQueue>().submit([encoder.finish()]);

        let (sender, mapped) = std::sync::mpsc::channel();
        self.buffer.slice(..).map_async(MapMode::Read, move |result| _ = sender.send(result));
        wait_for_gpu(render_world)?;
        mapped.recv().map_err(io::Error::other)?.map_err(io::Error::other)?;
        let rows = self
            .buffer
            .slice(..)
            .get_mapped_range()
            .chunks(self.padded_row_bytes)
            .map(|row| &row[..self.row_bytes])
            .collect::<Vec<_>>()
            .concat();
        self.buffer.unmap();
        Ok(rows)
    }
}
