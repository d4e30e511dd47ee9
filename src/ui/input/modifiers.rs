//! Which modifier keys are down at each key press, and which letter a press counts as in a
//! shortcut.
//!
//! Bevy's `ButtonInput` only has the state at the end of a frame, and one slow frame can hold a
//! whole Ctrl+Z. So the modifiers are followed event by event.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    platform::collections::HashMap,
    prelude::*,
};

/// Greek begins here in Unicode, and Cyrillic and the other scripts follow.
const FIRST_NON_LATIN: char = '\u{370}';

/// The modifiers that are down at one key press.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Modifiers {
    /// Ctrl, or Cmd on a Mac.
    pub command: bool,
    /// Alt, or Option on a Mac.
    pub alt: bool,
    /// The right Alt of the many layouts on which it types further characters.
    pub alt_gr: bool,
    pub shift: bool,
}

/// The modifier keys that are down. They are stored by physical key, because with Shift down, X11
/// releases Alt as another logical key than it pressed.
#[derive(Default)]
pub(super) struct HeldModifiers(HashMap<KeyCode, Key>);

impl HeldModifiers {
    /// Records a press or a release, and returns the modifiers that are down after it.
    pub fn update(&mut self, key: &KeyboardInput) -> Modifiers {
        use Key::{Alt, AltGraph, Control, Shift, Super};
        if !key.state.is_pressed() {
            self.0.remove(&key.key_code);
        } else if matches!(key.logical_key, Control | Super | Alt | AltGraph | Shift) {
            self.0.insert(key.key_code, key.logical_key.clone());
        }
        let is_down = |modifier| self.0.values().any(|held| *held == modifier);
        Modifiers {
            command: is_down(Control) || is_down(Super),
            alt: is_down(Alt),
            alt_gr: is_down(AltGraph),
            shift: is_down(Shift),
        }
    }
}

/// The character that a key counts as in a shortcut: the one that it types, in lower case. On a
/// layout without Latin letters, it is the one that the key types on a US keyboard.
pub(super) fn shortcut_character(key: &KeyboardInput) -> Option<char> {
    let Key::Character(typed) = &key.logical_key else { return None };
    let character = match (typed.chars().next()?, key.key_code) {
        (latin @ ..FIRST_NON_LATIN, _) => latin,
        (_, KeyCode::Comma) => ',',
        (_, KeyCode::Period) => '.',
        // The letters' key codes are named `KeyA` to `KeyZ`.
        (_, code) => format!("{code:?}").strip_prefix("Key")?.chars().next()?,
    };
    Some(character.to_ascii_lowercase())
}
