//! Reads the keyboard. A key with a binding becomes an action, and in a text field any other key
//! becomes an edit of the text.

use std::collections::VecDeque;

use bevy::{
    input::keyboard::KeyboardInput, platform::collections::HashSet, prelude::*, window::WindowEvent,
};

use super::{
    action::{Action, Actions, DeviceActions, InputDevice},
    bindings::{self, Binding},
    context::InputContext,
    modifiers::{HeldModifiers, Modifiers, shortcut_character},
    text_editing::{KeyConventions, TextEdits, edit_for_key, edits_for_ime},
};
use crate::platform::window::IdleTimer;

#[derive(Default)]
pub(super) struct KeyboardState {
    modifiers: HeldModifiers,
    /// The keys that are down and act by their position, not as a letter or with a modifier.
    held_keys: HashSet<KeyCode>,
    /// Events that wait for the next frame.
    unread: VecDeque<WindowEvent>,
}

impl KeyboardState {
    /// Reads the unread events into `actions` and `edits`.
    ///
    /// In a text field it stops after an action or a click, which may save the text or move the
    /// focus. What was typed after that must not reach the field first.
    fn read_events(&mut self, context: InputContext, actions: &mut Actions, edits: &mut TextEdits) {
        let is_typing = context == InputContext::Typing;
        while let Some(event) = self.unread.pop_front() {
            let may_leave_field = match event {
                WindowEvent::KeyboardInput(key) => {
                    let modifiers = self.modifiers.update(&key);
                    let action = self.action_for(&key, modifiers, context);
                    if is_typing && action.is_none() && key.state.is_pressed() {
                        edits.0.extend(edit_for_key(&key, modifiers, KeyConventions::NATIVE));
                    }
                    actions.pressed.extend(action);
                    action.is_some()
                }
                WindowEvent::Ime(event) if is_typing => {
                    edits.0.extend(edits_for_ime(&event));
                    false
                }
                // The release of Alt in Alt+Tab goes to another window.
                WindowEvent::WindowFocused(_) => {
                    (self.modifiers, self.held_keys) = default();
                    false
                }
                WindowEvent::MouseButtonInput(_) => true,
                _ => false,
            };
            if is_typing && may_leave_field {
                break;
            }
        }
        actions.turn = bindings::turn_direction(
            |binding| matches!(binding, Binding::Key(key) if self.held_keys.contains(&key)),
        );
    }

    /// The action that a key event triggers. A key with Ctrl or Alt never acts as the bare key.
    fn action_for(
        &mut self,
        key: &KeyboardInput,
        modifiers: Modifiers,
        context: InputContext,
    ) -> Option<Action> {
        if !key.state.is_pressed() {
            self.held_keys.remove(&key.key_code);
            return None;
        }
        let character = shortcut_character(key);
        let (bare_key, with_alt) = (Binding::Key(key.key_code), Binding::Alt(key.key_code));
        let candidates = match (modifiers.command, modifiers.alt) {
            // AltGr types further characters, and with any other key it acts as Alt.
            (false, false) if modifiers.alt_gr => [character.map(Binding::Char), Some(with_alt)],
            (false, false) => [character.map(Binding::Char), Some(bare_key)],
            (true, false) => [character.map(Binding::Ctrl), None],
            (false, true) => [Some(with_alt), None],
            (true, true) => [None, None],
        };
        let mut candidates = candidates.into_iter().flatten();
        let binding =
            candidates.find(|&binding| binding == bare_key || context.action(binding).is_some())?;
        if binding == bare_key {
            self.held_keys.insert(key.key_code);
        }
        context.action(binding).filter(|action| !key.repeat || action.repeats_while_held())
    }
}

/// Queues this frame's window events and reads them. If some have to wait, it keeps the window from
/// going idle, so that there is a next frame to read them in.
pub(super) fn read_keyboard(
    mut events: MessageReader<WindowEvent>,
    context: Res<InputContext>,
    mut keyboard: Local<KeyboardState>,
    (mut actions, mut by_device): (ResMut<Actions>, ResMut<DeviceActions>),
    mut edits: ResMut<TextEdits>,
    mut idle_timer: ResMut<IdleTimer>,
) {
    keyboard.unread.extend(events.read().cloned());
    let mut own = Actions::default();
    keyboard.read_events(*context, &mut own, &mut edits);
    actions.add(&own);
    by_device.0.push((InputDevice::Keyboard, own));
    if !keyboard.unread.is_empty() {
        idle_timer.reset();
    }
}

#[cfg(test)]
mod tests {
    use bevy::{
        input::{ButtonState, keyboard::Key},
        text::TextEdit,
    };

    use super::*;

    type TestKey = (KeyCode, Key);

    const CTRL: TestKey = (KeyCode::ControlLeft, Key::Control);

    fn letter(position: KeyCode, typed: &str) -> TestKey {
        (position, Key::Character(typed.into()))
    }

    fn event((key_code, logical_key): TestKey, state: ButtonState) -> WindowEvent {
        let text = if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
        let window = Entity::PLACEHOLDER;
        KeyboardInput { key_code, logical_key, state, text, repeat: false, window }.into()
    }

    fn read_frame(keyboard: &mut KeyboardState, context: InputContext) -> (Actions, Vec<TextEdit>) {
        let (mut actions, mut edits) = (Actions::default(), TextEdits::default());
        keyboard.read_events(context, &mut actions, &mut edits);
        (actions, edits.0)
    }

    /// The last action and the turn of the shooter after these keys are pressed and held.
    fn hold(context: InputContext, keys: &[TestKey]) -> (Option<Action>, f32) {
        let unread = keys.iter().map(|key| event(key.clone(), ButtonState::Pressed)).collect();
        let (mut actions, _) = read_frame(&mut KeyboardState { unread, ..default() }, context);
        (actions.pressed.pop(), actions.turn)
    }

    fn turn_based_action(keys: &[TestKey]) -> Option<Action> {
        hold(InputContext::Turns, keys).0
    }

    #[test]
    fn a_bound_letter_does_not_also_act_as_the_wasd_key_in_its_position() {
        let arcade = |keys: &[TestKey]| hold(InputContext::Arcade, keys);
        assert_eq!(arcade(&[letter(KeyCode::KeyD, "d")]), (None, 1.0));
        // Dvorak, and then AZERTY.
        assert_eq!(arcade(&[letter(KeyCode::KeyD, "e")]), (Some(Action::Hop), 0.0));
        assert_eq!(turn_based_action(&[letter(KeyCode::KeyW, "z")]), Some(Action::Undo));
        assert_eq!(arcade(&[CTRL, letter(KeyCode::KeyD, "d")]), (None, 0.0));
    }

    #[test]
    fn letters_follow_the_layout_and_wasd_keeps_its_position() {
        assert_eq!(turn_based_action(&[letter(KeyCode::KeyY, "z")]), Some(Action::Undo));
        assert_eq!(turn_based_action(&[letter(KeyCode::KeyZ, "y")]), None);
        assert_eq!(turn_based_action(&[letter(KeyCode::KeyH, "р")]), Some(Action::Hint));
        assert_eq!(turn_based_action(&[letter(KeyCode::KeyR, "ı")]), None);
        assert_eq!(turn_based_action(&[letter(KeyCode::KeyA, "q")]), Some(Action::MoveCell(-1)));
    }

    #[test]
    fn a_key_with_a_modifier_is_not_the_bare_key() {
        assert_eq!(turn_based_action(&[CTRL, letter(KeyCode::KeyZ, "z")]), Some(Action::Undo));
        assert_eq!(turn_based_action(&[CTRL, letter(KeyCode::KeyR, "r")]), None);
        let (alt, alt_gr) = ((KeyCode::AltLeft, Key::Alt), (KeyCode::AltRight, Key::AltGraph));
        for (alt, enter) in
            [(&alt, KeyCode::Enter), (&alt, KeyCode::NumpadEnter), (&alt_gr, KeyCode::Enter)]
        {
            let action = turn_based_action(&[alt.clone(), (enter, Key::Enter)]);
            assert_eq!(action, Some(Action::FullScreen));
        }
        assert_eq!(turn_based_action(&[alt_gr.clone(), letter(KeyCode::KeyW, "|")]), None);
        let plus = [alt_gr, letter(KeyCode::Digit1, "+")];
        assert_eq!(hold(InputContext::Viewer, &plus).0, Some(Action::ChangeSpeed(1)));
    }

    #[test]
    fn shortcuts_and_letters_within_one_frame_reach_a_text_field_in_order() {
        use ButtonState::{Pressed, Released};
        let tap = |key: TestKey| vec![event(key.clone(), Pressed), event(key, Released)];
        let with_ctrl =
            |key| [vec![event(CTRL, Pressed)], tap(key), vec![event(CTRL, Released)]].concat();
        let (a, s) = (letter(KeyCode::KeyA, "a"), letter(KeyCode::KeyS, "s"));
        let events = [with_ctrl(a.clone()), tap(a), with_ctrl(s.clone()), tap(s)].concat();
        let mut keyboard = KeyboardState { unread: events.into(), ..default() };
        let frames = [(); 2].map(|()| {
            let (actions, edits) = read_frame(&mut keyboard, InputContext::Typing);
            (edits, actions.pressed)
        });
        let insert = |text: &str| TextEdit::Insert(text.into());
        assert_eq!(frames[0], (vec![TextEdit::SelectAll, insert("a")], vec![Action::Save]));
        assert_eq!(frames[1], (vec![insert("s")], vec![]));
    }
}
