//! Turns a frame's quads into one instance buffer, and a list of the draw calls that read it.

use std::ops::Range;

use bevy::{
    platform::collections::HashMap,
    prelude::*,
    render::{
        MainWorld, Render, RenderApp, RenderSystems,
        camera::ExtractedCamera,
        render_asset::RenderAssets,
        render_phase::ViewSortedRenderPhases,
        render_resource::{
            BindGroup, BindGroupEntries, BufferUsages, CachedRenderPipelineId, PipelineCache,
            RawBufferVec, SpecializedRenderPipelines,
        },
        renderer::{RenderDevice, RenderQueue},
        texture::GpuImage,
        view::ExtractedView,
    },
    ui_render::{ExtractedUiNodes, TransparentUi, UiCameraView},
};

use super::{
    pipelines::{INSTANCE_ATTRIBUTES, Instance, QuadPipeline, Shading},
    quad::{BallPaint, GameQuads, Paint, Quad, SpriteQuads},
    ui_quads,
};

pub(super) fn plugin(app: &mut App) {
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    render_app
        .init_resource::<SpriteQuads>()
        .init_resource::<DrawList>()
        .add_systems(ExtractSchedule, extract_sprites)
        .add_systems(Render, prepare_draw_list.in_set(RenderSystems::PrepareResources));
}

/// All that one frame draws, from the back to the front.
#[derive(Resource)]
pub(super) struct DrawList {
    pub steps: Vec<DrawStep>,
    /// The first quad and its scissor rectangle, if it is an opaque image. It is alone in the first
    /// step.
    pub backdrop: Option<(Quad, URect)>,
    pub instances: RawBufferVec<[f32; 4]>,
    pub bind_groups: HashMap<AssetId<Image>, BindGroup>,
}

impl Default for DrawList {
    fn default() -> Self {
        let instances = RawBufferVec::new(BufferUsages::VERTEX);
        Self { steps: Vec::new(), backdrop: None, instances, bind_groups: default() }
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
    pub instances: Range<u32>,
}

impl DrawList {
    /// Adds a quad to the last batch, or to a new one with the pipeline that `specialize` gives.
    fn push_quad(
        &mut self,
        quad: &Quad,
        scissor: URect,
        canvas_size: Vec2,
        images: &RenderAssets<GpuImage>,
        specialize: &mut impl FnMut(Shading) -> CachedRenderPipelineId,
    ) {
        let (shading, image) = match quad.paint {
            Paint::Image { image, .. } => (Shading::Image, image),
            Paint::OpaqueImage { image, .. } => (Shading::OpaqueImage, image),
            Paint::Fill => (Shading::Fill, default()),
            Paint::RoundedBox(_) => (Shading::RoundedBox, default()),
            Paint::Ball(ball) => (Shading::Ball, ball.symbols),
        };
        let Some(gpu_image) = images.get(image) else { return };
        let index = (self.instances.len() / INSTANCE_ATTRIBUTES) as u32;
        self.instances.extend(instance(quad, canvas_size, gpu_image.size_2d().as_vec2()));
        if shading == Shading::OpaqueImage && self.steps.is_empty() {
            self.backdrop = Some((*quad, scissor));
        }
        match self.steps.last_mut() {
            Some(DrawStep::Quads(batch))
                if (batch.shading, batch.image, batch.scissor) == (shading, image, scissor)
                    && shading != Shading::OpaqueImage =>
            {
                batch.instances.end += 1;
            }
            _ => {
                let (pipeline, instances) = (specialize(shading), index..index + 1);
                let batch = Batch { shading, pipeline, image, scissor, instances };
                self.steps.push(DrawStep::Quads(batch));
            }
        }
    }

    fn push_bevy_ui(&mut self, item: usize) {
        match self.steps.last_mut() {
            Some(DrawStep::BevyUi(items)) => items.end = item + 1,
            _ => self.steps.push(DrawStep::BevyUi(item..item + 1)),
        }
    }
}

/// Lays a quad out as the shaders read it: its corner and edges in clip space, its colour, its
/// texture coordinates, and up to four vectors that depend on its paint.
fn instance(quad: &Quad, canvas_size: Vec2, image_size: Vec2) -> Instance {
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

fn extract_sprites(mut main_world: ResMut<MainWorld>, mut sprites: ResMut<SpriteQuads>) {
    *sprites = std::mem::take(&mut *main_world.resource_mut::<SpriteQuads>());
}

/// Lists the sprites, and then the UI in the order in which Bevy has sorted it.
fn prepare_draw_list(
    camera: Single<(&ExtractedCamera, &ExtractedView, &UiCameraView)>,
    views: Query<&ExtractedView>,
    (sprites, nodes): (Res<SpriteQuads>, Res<ExtractedUiNodes>),
    mut ui_phases: ResMut<ViewSortedRenderPhases<TransparentUi>>,
    (pipeline, cache): (Res<QuadPipeline>, Res<PipelineCache>),
    mut pipelines: ResMut<SpecializedRenderPipelines<QuadPipeline>>,
    (images, device, queue): (Res<RenderAssets<GpuImage>>, Res<RenderDevice>, Res<RenderQueue>),
    mut list: ResMut<DrawList>,
) {
    let (camera, view, &UiCameraView(ui_view)) = *camera;
    let list = &mut *list;
    list.steps.clear();
    list.instances.clear();
    list.bind_groups.clear();
    list.backdrop = None;
    let Some(size) = camera.physical_target_size else { return };
    let canvas = URect::from_corners(UVec2::ZERO, size);
    let mut specialize =
        |shading| pipelines.specialize(&cache, &pipeline, (shading, view.target_format));

    for GameQuads { scissor, quads, .. } in &sprites.0 {
        // After a resize, the texture may have its new size a frame before the games do, and wgpu
        // refuses a scissor that reaches outside the texture.
        let scissor = scissor.intersect(canvas);
        for quad in quads {
            list.push_quad(quad, scissor, size.as_vec2(), &images, &mut specialize);
        }
    }

    let ui_view = views.get(ui_view).ok();
    let phase = ui_view.and_then(|view| ui_phases.get_mut(&view.retained_view_entity));
    let mut quads = Vec::new();
    for (index, item) in phase.into_iter().flat_map(|phase| phase.items.values_mut()).enumerate() {
        let node = nodes.uinodes.get(item.index).filter(|node| node.render_entity == item.entity.0);
        if node.and_then(|node| ui_quads::add(node, &nodes.glyphs, &images, &mut quads)).is_none() {
            list.push_bevy_ui(index);
            continue;
        }
        // Bevy makes no vertices for an item whose node it cannot find.
        item.index = usize::MAX;
        for quad in quads.drain(..) {
            list.push_quad(&quad, canvas, size.as_vec2(), &images, &mut specialize);
        }
    }

    list.instances.write_buffer(&device, &queue);
    let layout = cache.get_bind_group_layout(&pipeline.image_layout);
    for step in &list.steps {
        if let DrawStep::Quads(batch) = step
            && let Some(image) = images.get(batch.image)
        {
            list.bind_groups.entry(batch.image).or_insert_with(|| {
                let entries = BindGroupEntries::sequential((&image.texture_view, &image.sampler));
                device.create_bind_group("quad image", &layout, &entries)
            });
        }
    }
}
