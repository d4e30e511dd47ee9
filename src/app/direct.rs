//! Drawing straight into the window or the video frame.
//!
//! Bevy draws into a texture and then copies that, which is a sixth of a software renderer's work.
//! With no post-processing, only a canvas that is stretched over its window needs the copy.

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        camera::ExtractedCamera,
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
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    let choose = choose.in_set(RenderSystems::PrepareViews).after(prepare_view_targets);
    render_app.add_systems(Render, choose).add_systems(Direct, draw.pipe(report));
}

/// It takes the place of Bevy's `Core2d`.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Direct;

fn choose(
    camera: Single<(&mut ExtractedCamera, &ViewTarget)>,
    mut views: Query<&mut ExtractedView>,
) {
    let (mut camera, target) = camera.into_inner();
    let Some((out, format)) = target.out_texture().zip(target.out_texture_view_format()) else {
        return;
    };
    if out.texture().size() == target.main_texture().size() {
        camera.schedule = Direct.intern();
        // The pipelines of the sprites and of the interface are made for their view's format.
        views.iter_mut().for_each(|mut view| view.target_format = format);
    }
}

fn draw(
    world: &World,
    view: ViewQuery<(&ExtractedView, &ViewTarget, &ViewDepthTexture, &UiCameraView)>,
    views: Query<&ExtractedView>,
    sprites: Res<ViewSortedRenderPhases<Transparent2d>>,
    nodes: Res<ViewSortedRenderPhases<TransparentUi>>,
    background: Res<ClearColor>,
    mut context: RenderContext,
) -> Result {
    let entity = view.entity();
    let (view, target, depth, &UiCameraView(interface)) = view.into_inner();
    // Sprites test a depth that none of them writes, so it stays 0 without being cleared.
    let depth = RenderPassDepthStencilAttachment {
        view: depth.view(),
        depth_ops: Some(Operations { load: LoadOp::Load, store: StoreOp::Store }),
        stencil_ops: None,
    };
    // Only the first one that is asked for clears.
    let colours = || [target.out_texture_color_attachment(Some(background.0.into()))];
    if let Some(sprites) = sprites.get(&view.retained_view_entity) {
        let pass = RenderPassDescriptor {
            color_attachments: &colours(),
            depth_stencil_attachment: Some(depth),
            ..default()
        };
        sprites.render(&mut context.begin_tracked_render_pass(pass), world, entity)?;
    }
    if let Some(nodes) = nodes.get(&views.get(interface)?.retained_view_entity) {
        let pass = RenderPassDescriptor { color_attachments: &colours(), ..default() };
        nodes.render(&mut context.begin_tracked_render_pass(pass), world, interface)?;
    }
    Ok(())
}

/// A frame that could not be drawn is no reason to end the game.
fn report(In(drawn): In<Result>) {
    if let Err(error) = drawn {
        error!("cannot draw a frame: {error}");
    }
}
