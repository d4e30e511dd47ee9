//! The picture that the studio draws into, and its way back from the graphics adapter.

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

pub(super) struct Readback {
    pub target: Handle<Image>,
    buffer: Buffer,
    /// The bytes of a row, and the same in `buffer`, with its padding.
    row: usize,
    stride: usize,
}

/// Until the adapter has done all that it was given.
pub(super) fn wait(render_world: &World) -> io::Result<()> {
    let device = render_world.resource::<RenderDevice>();
    device.poll(PollType::wait_indefinitely()).map(drop).map_err(io::Error::other)
}

impl Readback {
    pub fn new(world: &mut World, size: UVec2) -> Self {
        let mut image =
            Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
        image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
        let target = world.resource_mut::<Assets<Image>>().add(image);
        let row = 4 * size.x as usize;
        let stride = RenderDevice::align_copy_bytes_per_row(row);
        let buffer = world.resource::<RenderDevice>().create_buffer(&BufferDescriptor {
            label: Some("video frame"),
            size: stride as u64 * u64::from(size.y),
            usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        Self { target, buffer, row, stride }
    }

    /// RGBA, row by row.
    pub fn read(&self, render_world: &World) -> io::Result<Vec<u8>> {
        let image = render_world.resource::<RenderAssets<GpuImage>>().get(&self.target);
        let texture = &image
            .ok_or_else(|| io::Error::other("the graphics adapter refused a frame of this size"))?
            .texture;
        let layout = TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(self.stride as u32),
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
        wait(render_world)?;
        mapped.recv().map_err(io::Error::other)?.map_err(io::Error::other)?;
        let rows = self
            .buffer
            .slice(..)
            .get_mapped_range()
            .chunks(self.stride)
            .map(|row| &row[..self.row])
            .collect::<Vec<_>>()
            .concat();
        self.buffer.unmap();
        Ok(rows)
    }
}
