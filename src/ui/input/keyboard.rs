//! From key presses to actions.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    platform::collections::{HashMap, HashSet},
    prelude::*,
    window::WindowEvent,
};

use super::{
    Action, Actions, InputContext,
    bindings::{self, Binding},
};

/// Greek begins here, and Cyrillic and the other scripts follow.
const FIRST_NOT_LATIN: char = '\u{370}';

/// The keys that are down, followed event by event: a slow frame may hold a whole Ctrl+Z.
#[derive(Default)]
pub(super) struct Keyboard {
    modifiers: HashMap<KeyCode, Key>,
    /// Those that act by their place, and so not as a letter or with a modifier.
    places: HashSet<KeyCode>,
}

impl Keyboard {
    /// A key with Ctrl or Alt never acts as the bare key.
    fn action(&mut self, key: &KeyboardInput, context: InputContext) -> Option<Action> {
        // By their places, for with Shift down Alt is released as another key than it was pressed as.
        if !key.state.is_pressed() {
            self.modifiers.remove(&key.key_code);
            self.places.remove(&key.key_code);
            return None;
        }
        if matches!(key.logical_key, Key::Control | Key::Super | Key::Alt | Key::AltGraph) {
            self.modifiers.insert(key.key_code, key.logical_key.clone());
        }
        let is_down = |modifier| self.modifiers.values().any(|down| *down == modifier);
        let has_ctrl = is_down(Key::Control) || is_down(Key::Super);
        let place = Binding::Key(key.key_code);
        // The right Alt of many layouts types further signs, and is otherwise an Alt.
        let has_alt_gr = is_down(Key::AltGraph);
        let candidates = match (has_ctrl, is_down(Key::Alt)) {
            (false, false) if has_alt_gr => {
                [sign(key).map(Binding::Sign), Some(Binding::Alt(key.key_code))]
            }
            (false, false) => [sign(key).map(Binding::Sign), Some(place)],
            (true, false) => [sign(key).map(Binding::Ctrl), None],
            (false, true) => [Some(Binding::Alt(key.key_code)), None],
            (true, true) => [None, None],
        };
        let binding = candidates
            .into_iter()
            .flatten()
            .find(|&it| it == place || context.action(it).is_some())?;
        if binding == place {
            self.places.insert(key.key_code);
        }
        context.action(binding).filter(|action| !key.repeat || action.repeats_while_held())
    }

    fn turn(&self) -> f32 {
        bindings::turn(|binding| matches!(binding, Binding::Key(key) if self.places.contains(&key)))
    }
}

/// What a key types. On a layout without Latin letters, what it types on a US keyboard.
fn sign(key: &KeyboardInput) -> Option<char> {
    let Key::Character(typed) = &key.logical_key else { return None };
    let typed = match (typed.chars().next()?, key.key_code) {
        (latin @ ..FIRST_NOT_LATIN, _) => latin,
        (_, KeyCode::Comma) => ',',
        (_, KeyCode::Period) => '.',
        (_, code) => format!("{code:?}").strip_prefix("Key")?.chars().next()?,
    };
    Some(typed.to_ascii_lowercase())
}

pub(super) fn read(
    mut events: MessageReader<WindowEvent>,
    context: Res<InputContext>,
    mut keyboard: Local<Keyboard>,
    mut actions: ResMut<Actions>,
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) => {
                actions.pressed.extend(keyboard.action(key, *context))
            }
            // The release of Alt in Alt+Tab goes to another window.
            WindowEvent::WindowFocused(_) => *keyboard = default(),
            _ => {}
        }
    }
    actions.turn = keyboard.turn();
}

#[cfg(test)]
mod tests {
    use bevy::input::ButtonState;

    use super::*;

    /// The action of the last of these keys, pressed one after another, and how they turn the shooter.
    fn pressed(context: InputContext, keys: &[(KeyCode, Key)]) -> (Option<Action>, f32) {
        let mut keyboard = Keyboard::default();
        let press = |(key_code, logical_key): (KeyCode, Key)| {
            let (state, window) = (ButtonState::Pressed, Entity::PLACEHOLDER);
            let key =
                KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
            keyboard.action(&key, context)
        };
        (Vec::from_iter(keys.iter().cloned().map(press)).pop().flatten(), keyboard.turn())
    }

    fn action(keys: &[(KeyCode, Key)]) -> Option<Action> {
        pressed(InputContext::Turns, keys).0
    }

    #[test]
    fn a_letter_of_the_help_does_nothing_else_where_wasd_would_be() {
        let arcade = |keys: &[(KeyCode, Key)]| pressed(InputContext::Arcade, keys);
        assert_eq!(arcade(&[letter(KeyCode::KeyD, "d")]), (None, 1.0));
        // Dvorak, and then AZERTY.
        assert_eq!(arcade(&[letter(KeyCode::KeyD, "e")]), (Some(Action::Hop), 0.0));
        assert_eq!(action(&[letter(KeyCode::KeyW, "z")]), Some(Action::Undo));
        assert_eq!(
            arcade(&[(KeyCode::ControlLeft, Key::Control), letter(KeyCode::KeyD, "d")]),
            (None, 0.0)
        );
    }

    fn letter(place: KeyCode, typed: &str) -> (KeyCode, Key) {
        (place, Key::Character(typed.into()))
    }

    #[test]
    fn letters_go_by_what_is_printed_and_wasd_by_place() {
        assert_eq!(action(&[letter(KeyCode::KeyY, "z")]), Some(Action::Undo));
        assert_eq!(action(&[letter(KeyCode::KeyZ, "y")]), None);
        assert_eq!(action(&[letter(KeyCode::KeyH, "р")]), Some(Action::Hint));
        assert_eq!(action(&[letter(KeyCode::KeyR, "ı")]), None);
        assert_eq!(action(&[letter(KeyCode::KeyA, "q")]), Some(Action::MoveCell(-1)));
    }

    #[test]
    fn a_key_with_a_modifier_is_not_the_bare_key() {
        let (ctrl, alt) = ((KeyCode::ControlLeft, Key::Control), (KeyCode::AltLeft, Key::Alt));
        assert_eq!(action(&[ctrl.clone(), letter(KeyCode::KeyZ, "z")]), Some(Action::Undo));
        assert_eq!(action(&[ctrl, letter(KeyCode::KeyR, "r")]), None);
        let alt_gr = (KeyCode::AltRight, Key::AltGraph);
        for (alt, enter) in
            [(&alt, KeyCode::Enter), (&alt, KeyCode::NumpadEnter), (&alt_gr, KeyCode::Enter)]
        {
            assert_eq!(action(&[alt.clone(), (enter, Key::Enter)]), Some(Action::FullScreen));
        }
        assert_eq!(action(&[alt_gr.clone(), letter(KeyCode::KeyW, "|")]), None);
        let plus = [alt_gr, letter(KeyCode::Digit1, "+")];
        assert_eq!(pressed(InputContext::Viewer, &plus).0, Some(Action::Speed(1)));
    }
}
