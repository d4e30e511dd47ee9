//! [`ScreenLoading`] says whether the screen still lacks a picture, and lets the window keep its
//! last frame meanwhile.
//!
//! Bevy presents a frame only if something was drawn into it. So to hold the old picture is to draw
//! nothing, which also leaves a software renderer's share of the CPU to the missing pictures.

use bevy::{
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        camera::ExtractedCamera,
        extract_resource::{ExtractResource, ExtractResourcePlugin},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ScreenLoading>()
        .add_plugins(ExtractResourcePlugin::<ScreenLoading>::default());
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    let is_held = |loading: Res<ScreenLoading>| loading.is_frame_held;
    // The camera's usual schedule is chosen before `Queue`.
    render_app
        .init_resource::<ScreenLoading>()
        .init_schedule(DrawNothing)
        .add_systems(Render, skip_drawing.in_set(RenderSystems::Queue).run_if(is_held));
}

/// How far the window's pictures are. `ui::screen_change` writes it at the end of each frame.
#[derive(Resource, ExtractResource, Clone, Default)]
pub(crate) struct ScreenLoading {
    /// A picture of the current screen is missing, so the player does not see that screen yet.
    pub is_incomplete: bool,
    /// This frame is not drawn, and the window goes on showing the one before.
    pub is_frame_held: bool,
    /// Some picture is being rendered on another thread, perhaps for a later screen.
    pub is_baking: bool,
}

/// The camera's schedule for a held frame.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct DrawNothing;

fn skip_drawing(mut camera: Single<&mut ExtractedCamera>) {
    camera.schedule = DrawNothing.intern();
}
