//! The camera's render schedule, which replaces Bevy's `Core2d` for two reasons.
//!
//! It clips each game's sprites to that game's viewport, so one camera serves any number of games.
//! It also draws straight into the window or video frame. Bevy draws into a texture and then copies
//! that, which is a sixth of a software renderer's work. The copy is needed only when the canvas
//! (the pixels that the camera renders) is smaller than the window, and must be scaled up.

use bevy::{
    core_pipeline::{core_2d::Transparent2d, upscaling::upscaling},
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        camera::ExtractedCamera,
        extract_resource::{ExtractResource, ExtractResourcePlugin},
        render_phase::ViewSortedRenderPhases,
        render_resource::{
            LoadOp, Operations, RenderPassDepthStencilAttachment, RenderPassDescriptor, StoreOp,
        },
        renderer::{RenderContext, ViewQuery},
        view::{ExtractedView, ViewDepthTexture, ViewTarget, prepare_view_targets},
    },
    ui_render::{TransparentUi, UiCameraView},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SpriteClips>().add_plugins(ExtractResourcePlugin::<SpriteClips>::default());
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    let choose = choose_schedule.in_set(RenderSystems::PrepareViews).after(prepare_view_targets);
    render_app
        .init_resource::<SpriteClips>()
        .add_systems(Render, choose)
        .add_systems(DrawDirect, draw_frame.pipe(log_error))
        .add_systems(DrawAndUpscale, (draw_frame.pipe(log_error), upscaling).chain());
}

/// The scissor rectangle of each game's sprites, from the back to the front.
#[derive(Resource, ExtractResource, Clone, Default)]
pub(crate) struct SpriteClips(pub Vec<SpriteClip>);

/// The scissor rectangle for the sprites whose `z` is from the previous clip's `z_end` to this one.
#[derive(Clone, Copy)]
pub(crate) struct SpriteClip {
    pub z_end: f32,
    /// In pixels of the canvas.
    pub pixels: URect,
}

/// The schedule for a canvas that has its window's size.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct DrawDirect;

/// The schedule for a canvas that is stretched over its window.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct DrawAndUpscale;

/// Picks the camera's schedule for this frame by comparing the canvas's size with its target's.
fn choose_schedule(
    camera: Single<(&mut ExtractedCamera, &ViewTarget)>,
    mut views: Query<&mut ExtractedView>,
) {
    let (mut camera, target) = camera.into_inner();
    let Some((output, format)) = target.out_texture().zip(target.out_texture_view_format()) else {
        return;
    };
    if output.texture().size() == target.main_texture().size() {
        camera.schedule = DrawDirect.intern();
        // The pipelines of the sprites and of the UI are made for their view's format.
        views.iter_mut().for_each(|mut view| view.target_format = format);
    } else {
        camera.schedule = DrawAndUpscale.intern();
    }
}

/// Draws the sprites, game by game, and then the UI.
fn draw_frame(
    world: &World,
    view: ViewQuery<(
        &ExtractedCamera,
        &ExtractedView,
        &ViewTarget,
        &ViewDepthTexture,
        &UiCameraView,
    )>,
    views: Query<&ExtractedView>,
    sprites: Res<ViewSortedRenderPhases<Transparent2d>>,
    nodes: Res<ViewSortedRenderPhases<TransparentUi>>,
    clips: Res<SpriteClips>,
    background: Res<ClearColor>,
    mut context: RenderContext,
) -> Result {
    let view_entity = view.entity();
    let (camera, view, target, depth, &UiCameraView(ui_view)) = view.into_inner();
    // Sprites test the depth buffer but never write it, so it stays 0 without being cleared.
    let depth = RenderPassDepthStencilAttachment {
        view: depth.view(),
        depth_ops: Some(Operations { load: LoadOp::Load, store: StoreOp::Store }),
        stencil_ops: None,
    };
    // Each pass asks for its attachment anew. Bevy clears the texture only for a frame's first
    // request, so the UI's pass keeps the sprites.
    let attachments = || {
        if camera.schedule == DrawDirect.intern() {
            [target.out_texture_color_attachment(Some(background.0.into()))]
        } else {
            [Some(target.get_color_attachment())]
        }
    };
    if let Some(sprites) = sprites.get(&view.retained_view_entity) {
        let color_attachments = attachments();
        let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
            color_attachments: &color_attachments,
            depth_stencil_attachment: Some(depth),
            ..default()
        });
        let size = target.main_texture().size();
        let mut start = 0;
        for clip in &clips.0 {
            let end = sprites.items.partition_point(|_, sprite| sprite.sort_key.0 < clip.z_end);
            // After a resize, the texture may have its new size a frame before the clips do, and
            // wgpu refuses a scissor that reaches outside the texture.
            let pixels = clip.pixels.intersect(URect::new(0, 0, size.width, size.height));
            pass.set_scissor_rect(pixels.min.x, pixels.min.y, pixels.width(), pixels.height());
            sprites.render_range(&mut pass, world, view_entity, start..end)?;
            start = end;
        }
    }
    if let Some(nodes) = nodes.get(&views.get(ui_view)?.retained_view_entity) {
        let pass = RenderPassDescriptor { color_attachments: &attachments(), ..default() };
        nodes.render(&mut context.begin_tracked_render_pass(pass), world, ui_view)?;
    }
    Ok(())
}

/// Logs an error of [`draw_frame`], because one lost frame is no reason to end the program.
fn log_error(In(drawn): In<Result>) {
    if let Err(error) = drawn {
        error!("cannot draw a frame: {error}");
    }
}
