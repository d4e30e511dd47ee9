//! Gathers a frame's sprites and UI nodes, and fills the [`DrawList`] with those that must be drawn.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    render::{
        Extract, MainWorld, Render, RenderApp, RenderSystems,
        camera::ExtractedCamera,
        render_asset::RenderAssets,
        render_phase::ViewSortedRenderPhases,
        render_resource::{
            BindGroupEntries, PipelineCache, SpecializedRenderPipelines, TextureUsages,
        },
        renderer::{RenderDevice, RenderQueue},
        sync_world::MainEntityHashMap,
        texture::GpuImage,
        view::{ExtractedView, ViewTarget},
    },
    sprite_render::SpriteAssetEvents,
    ui_render::{ExtractedUiNodes, TransparentUi, UiCameraView},
};

use super::{
    backdrop::grounds_first,
    damage::{Damage, FrameTiles},
    draw_list::{DrawList, DrawStep},
    pipelines::{QuadPipeline, Shading},
    quad::{ClippedQuad, Quad, SpriteQuads, pixels_round},
    target::direct_output,
    ui_quads,
};

pub(super) fn plugin(app: &mut App) {
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    let prepare = (gather_quads, find_damage, fill_draw_list).chain();
    render_app
        .init_resource::<SpriteQuads>()
        .init_resource::<FrameQuads>()
        .init_resource::<GradientAreas>()
        .init_resource::<Damage>()
        .init_resource::<DrawList>()
        .add_systems(ExtractSchedule, (extract_sprites, extract_gradient_areas))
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
    /// How many of the first quads are the games', and not the UI's.
    sprite_count: usize,
    bevy_ui: Vec<BevyUiItem>,
}

/// An item of the UI's render phase that Bevy draws.
struct BevyUiItem {
    quads_behind: usize,
    /// The item's index in Bevy's render phase for the UI.
    index: usize,
    /// The pixels that the item may change, if they are known.
    area: Option<URect>,
}

/// The pixels of each UI node that has a gradient, as most buttons do.
#[derive(Resource, Default)]
struct GradientAreas(MainEntityHashMap<URect>);

fn extract_gradient_areas(
    nodes: Extract<Query<(Entity, &ComputedNode, &UiGlobalTransform), With<BackgroundGradient>>>,
    mut areas: ResMut<GradientAreas>,
) {
    areas.0.clear();
    for (entity, node, transform) in &nodes {
        let whole = Rect::from_center_size(Vec2::ZERO, node.size);
        areas.0.insert(entity.into(), pixels_round(**transform * Quad::covering(whole)));
    }
}

fn extract_sprites(mut main_world: ResMut<MainWorld>, mut sprites: ResMut<SpriteQuads>) {
    *sprites = std::mem::take(&mut *main_world.resource_mut::<SpriteQuads>());
}

/// Lists the sprites, and then the UI in the order in which Bevy has sorted it.
fn gather_quads(
    camera: Single<(&ExtractedCamera, &UiCameraView)>,
    views: Query<&ExtractedView>,
    (sprites, nodes, gradients): (Res<SpriteQuads>, Res<ExtractedUiNodes>, Res<GradientAreas>),
    mut ui_phases: ResMut<ViewSortedRenderPhases<TransparentUi>>,
    images: Res<RenderAssets<GpuImage>>,
    mut frame: ResMut<FrameQuads>,
) {
    let (camera, &UiCameraView(ui_view)) = *camera;
    let FrameQuads { size, quads, ground_count, sprite_count, bevy_ui } = &mut *frame;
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
    *sprite_count = quads.len();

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
            let area = gradients.0.get(&item.entity.1).copied();
            bevy_ui.push(BevyUiItem { quads_behind: quads.len(), index, area });
        }
    }
}

/// What a target texture holds from the last frame.
struct DrawnFrame {
    texture: wgpu::Texture,
    clear_colour: Color,
    tiles: FrameTiles,
}

/// Compares the frame with the last one, if it can be drawn in part: it goes into the same texture,
/// which the backdrop can be copied into, and the place of all that it holds is known.
fn find_damage(
    camera: Option<Single<(&ExtractedCamera, &ViewTarget)>>,
    (frame, clear_colour): (Res<FrameQuads>, Res<ClearColor>),
    (image_events, pipelines): (Res<SpriteAssetEvents>, Res<PipelineCache>),
    mut last: Local<Option<DrawnFrame>>,
    mut damage: ResMut<Damage>,
) {
    let is_comparable = frame.ground_count > 0 && pipelines.waiting_pipelines().next().is_none();
    let output = camera.as_deref().and_then(|&(camera, target)| direct_output(camera, target));
    let now = output
        .filter(|texture| is_comparable && texture.usage().contains(TextureUsages::COPY_DST))
        .and_then(|texture| {
            let unknown: Vec<_> = frame.bevy_ui.iter().map(|it| it.area).collect::<Option<_>>()?;
            let (sprites, ui) = frame.quads.split_at(frame.sprite_count);
            let tiles = FrameTiles::new(frame.size, sprites, ui, &unknown);
            Some(DrawnFrame { texture: texture.clone(), clear_colour: clear_colour.0, tiles })
        });
    let has_new_texels =
        image_events.images.iter().any(|it| matches!(it, AssetEvent::Modified { .. }));
    damage.0 = last.as_ref().zip(now.as_ref()).and_then(|(last, now)| {
        let is_alike = (&last.texture, last.clear_colour) == (&now.texture, now.clear_colour);
        (is_alike && !has_new_texels).then(|| now.tiles.damage_since(&last.tiles))?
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
    for (index, clipped) in frame.quads.iter().copied().enumerate() {
        while let Some(item) = bevy_ui.next_if(|item| item.quads_behind == index) {
            list.push_bevy_ui(item.index);
        }
        let Some(image) = images.get(clipped.quad.paint.image()) else { continue };
        let mut push = |part| {
            list.push_quad(part, frame.size.as_vec2(), image, |shading| {
                let mut specialize = |shading| {
                    specialized.specialize(&cache, &pipeline, (shading, view.target_format))
                };
                // Compiling this shader for the first power-up would stall a frame in mid-game.
                if shading == Shading::PlainBall {
                    specialize(Shading::Ball);
                }
                specialize(shading)
            });
        };
        // The backdrop is drawn whole, and copied in part.
        if index < frame.ground_count { push(clipped) } else { damage.for_each_part(clipped, push) }
    }
    bevy_ui.for_each(|item| list.push_bevy_ui(item.index));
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
