//! Covers the game in black until its scenery is ready to draw, and then fades it in.
//!
//! The scenery is the level's ground and sprite atlas, which are rendered on another thread.

use bevy::prelude::*;

use crate::{
    app::{Active, AppSystems},
    view::Scenery,
};

const FADE_SECONDS: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    let whole_window = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    };
    let cover = (BlackCover, whole_window, BackgroundColor(Color::BLACK), GlobalZIndex(-1));
    app.world_mut().spawn(cover);
    app.add_systems(Update, update_cover.in_set(AppSystems::Present));
}

/// The node that lies over the game's sprites, and under the HUD and the menus.
#[derive(Component)]
struct BlackCover;

fn update_cover(
    mut cover: Single<&mut BackgroundColor, With<BlackCover>>,
    scenery: Active<&Scenery>,
    time: Res<Time>,
) {
    let faded = (cover.0.alpha() - time.delta_secs() / FADE_SECONDS).max(0.0);
    let alpha = if scenery.is_ready() { faded } else { 1.0 };
    cover.set_if_neq(BackgroundColor(Color::BLACK.with_alpha(alpha)));
}
