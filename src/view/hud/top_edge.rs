//! Keeps UI nodes that belong with the HUD at the top of a window that is taller than 16:9.

use bevy::prelude::*;

use crate::app::{
    AppSystems,
    canvas::{Canvas, SCREEN_SIZE},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lift_to_top_edge.in_set(AppSystems::Finish));
}

/// Moves a node that is laid out at the top of the 16:9 screen to the top of the window.
#[derive(Component)]
pub(crate) struct AtTopEdge;

/// The screen units between the top of a canvas and the top of the screen in its middle.
pub(super) fn room_above_screen(canvas: Canvas) -> f32 {
    ((canvas.size_in_units().y - SCREEN_SIZE.y) / 2.0).max(0.0)
}

fn lift_to_top_edge(canvas: Res<Canvas>, mut nodes: Query<&mut UiTransform, With<AtTopEdge>>) {
    let lift = px(-room_above_screen(*canvas));
    for transform in &mut nodes {
        transform.map_unchanged(|transform| &mut transform.translation.y).set_if_neq(lift);
    }
}
