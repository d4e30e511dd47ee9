//! The render pipelines of the quads: one for each [`Shading`] and each format of render target.

use bevy::{
    mesh::VertexBufferLayout,
    prelude::*,
    render::{
        RenderApp,
        render_resource::{
            BindGroupLayoutDescriptor, BindGroupLayoutEntries, BlendState, ColorTargetState,
            ColorWrites, FragmentState, RenderPipelineDescriptor, SamplerBindingType, ShaderStages,
            SpecializedRenderPipeline, SpecializedRenderPipelines, TextureFormat,
            TextureSampleType, VertexFormat, VertexState, VertexStepMode,
            binding_types::{sampler, texture_2d},
        },
    },
};

use crate::assets;

/// The attributes of a vertex, as `Quad` in the shaders declares them. A quad's four vertices are
/// alike. They are not one instance, because llvmpipe takes eight times as long to begin such a draw.
pub(super) type Vertex = [[f32; 4]; VERTEX_ATTRIBUTES];
const VERTEX_ATTRIBUTES: usize = 8;

pub(super) fn plugin(app: &mut App) {
    if app.get_sub_app(RenderApp).is_none() {
        return;
    }
    let entries = BindGroupLayoutEntries::sequential(
        ShaderStages::FRAGMENT,
        (
            texture_2d(TextureSampleType::Float { filterable: true }),
            sampler(SamplerBindingType::Filtering),
        ),
    );
    let pipeline = QuadPipeline {
        image_layout: BindGroupLayoutDescriptor::new("quad image", &entries),
        quad_shader: assets::preload(app, "shaders/quad.wgsl"),
        ball_shader: assets::preload(app, "shaders/ball.wgsl"),
    };
    app.sub_app_mut(RenderApp)
        .insert_resource(pipeline)
        .init_resource::<SpecializedRenderPipelines<QuadPipeline>>();
}

/// A fragment shader with its way of blending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Shading {
    Image,
    /// An image whose format leaves it to the shader to decode its colours from sRGB.
    UndecodedImage,
    OpaqueImage,
    Fill,
    OpaqueFill,
    Glow,
    SoftLine,
    RoundedBox,
    Ball,
    /// A ball without amber or radiance.
    PlainBall,
}

#[derive(Resource)]
pub(super) struct QuadPipeline {
    pub image_layout: BindGroupLayoutDescriptor,
    quad_shader: Handle<Shader>,
    ball_shader: Handle<Shader>,
}

impl SpecializedRenderPipeline for QuadPipeline {
    type Key = (Shading, TextureFormat);

    fn specialize(&self, (shading, format): Self::Key) -> RenderPipelineDescriptor {
        let (quad, ball) = (&self.quad_shader, &self.ball_shader);
        let straight = Some(BlendState::ALPHA_BLENDING);
        let premultiplied = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let (shader, vertex, fragment, blend) = match shading {
            Shading::Image => (quad, "vertex", "image", straight),
            Shading::UndecodedImage => (quad, "vertex", "undecoded_image", straight),
            Shading::OpaqueImage => (quad, "vertex", "opaque_image", None),
            Shading::Fill => (quad, "vertex", "fill", straight),
            Shading::OpaqueFill => (quad, "vertex", "fill", None),
            Shading::Glow => (quad, "vertex", "glow", straight),
            Shading::SoftLine => (quad, "vertex", "soft_line", straight),
            Shading::RoundedBox => (quad, "box_vertex", "rounded_box", straight),
            Shading::Ball => (ball, "vertex", "any_ball", premultiplied),
            Shading::PlainBall => (ball, "vertex", "plain_ball", premultiplied),
        };
        let attributes = [VertexFormat::Float32x4; VERTEX_ATTRIBUTES];
        RenderPipelineDescriptor {
            label: Some(format!("{shading:?} quads").into()),
            layout: vec![self.image_layout.clone()],
            vertex: VertexState {
                shader: shader.clone(),
                entry_point: Some(vertex.into()),
                buffers: vec![VertexBufferLayout::from_vertex_formats(
                    VertexStepMode::Vertex,
                    attributes,
                )],
                ..default()
            },
            fragment: Some(FragmentState {
                shader: shader.clone(),
                entry_point: Some(fragment.into()),
                targets: vec![Some(ColorTargetState {
                    format,
                    blend,
                    write_mask: ColorWrites::ALL,
                })],
                ..default()
            }),
            ..default()
        }
    }
}
