//! Follows whether the player is using this window, so that a game can pause when they leave it.

use std::time::Duration;

use bevy::{
    input::gamepad::GamepadConnectionEvent, picking::PickingSystems, prelude::*,
    window::WindowFocused,
};

use super::pointer::PointerState;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WindowFocus>()
        .add_systems(First, update_window_focus.in_set(PickingSystems::Input));
}

#[derive(Resource, Default)]
pub(crate) struct WindowFocus {
    /// Whether the window has the focus, or the pointer has moved in it since it lost the focus.
    pub is_player_present: bool,
    /// Whether the window lost the focus in this frame.
    pub was_lost: bool,
    /// Whether a gamepad was unplugged in the previous frame.
    lost_a_gamepad: bool,
    /// When the window gained the focus, in real time. The first click after that takes it.
    pub(super) gained_at: Option<Duration>,
    has_focus: bool,
}

impl WindowFocus {
    /// Whether the player has just lost control of the game: the window its focus, or a gamepad its
    /// connection.
    pub fn was_interrupted(&self) -> bool {
        self.was_lost || self.lost_a_gamepad
    }
}

fn update_window_focus(
    mut events: MessageReader<WindowFocused>,
    mut gamepads: MessageReader<GamepadConnectionEvent>,
    window: Single<&Window>,
    (pointer, time): (Res<PointerState>, Res<Time<Real>>),
    mut focus: ResMut<WindowFocus>,
) {
    focus.was_lost = false;
    focus.lost_a_gamepad = gamepads.read().filter(|event| event.disconnected()).count() > 0;
    for &WindowFocused { focused, .. } in events.read() {
        // A new window is told that it has no focus, though it never had it.
        focus.was_lost |= std::mem::replace(&mut focus.has_focus, focused) && !focused;
        focus.gained_at = focused.then(|| time.elapsed());
    }
    let is_pointing = (focus.is_player_present || pointer.has_moved) && !focus.was_lost;
    focus.is_player_present = window.focused || (is_pointing && pointer.pixel.is_some());
}

#[cfg(test)]
mod tests {
    use bevy::input::{InputPlugin, gamepad::GamepadConnection};

    use super::*;

    #[test]
    fn unplugging_a_gamepad_interrupts_the_player_once() {
        let mut app = App::new();
        app.add_plugins((InputPlugin, plugin)).add_message::<WindowFocused>();
        app.init_resource::<PointerState>().init_resource::<Time<Real>>();
        let pad = app.world_mut().spawn(Gamepad::default()).id();
        app.world_mut().spawn(Window::default());
        app.world_mut()
            .write_message(GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected));
        let frames = [(); 2].map(|()| {
            app.update();
            app.world().resource::<WindowFocus>().was_interrupted()
        });
        assert_eq!(frames, [true, false]);
    }
}
