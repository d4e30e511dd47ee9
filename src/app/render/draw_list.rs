//! [`DrawList`], a frame's quads as one vertex buffer and the draw calls that read it.

use std::ops::Range;

use bevy::{
    platform::collections::HashMap,
    prelude::*,
    render::{
        render_resource::{
            BindGroup, BufferUsages, CachedRenderPipelineId, RawBufferVec, TextureFormat,
        },
        renderer::{RenderDevice, RenderQueue},
        texture::GpuImage,
    },
};

use super::{
    pipelines::{Shading, Vertex},
    quad::{BallPaint, ClippedQuad, Paint, Quad, SoftShape},
};

/// A quad's two triangles. Its corners are top left, top right, bottom left and bottom right.
const QUAD_INDICES: [u32; 6] = [0, 1, 2, 2, 1, 3];
const QUAD_CORNERS: usize = 4;

/// All that one frame draws, from the back to the front.
#[derive(Resource)]
pub(super) struct DrawList {
    pub steps: Vec<DrawStep>,
    /// The opaque images that the frame begins with, each alone in its step.
    pub first_images: Vec<ClippedQuad>,
    /// How many of those are the backdrop's grounds. The others may be shaken copies of them.
    pub ground_count: usize,
    pub vertices: RawBufferVec<Vertex>,
    pub indices: RawBufferVec<u32>,
    pub bind_groups: HashMap<AssetId<Image>, BindGroup>,
}

impl Default for DrawList {
    fn default() -> Self {
        Self {
            steps: Vec::new(),
            first_images: Vec::new(),
            ground_count: 0,
            vertices: RawBufferVec::new(BufferUsages::VERTEX),
            indices: RawBufferVec::new(BufferUsages::INDEX),
            bind_groups: default(),
        }
    }
}

pub(super) enum DrawStep {
    Quads(Batch),
    /// Items of the UI's render phase that Bevy draws itself, such as gradients.
    BevyUi(Range<usize>),
}

/// Consecutive quads that one draw call can draw.
pub(super) struct Batch {
    shading: Shading,
    pub pipeline: CachedRenderPipelineId,
    pub image: AssetId<Image>,
    pub scissor: URect,
    pub indices: Range<u32>,
}

impl DrawList {
    pub fn clear(&mut self) {
        self.steps.clear();
        self.first_images.clear();
        self.vertices.clear();
        self.indices.clear();
        self.bind_groups.clear();
    }

    /// Adds a quad to the last batch, or to a new one with the pipeline that `specialize` gives.
    pub fn push_quad(
        &mut self,
        clipped: ClippedQuad,
        canvas_size: Vec2,
        texture: &GpuImage,
        specialize: impl FnOnce(Shading) -> CachedRenderPipelineId,
    ) {
        let ClippedQuad { quad, scissor } = clipped;
        let (image, image_size) = (quad.paint.image(), texture.size_2d().as_vec2());
        let is_undecoded = texture.texture.format() == TextureFormat::Rgba8Unorm;
        let shading = match shading(&quad) {
            Shading::Image if is_undecoded => Shading::UndecodedImage,
            shading => shading,
        };
        let (first_vertex, start) = (self.vertices.len() as u32, self.indices.len() as u32);
        self.vertices.extend([vertex(&quad, canvas_size, image_size); QUAD_CORNERS]);
        self.indices.extend(QUAD_INDICES.map(|corner| first_vertex + corner));
        let indices = start..self.indices.len() as u32;
        if shading == Shading::OpaqueImage && self.steps.len() == self.first_images.len() {
            self.first_images.push(clipped);
        }
        match self.steps.last_mut() {
            Some(DrawStep::Quads(batch))
                if (batch.shading, batch.image, batch.scissor) == (shading, image, scissor)
                    && shading != Shading::OpaqueImage =>
            {
                batch.indices.end = indices.end;
            }
            _ => {
                let batch =
                    Batch { shading, pipeline: specialize(shading), image, scissor, indices };
                self.steps.push(DrawStep::Quads(batch));
            }
        }
    }

    /// Adds the item of the UI's render phase that has this index.
    pub fn push_bevy_ui(&mut self, item: usize) {
        match self.steps.last_mut() {
            Some(DrawStep::BevyUi(items)) => items.end = item + 1,
            _ => self.steps.push(DrawStep::BevyUi(item..item + 1)),
        }
    }

    pub fn write_buffers(&mut self, device: &RenderDevice, queue: &RenderQueue) {
        self.vertices.write_buffer(device, queue);
        self.indices.write_buffer(device, queue);
    }
}

pub(super) fn shading(quad: &Quad) -> Shading {
    match quad.paint {
        Paint::Image { .. } => Shading::Image,
        Paint::OpaqueImage { .. } => Shading::OpaqueImage,
        Paint::Fill if quad.colour.is_fully_opaque() => Shading::OpaqueFill,
        Paint::Fill => Shading::Fill,
        Paint::Soft(SoftShape::Glow) => Shading::Glow,
        Paint::Soft(SoftShape::Line) => Shading::SoftLine,
        Paint::RoundedBox(_) => Shading::RoundedBox,
        Paint::Ball(ball) if ball.amber == 0.0 && ball.radiance == 0.0 => Shading::PlainBall,
        Paint::Ball(_) => Shading::Ball,
    }
}

/// Lays a quad out as the shaders read it: its corner and edges in clip space, its colour, its
/// texture coordinates, and up to four vectors that depend on its paint.
pub(super) fn vertex(quad: &Quad, canvas_size: Vec2, image_size: Vec2) -> Vertex {
    let pair = |first: Vec2, second: Vec2| vec4(first.x, first.y, second.x, second.y);
    let uv = |texels: Rect| pair(texels.min / image_size, texels.max / image_size);
    let to_clip = vec2(2.0, -2.0) / canvas_size;
    let corner = quad.placement.translation * to_clip + vec2(-1.0, 1.0);
    let edges = quad.placement.matrix2;
    let (uv, beside_corner, [first, second, third, fourth]) = match quad.paint {
        Paint::Image { texels, .. } | Paint::OpaqueImage { texels, .. } => {
            (texels.map_or(pair(Vec2::ZERO, Vec2::ONE), uv), Vec2::ZERO, [Vec4::ZERO; 4])
        }
        Paint::Fill => (Vec4::ZERO, Vec2::ZERO, [Vec4::ZERO; 4]),
        Paint::Soft(shape) => {
            (pair(shape.extent().min, shape.extent().max), Vec2::ZERO, [Vec4::ZERO; 4])
        }
        Paint::RoundedBox(shape) => (
            pair(shape.part.min, shape.part.max),
            shape.half_size,
            [shape.radii, shape.border, shape.sides, Vec4::ZERO],
        ),
        Paint::Ball(ball) => {
            let radius_pixels = edges.x_axis.length() / BallPaint::EXTENT.width();
            let vectors = [
                pair(BallPaint::EXTENT.min, BallPaint::EXTENT.max),
                ball.body.extend(ball.roll),
                ball.inlay.extend(ball.radiance),
                vec4(ball.amber, ball.shadow, 0.0, 0.0),
            ];
            (uv(ball.symbol), ball.heading * radius_pixels, vectors)
        }
    };
    let edges = pair(edges.x_axis * to_clip, edges.y_axis * to_clip);
    [pair(corner, beside_corner), edges, quad.colour.to_vec4(), uv, first, second, third, fourth]
        .map(Vec4::into)
}
