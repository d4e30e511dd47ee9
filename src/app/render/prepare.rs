//! Gathers a frame's sprites and UI nodes, and fills the [`DrawList`] with those that must be drawn.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    render::{
        MainWorld, Render, RenderApp, RenderSystems,
        camera::ExtractedCamera,
        render_asset::RenderAssets,
        render_phase::ViewSortedRenderPhases,
        render_resource::{
            BindGroupEntries, PipelineCache, SpecializedRenderPipelines, TextureUsages,
        },
        renderer::{RenderDevice, RenderQueue},
        texture::GpuImage,
        view::{ExtractedView, ViewTarget},
    },
    sprite_render::SpriteAssetEvents,
    ui_render::{ExtractedUiNodes, TransparentUi, UiCameraView},
};

use super::{
    backdrop::grounds_first,
    damage::{self, Damage},
    draw_list::{DrawList, DrawStep},
    pipelines::QuadPipeline,
    quad::{ClippedQuad, SpriteQuads},
    target::direct_output,
    ui_quads,
};

pub(super) fn plugin(app: &mut App) {
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    let prepare = (gather_quads, find_damage, fill_draw_list).chain();
    render_app
        .init_resource::<SpriteQuads>()
        .init_resource::<FrameQuads>()
        .init_resource::<Damage>()
        .init_resource::<DrawList>()
        .add_systems(ExtractSchedule, extract_sprites)
        .add_systems(Render, prepare.in_set(RenderSystems::PrepareResources));
}

/// All that this frame shows, from the back to the front.
#[derive(Resource, Default)]
struct FrameQuads {
    /// The canvas's size.
    size: UVec2,
    quads: Vec<ClippedQuad>,
    /// How many of the first quads are grounds that the backdrop keeps.
    ground_count: usize,
    /// Each UI item that Bevy draws: how many quads lie behind it, and its index in the phase.
    bevy_ui: Vec<(usize, usize)>,
}

fn extract_sprites(mut main_world: ResMut<MainWorld>, mut sprites: ResMut<SpriteQuads>) {
    *sprites = std::mem::take(&mut *main_world.resource_mut::<SpriteQuads>());
}

/// Lists the sprites, and then the UI in the order in which Bevy has sorted it.
fn gather_quads(
    camera: Single<(&ExtractedCamera, &UiCameraView)>,
    views: Query<&ExtractedView>,
    (sprites, nodes): (Res<SpriteQuads>, Res<ExtractedUiNodes>),
    mut ui_phases: ResMut<ViewSortedRenderPhases<TransparentUi>>,
    images: Res<RenderAssets<GpuImage>>,
    mut frame: ResMut<FrameQuads>,
) {
    let (camera, &UiCameraView(ui_view)) = *camera;
    let FrameQuads { size, quads, ground_count, bevy_ui } = &mut *frame;
    *size = camera.physical_target_size.unwrap_or_default();
    quads.clear();
    bevy_ui.clear();
    let canvas = URect::from_corners(UVec2::ZERO, *size);
    let clip = |(quad, scissor): (_, URect)| {
        // After a resize, the texture may have its new size a frame before the games do, and wgpu
        // refuses a scissor that reaches outside the texture.
        let clipped = ClippedQuad { quad, scissor: scissor.intersect(canvas) };
        images.get(clipped.quad.paint.image()).map(|_| clipped)
    };

    let [grounds, shaken_grounds, rest] = grounds_first(&sprites.0);
    quads.extend(grounds.into_iter().filter_map(clip));
    *ground_count = quads.len();
    quads.extend(shaken_grounds.into_iter().chain(rest).filter_map(clip));

    let ui_view = views.get(ui_view).ok();
    let phase = ui_view.and_then(|view| ui_phases.get_mut(&view.retained_view_entity));
    let mut added = Vec::new();
    for (index, item) in phase.into_iter().flat_map(|phase| phase.items.values_mut()).enumerate() {
        let node = nodes.uinodes.get(item.index).filter(|node| node.render_entity == item.entity.0);
        if node.and_then(|node| ui_quads::add(node, &nodes.glyphs, &images, &mut added)).is_some() {
            // Bevy makes no vertices for an item whose node it cannot find.
            item.index = usize::MAX;
            quads.extend(added.drain(..).filter_map(|quad| clip((quad, canvas))));
        } else {
            bevy_ui.push((quads.len(), index));
        }
    }
}

/// What a target texture holds from the last frame.
struct DrawnFrame {
    texture: wgpu::Texture,
    clear_colour: Color,
    quads: Vec<ClippedQuad>,
}

/// Compares the frame with the last one, if it can be drawn in part: it goes into the same texture,
/// which the backdrop can be copied into, and it holds only quads that can be drawn.
fn find_damage(
    camera: Option<Single<(&ExtractedCamera, &ViewTarget)>>,
    (frame, clear_colour): (Res<FrameQuads>, Res<ClearColor>),
    (image_events, pipelines): (Res<SpriteAssetEvents>, Res<PipelineCache>),
    mut last: Local<Option<DrawnFrame>>,
    mut damage: ResMut<Damage>,
) {
    let is_comparable = frame.ground_count > 0
        && frame.bevy_ui.is_empty()
        && pipelines.waiting_pipelines().next().is_none();
    let output = camera.as_deref().and_then(|&(camera, target)| direct_output(camera, target));
    let now = output
        .filter(|texture| is_comparable && texture.usage().contains(TextureUsages::COPY_DST))
        .map(|texture| DrawnFrame {
            texture: texture.clone(),
            clear_colour: clear_colour.0,
            quads: frame.quads.clone(),
        });
    let has_new_texels =
        image_events.images.iter().any(|it| matches!(it, AssetEvent::Modified { .. }));
    damage.0 = last.as_ref().zip(now.as_ref()).and_then(|(last, now)| {
        let is_alike = (&last.texture, last.clear_colour) == (&now.texture, now.clear_colour);
        (is_alike && !has_new_texels).then(|| damage::between(&last.quads, &now.quads))
    });
    *last = now;
}

#[derive(SystemParam)]
struct Pipelines<'w> {
    quads: Res<'w, QuadPipeline>,
    specialized: ResMut<'w, SpecializedRenderPipelines<QuadPipeline>>,
    cache: Res<'w, PipelineCache>,
}

fn fill_draw_list(
    view: Single<&ExtractedView, With<ExtractedCamera>>,
    (frame, damage): (Res<FrameQuads>, Res<Damage>),
    Pipelines { quads: pipeline, mut specialized, cache }: Pipelines,
    (images, device, queue): (Res<RenderAssets<GpuImage>>, Res<RenderDevice>, Res<RenderQueue>),
    mut list: ResMut<DrawList>,
) {
    let list = &mut *list;
    list.clear();
    list.ground_count = frame.ground_count;
    let mut bevy_ui = frame.bevy_ui.iter().peekable();
    for (index, mut clipped) in frame.quads.iter().copied().enumerate() {
        while let Some(&(_, item)) = bevy_ui.next_if(|&&(behind, _)| behind == index) {
            list.push_bevy_ui(item);
        }
        // The backdrop is drawn whole, and copied in part.
        if let Some(damage) = damage.0.filter(|_| index >= frame.ground_count) {
            clipped.scissor = clipped.scissor.intersect(damage);
            if clipped.pixels().is_empty() {
                continue;
            }
        }
        let Some(image) = images.get(clipped.quad.paint.image()) else { continue };
        list.push_quad(clipped, frame.size.as_vec2(), image.size_2d().as_vec2(), |shading| {
            specialized.specialize(&cache, &pipeline, (shading, view.target_format))
        });
    }
    bevy_ui.for_each(|&(_, item)| list.push_bevy_ui(item));
    list.write_buffers(&device, &queue);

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
