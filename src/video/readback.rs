//! The offscreen texture that a video's frames are drawn into, and copying it back from the GPU.

use std::{
    io,
    sync::mpsc::{Receiver, Sender, channel},
};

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

/// A render target, with the buffers through which the CPU reads it.
pub(crate) struct Readback {
    pub target: Handle<Image>,
    size: UVec2,
    /// Buffers that have been read, and can take another frame.
    free_buffers: (Sender<Buffer>, Receiver<Buffer>),
}

/// A frame that the GPU may still be drawing. Another thread can wait for it, while the next frame is
/// worked out.
pub(crate) struct PendingPixels {
    device: RenderDevice,
    buffer: Buffer,
    submission: wgpu::SubmissionIndex,
    mapped: Receiver<Result<(), wgpu::BufferAsyncError>>,
    row_bytes: usize,
    free_buffers: Sender<Buffer>,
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
        Self { target, size, free_buffers: channel() }
    }

    /// Starts to copy the target to the CPU.
    pub fn start(&self, render_world: &World) -> io::Result<PendingPixels> {
        let image = render_world.resource::<RenderAssets<GpuImage>>().get(&self.target);
        let texture = &image
            .ok_or_else(|| io::Error::other("the graphics adapter refused a frame of this size"))?
            .texture;
        let device = render_world.resource::<RenderDevice>().clone();
        let row_bytes = 4 * self.size.x as usize;
        let stride = RenderDevice::align_copy_bytes_per_row(row_bytes) as u32;
        let buffer = self.free_buffers.1.try_recv().unwrap_or_else(|_| {
            device.create_buffer(&BufferDescriptor {
                label: Some("video frame"),
                size: u64::from(stride) * u64::from(self.size.y),
                usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
                mapped_at_creation: false,
            })
        });
        let layout =
            TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(stride), rows_per_image: None };
        let mut encoder = device.create_command_encoder(&default());
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            TexelCopyBufferInfo { buffer: &buffer, layout },
            texture.size(),
        );
        let submission = render_world.resource::<RenderQueue>().submit([encoder.finish()]);
        let (sender, mapped) = channel();
        buffer.slice(..).map_async(MapMode::Read, move |result| _ = sender.send(result));
        let free_buffers = self.free_buffers.0.clone();
        Ok(PendingPixels { device, buffer, submission, mapped, row_bytes, free_buffers })
    }
}

impl PendingPixels {
    /// Waits for the frame, and gives `read` its RGBA rows with their length, padding included.
    pub(super) fn read<T>(self, read: impl FnOnce(&[u8], usize) -> T) -> io::Result<T> {
        let this_frame = PollType::Wait { submission_index: Some(self.submission), timeout: None };
        self.device.poll(this_frame).map_err(io::Error::other)?;
        self.mapped.recv().map_err(io::Error::other)?.map_err(io::Error::other)?;
        let stride = RenderDevice::align_copy_bytes_per_row(self.row_bytes);
        let result = read(&self.buffer.slice(..).get_mapped_range(), stride);
        self.buffer.unmap();
        // After the last frame nobody wants the buffer.
        _ = self.free_buffers.send(self.buffer);
        Ok(result)
    }

    /// Waits for the frame, and returns its RGBA rows without padding.
    pub fn into_rgba(self) -> io::Result<Vec<u8>> {
        let row_bytes = self.row_bytes;
        self.read(|rgba, stride| {
            Vec::from_iter(rgba.chunks(stride).map(|row| &row[..row_bytes])).concat()
        })
    }
}
