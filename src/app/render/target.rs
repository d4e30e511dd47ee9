//! Chooses the texture that the camera draws into, by giving it one of two render schedules in
//! place of Bevy's `Core2d`.
//!
//! The game draws straight into the window or video frame. Bevy draws into a texture and then copies
//! that, which is a sixth of a software renderer's work. The copy is needed only when the canvas
//! (the pixels that the camera renders) is smaller than the window, and must be scaled up.

use bevy::{
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        camera::ExtractedCamera,
        view::{ExtractedView, ViewTarget, prepare_view_targets},
    },
};

pub(super) fn plugin(app: &mut App) {
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    let choose = choose_schedule.in_set(RenderSystems::PrepareViews).after(prepare_view_targets);
    render_app.add_systems(Render, choose);
}

/// The schedule for a canvas that has its window's size.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct DrawDirect;

/// The schedule for a canvas that is stretched over its window.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct DrawAndUpscale;

/// The window's or the video frame's texture, if this frame is drawn straight into it.
pub(super) fn direct_output<'a>(
    camera: &ExtractedCamera,
    target: &'a ViewTarget,
) -> Option<&'a wgpu::Texture> {
    let output = target.out_texture().filter(|_| camera.schedule == DrawDirect.intern());
    output.map(|view| view.texture())
}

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
        // The pipelines of the quads and of the UI are made for their view's format.
        views.iter_mut().for_each(|mut view| view.target_format = format);
    } else {
        camera.schedule = DrawAndUpscale.intern();
    }
}
