//! The gate's two doors, which cover the window and then slide apart. They open on a new world, and
//! on the finale.

use bevy::prelude::*;

use crate::{
    app::canvas::Canvas,
    audio::SoundEffect,
    ui::widgets::{NodeAnimation, backdrop, fill_parent},
};

/// The shut gate. Each door shows one half of it.
pub(super) const SCENE: &str = "gate";
const SHUT_SECONDS: f32 = 0.7;
const OPENING_SECONDS: f32 = 1.9;
/// When the doors are far enough apart to show what is behind them.
pub(super) const AJAR_AFTER_SECONDS: f32 = SHUT_SECONDS + 0.7 * OPENING_SECONDS;

/// Spawns the doors as children of a menu's root.
pub(super) fn spawn_doors(root: &mut ChildSpawnerCommands, canvas: Canvas) {
    let door_width = canvas.size_in_units().x / 2.0;
    let opening =
        |distance| NodeAnimation::slide_away(distance, OPENING_SECONDS).after(SHUT_SECONDS);
    root.spawn((door(0.0), opening(-door_width)));
    root.spawn((door(50.0), opening(door_width).with_sound(SoundEffect::Rush)));
}

/// The half of the gate that begins `left` percent from the window's left edge.
fn door(left: f32) -> impl Bundle {
    let half = Node {
        left: percent(left),
        width: percent(50),
        overflow: Overflow::clip(),
        ..fill_parent()
    };
    let whole = Node { left: percent(-2.0 * left), width: percent(200), ..fill_parent() };
    (half, children![(whole, children![backdrop(SCENE)])])
}
