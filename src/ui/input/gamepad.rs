//! Reads the gamepads into actions, and repeats a direction while it is held.

use bevy::prelude::*;

use super::{
    action::{Actions, DeviceActions, InputDevice},
    bindings::{self, Binding},
    context::InputContext,
};

/// A stick that is tilted less than this share of its range counts as centred.
const DEAD_ZONE: f32 = 0.45;
const REPEAT_DELAY_SECONDS: f32 = 0.35;
const REPEAT_INTERVAL_SECONDS: f32 = 0.07;
const DPAD: [GamepadButton; 4] = {
    use GamepadButton::*;
    [DPadLeft, DPadRight, DPadUp, DPadDown]
};

/// The direction in which the stick or the D-pad is held.
#[derive(Default)]
pub(super) struct HeldDirection {
    button: Option<GamepadButton>,
    seconds_to_repeat: f32,
}

/// Adds every gamepad's presses, stick and turning to [`Actions`]. The sticks and D-pads are summed
/// into one direction, which acts as that D-pad button and repeats while it is held.
pub(super) fn read_gamepads(
    pads: Query<(Entity, &Gamepad)>,
    window: Single<&Window>,
    (context, time): (Res<InputContext>, Res<Time<Real>>),
    mut held: Local<HeldDirection>,
    (mut actions, mut by_device): (ResMut<Actions>, ResMut<DeviceActions>),
) {
    let action = |button| context.action(Binding::Pad(button));
    let mut tilt = Vec2::ZERO;
    // The system reports gamepads even while another program has the focus.
    for (entity, pad) in pads.iter().filter(|_| window.focused) {
        // A held D-pad button is handled after the loop. One tapped within a frame is not held.
        let is_single_press =
            |button: &GamepadButton| !DPAD.contains(button) || !pad.pressed(*button);
        let buttons = pad.get_just_pressed().copied().filter(is_single_press);
        let [stick, dpad] = [pad.left_stick(), pad.dpad()].map(|axes| axes * vec2(1.0, -1.0));
        let stick = (stick.length() > DEAD_ZONE).then_some(stick);
        let turn = bindings::turn_direction(
            |binding| matches!(binding, Binding::Pad(button) if pad.pressed(button)),
        );
        let own = Actions { pressed: buttons.filter_map(action).collect(), turn, stick };
        actions.add(&own);
        by_device.0.push((InputDevice::Gamepad(entity), own));
        tilt += dpad + stick.unwrap_or_default();
    }
    let direction = match tilt {
        Vec2::ZERO => None,
        _ if tilt.x.abs() > tilt.y.abs() => Some(DPAD[usize::from(tilt.x > 0.0)]),
        _ => Some(DPAD[2 + usize::from(tilt.y > 0.0)]),
    };
    let is_new = std::mem::replace(&mut held.button, direction) != direction;
    held.seconds_to_repeat -= time.delta_secs();
    if is_new || held.seconds_to_repeat <= 0.0 {
        actions.pressed.extend(direction.and_then(action));
        held.seconds_to_repeat =
            if is_new { REPEAT_DELAY_SECONDS } else { REPEAT_INTERVAL_SECONDS };
    }
}

#[cfg(test)]
mod tests {
    use bevy::ecs::system::RunSystemOnce;

    use super::*;
    use crate::ui::input::Action::{self, *};

    fn read_one_frame(
        pad: Gamepad,
        context: InputContext,
        focused: bool,
    ) -> (Option<Vec2>, Vec<Action>) {
        let mut world = World::new();
        world.spawn(pad);
        world.spawn(Window { focused, ..default() });
        world.insert_resource(context);
        world.init_resource::<Actions>();
        world.init_resource::<DeviceActions>();
        world.init_resource::<Time<Real>>();
        world.run_system_once(read_gamepads).unwrap();
        let actions = world.remove_resource::<Actions>().unwrap();
        (actions.stick, actions.pressed)
    }

    fn left_and_south() -> Gamepad {
        let mut pad = Gamepad::default();
        pad.analog_mut().set(GamepadAxis::LeftStickX, -1.0);
        pad.digital_mut().press(GamepadButton::South);
        pad
    }

    fn actions(context: InputContext) -> (Option<Vec2>, Vec<Action>) {
        read_one_frame(left_and_south(), context, true)
    }

    #[test]
    fn a_gamepad_does_nothing_while_another_program_has_the_focus() {
        assert_eq!(read_one_frame(left_and_south(), InputContext::Menu, false), (None, vec![]));
    }

    #[test]
    fn a_tap_within_one_idle_frame_counts_once() {
        for (button, action) in
            [(GamepadButton::DPadDown, Navigate(IVec2::Y)), (GamepadButton::South, Confirm)]
        {
            let mut pad = Gamepad::default();
            pad.digital_mut().press(button);
            pad.digital_mut().release(button);
            assert_eq!(read_one_frame(pad, InputContext::Menu, true).1, [action]);
        }
    }

    #[test]
    fn a_gamepad_aims_chooses_moves_the_focus_and_fires() {
        assert_eq!(actions(InputContext::Arcade), (Some(Vec2::NEG_X), vec![Fire]));
        assert_eq!(actions(InputContext::Turns).1, [Fire, MoveCell(-1)]);
        assert_eq!(actions(InputContext::Menu).1, [Confirm, Navigate(IVec2::NEG_X)]);
    }
}
