//! Whether the player is at this window.

use std::time::Duration;

use bevy::{
    input::gamepad::GamepadConnectionEvent, picking::PickingSystems, prelude::*,
    window::WindowFocused,
};

use super::PointerState;

pub(super) fn plugin(app: &mut App) {
    let follow = follow.in_set(PickingSystems::Input);
    app.init_resource::<WindowFocus>().add_systems(First, follow);
}

#[derive(Resource, Default)]
pub(crate) struct WindowFocus {
    /// The window has the focus, or the pointer has moved in it since it lost that.
    pub is_at_window: bool,
    /// In this frame.
    pub was_lost: bool,
    /// In the last frame.
    lost_a_gamepad: bool,
    pub(super) gained_at: Option<Duration>,
    has_it: bool,
}

impl WindowFocus {
    /// The player has just been cut off from the game.
    pub fn was_interrupted(&self) -> bool {
        self.was_lost || self.lost_a_gamepad
    }
}

fn follow(
    mut events: MessageReader<WindowFocused>,
    mut gamepads: MessageReader<GamepadConnectionEvent>,
    window: Single<&Window>,
    (pointer, time): (Res<PointerState>, Res<Time<Real>>),
    mut focus: ResMut<WindowFocus>,
) {
    focus.was_lost = false;
    focus.lost_a_gamepad = gamepads.read().filter(|it| it.disconnected()).count() > 0;
    for &WindowFocused { focused, .. } in events.read() {
        // A new window is told that it has no focus, which is no loss.
        focus.was_lost |= std::mem::replace(&mut focus.has_it, focused) && !focused;
        focus.gained_at = focused.then(|| time.elapsed());
    }
    let stays = (focus.is_at_window || pointer.has_moved) && !focus.was_lost;
    focus.is_at_window = window.focused || (stays && pointer.pixel.is_some());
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
