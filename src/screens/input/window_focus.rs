//! Whether the player is at this window.

use std::time::Duration;

use bevy::{picking::PickingSystems, prelude::*, window::WindowFocused};

use super::PointerState;

pub(super) fn plugin(app: &mut App) {
    let follow = follow.in_set(PickingSystems::Input);
    app.init_resource::<WindowFocus>().add_systems(First, follow);
}

#[derive(Resource, Default)]
pub(in crate::screens) struct WindowFocus {
    /// The window has the focus, or the pointer has moved in it since it lost that.
    pub is_at_window: bool,
    /// In this frame.
    pub was_lost: bool,
    pub(super) gained_at: Option<Duration>,
    has_it: bool,
}

fn follow(
    mut events: MessageReader<WindowFocused>,
    window: Single<&Window>,
    (pointer, time): (Res<PointerState>, Res<Time<Real>>),
    mut focus: ResMut<WindowFocus>,
) {
    focus.was_lost = false;
    for &WindowFocused { focused, .. } in events.read() {
        // A new window is told that it has no focus, which is no loss.
        focus.was_lost |= std::mem::replace(&mut focus.has_it, focused) && !focused;
        focus.gained_at = focused.then(|| time.elapsed());
    }
    let stays = (focus.is_at_window || pointer.has_moved) && !focus.was_lost;
    focus.is_at_window = window.focused || (stays && pointer.pixel.is_some());
}
