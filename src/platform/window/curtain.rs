//! Lets a new board fade in.

use bevy::prelude::*;

use crate::{
    app::{Active, AppSystems},
    view::Scenery,
};

pub(super) fn plugin(app: &mut App) {
    let whole = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    };
    app.world_mut().spawn((Curtain, whole, BackgroundColor(Color::BLACK), GlobalZIndex(-1)));
    app.add_systems(Update, lift.in_set(AppSystems::Present));
}

#[derive(Component)]
struct Curtain;

fn lift(
    mut curtain: Single<&mut BackgroundColor, With<Curtain>>,
    scenery: Active<&Scenery>,
    time: Res<Time>,
) {
    let lifted = (curtain.0.alpha() - 4.0 * time.delta_secs()).max(0.0);
    let alpha = if scenery.is_ready() { lifted } else { 1.0 };
    curtain.set_if_neq(BackgroundColor(Color::BLACK.with_alpha(alpha)));
}
