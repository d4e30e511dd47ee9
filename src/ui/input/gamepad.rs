//! From a gamepad to actions.

use bevy::prelude::*;

use super::{
    Actions, InputContext,
    bindings::{self, Binding},
};

const DEAD_ZONE: f32 = 0.45;
const REPEAT_AFTER: f32 = 0.35;
const REPEAT_EVERY: f32 = 0.07;
const CROSS: [GamepadButton; 4] = {
    use GamepadButton::*;
    [DPadLeft, DPadRight, DPadUp, DPadDown]
};

/// The way that the stick or the cross is held, and the seconds until it repeats.
#[derive(Default)]
pub(super) struct Held(Option<GamepadButton>, f32);

pub(super) fn read(
    pads: Query<&Gamepad>,
    window: Single<&Window>,
    (context, time): (Res<InputContext>, Res<Time<Real>>),
    mut held: Local<Held>,
    mut actions: ResMut<Actions>,
) {
    let action = |button| context.action(Binding::Pad(button));
    let mut lean = Vec2::ZERO;
    // Gamepads are read whichever program the player is in.
    for pad in pads.iter().filter(|_| window.focused) {
        // The cross is read below, but for a tap that is over before its frame begins.
        let is_read_here =
            |button: &GamepadButton| !CROSS.contains(button) || !pad.pressed(*button);
        let buttons = pad.get_just_pressed().copied().filter(is_read_here);
        actions.pressed.extend(buttons.filter_map(action));
        let [stick, cross] = [pad.left_stick(), pad.dpad()].map(|axes| axes * vec2(1.0, -1.0));
        let stick = (stick.length() > DEAD_ZONE).then_some(stick);
        actions.stick = actions.stick.or(stick);
        actions.turn +=
            bindings::turn(|it| matches!(it, Binding::Pad(button) if pad.pressed(button)));
        lean += cross + stick.unwrap_or_default();
    }
    let way = match lean {
        Vec2::ZERO => None,
        _ if lean.x.abs() > lean.y.abs() => Some(CROSS[usize::from(lean.x > 0.0)]),
        _ => Some(CROSS[2 + usize::from(lean.y > 0.0)]),
    };
    let Held(last, due) = &mut *held;
    let is_new = std::mem::replace(last, way) != way;
    *due -= time.delta_secs();
    if is_new || *due <= 0.0 {
        actions.pressed.extend(way.and_then(action));
        *due = if is_new { REPEAT_AFTER } else { REPEAT_EVERY };
    }
}

#[cfg(test)]
mod tests {
    use bevy::ecs::system::RunSystemOnce;

    use super::*;
    use crate::ui::input::Action::{self, *};

    fn actions_of(
        pad: Gamepad,
        context: InputContext,
        focused: bool,
    ) -> (Option<Vec2>, Vec<Action>) {
        let mut world = World::new();
        world.spawn(pad);
        world.spawn(Window { focused, ..default() });
        world.insert_resource(context);
        world.init_resource::<Actions>();
        world.init_resource::<Time<Real>>();
        world.run_system_once(read).unwrap();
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
        actions_of(left_and_south(), context, true)
    }

    #[test]
    fn it_does_nothing_while_another_program_has_the_focus() {
        assert_eq!(actions_of(left_and_south(), InputContext::Menu, false), (None, vec![]));
    }

    #[test]
    fn a_tap_within_one_idle_frame_counts_once() {
        for (button, action) in
            [(GamepadButton::DPadDown, Navigate(IVec2::Y)), (GamepadButton::South, Confirm)]
        {
            let mut pad = Gamepad::default();
            pad.digital_mut().press(button);
            pad.digital_mut().release(button);
            assert_eq!(actions_of(pad, InputContext::Menu, true).1, [action]);
        }
    }

    #[test]
    fn a_gamepad_aims_chooses_moves_the_focus_and_fires() {
        assert_eq!(actions(InputContext::Arcade), (Some(Vec2::NEG_X), vec![Fire]));
        assert_eq!(actions(InputContext::Turns).1, [Fire, MoveCell(-1)]);
        assert_eq!(actions(InputContext::Menu).1, [Confirm, Navigate(IVec2::NEG_X)]);
    }
}
