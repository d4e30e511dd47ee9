//! What keys do in a text field: typing, moving the cursor, and the clipboard.
//!
//! This replaces Bevy's own key handling, which reads the modifiers only once a frame, drops
//! Shift+Space and Option characters, ignores a paste that is too long, and changes the text only
//! after the frame's systems have read it.

use bevy::{
    clipboard::Clipboard,
    input::keyboard::{Key, KeyboardInput},
    input_focus::InputFocus,
    prelude::*,
    text::{EditableText, FontCx, LayoutCx, PreeditCursor, TextEdit},
    window::Ime,
};
use zuma_core::text::{is_control_or_invisible, is_visible_line};

use super::modifiers::{Modifiers, shortcut_character};

/// No more characters of the clipboard than this are looked at, however large it is.
const MAX_PASTE_SCAN: usize = 4096;

/// This frame's edits for the focused text field, oldest first.
#[derive(Resource, Default)]
pub(super) struct TextEdits(pub Vec<TextEdit>);

/// The operating system whose conventions for Alt and Ctrl a text field follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum KeyConventions {
    Linux,
    MacOs,
    Windows,
}

impl KeyConventions {
    pub const NATIVE: Self = cfg_select! {
        target_os = "macos" => { Self::MacOs }
        windows => { Self::Windows }
        _ => { Self::Linux }
    };
}

/// The edit that a key press asks for, if any. `command` is Ctrl, or Cmd on a Mac.
pub(super) fn edit_for_key(
    key: &KeyboardInput,
    Modifiers { command, alt, shift, .. }: Modifiers,
    conventions: KeyConventions,
) -> Option<TextEdit> {
    let is_mac = conventions == KeyConventions::MacOs;
    let by_word = if is_mac { alt } else { command };
    let types_text = match (command, alt) {
        (false, false) => true,
        (true, false) => false,
        // A Mac's Option key types special characters, and so does Ctrl+Alt on Windows.
        (false, true) => is_mac,
        (true, true) => conventions == KeyConventions::Windows,
    };
    Some(match &key.logical_key {
        Key::Copy => TextEdit::Copy,
        Key::Cut => TextEdit::Cut,
        Key::Paste => TextEdit::Paste,
        Key::Insert if command => TextEdit::Copy,
        Key::Insert if shift => TextEdit::Paste,
        Key::Backspace if by_word => TextEdit::BackspaceWord,
        Key::Backspace => TextEdit::Backspace,
        Key::Delete if by_word => TextEdit::DeleteWord,
        Key::Delete if shift && !is_mac => TextEdit::Cut,
        Key::Delete => TextEdit::Delete,
        Key::ArrowLeft if by_word => TextEdit::WordLeft(shift),
        Key::ArrowRight if by_word => TextEdit::WordRight(shift),
        Key::ArrowLeft | Key::ArrowUp if command => TextEdit::TextStart(shift),
        Key::ArrowRight | Key::ArrowDown if command => TextEdit::TextEnd(shift),
        Key::ArrowLeft => TextEdit::Left(shift),
        Key::ArrowRight => TextEdit::Right(shift),
        Key::Home => TextEdit::TextStart(shift),
        Key::End => TextEdit::TextEnd(shift),
        _ if types_text => {
            let is_printable = |text: &str| !text.is_empty() && !text.contains(char::is_control);
            TextEdit::Insert(key.text.clone().filter(|text| is_printable(text))?)
        }
        _ if alt => return None,
        _ => match shortcut_character(key)? {
            'a' => TextEdit::SelectAll,
            'c' => TextEdit::Copy,
            'x' => TextEdit::Cut,
            'v' => TextEdit::Paste,
            _ => return None,
        },
    })
}

/// The edits for an event of the input method, which composes accented and East Asian characters.
pub(super) fn edits_for_ime(event: &Ime) -> Vec<TextEdit> {
    match event {
        Ime::Preedit { value, cursor, .. } => vec![TextEdit::ImeSetCompose {
            value: value.as_str().into(),
            cursor: cursor.map(|(anchor, focus)| PreeditCursor { anchor, focus }),
        }],
        // Unlike `TextEdit::ImeCommit`, an insertion can replace the selection of a full field.
        Ime::Commit { value, .. } => {
            vec![TextEdit::clear_ime_compose(), TextEdit::Insert(value.as_str().into())]
        }
        Ime::Enabled { .. } | Ime::Disabled { .. } => vec![TextEdit::clear_ime_compose()],
    }
}

/// Applies the frame's edits at once, so that an action later in the frame sees the whole text.
pub(super) fn apply_text_edits(
    mut edits: ResMut<TextEdits>,
    focus: Res<InputFocus>,
    mut fields: Query<&mut EditableText>,
    (mut fonts, mut layouts): (ResMut<FontCx>, ResMut<LayoutCx>),
    mut clipboard: ResMut<Clipboard>,
) {
    let edits = std::mem::take(&mut edits.0);
    let Some(mut field) = focus.get().and_then(|focus| fields.get_mut(focus).ok()) else { return };
    let mut apply_queued = |field: &mut EditableText, clipboard: &mut Clipboard| {
        field.apply_pending_edits(&mut fonts.context, &mut layouts.0, clipboard, |_| true);
    };
    for edit in edits {
        if edit == TextEdit::Paste {
            // A click may have queued a selection, which decides how much room there is.
            apply_queued(&mut field, &mut clipboard);
            if let Some(Ok(text)) = clipboard.fetch_text().poll_result() {
                queue_paste(&mut field, &text);
            }
        } else {
            field.queue_edit(edit);
        }
        apply_queued(&mut field, &mut clipboard);
    }
}

/// Queues as much of `text` as fits into the field, in place of the selection.
fn queue_paste(field: &mut EditableText, text: &str) {
    let selected = field.editor().selected_text().map_or(0, |text| text.chars().count());
    let kept = field.value().chars().count().saturating_sub(selected);
    let room = field.max_characters.unwrap_or(MAX_PASTE_SCAN).saturating_sub(kept);
    let line = as_visible_line(text, room);
    if !line.is_empty() {
        field.queue_edit(TextEdit::Insert(line.into()));
    }
}

/// The start of `text`, at most `max_characters` long, with a space for each run of line breaks or
/// tabs within it, and without invisible characters.
fn as_visible_line(text: &str, max_characters: usize) -> String {
    let start: String = text.chars().take(MAX_PASTE_SCAN).collect();
    let is_break =
        |character: char| character.is_whitespace() && is_control_or_invisible(character);
    let pieces: Vec<_> = start.split(is_break).filter(|piece| !piece.is_empty()).collect();
    let mut line = String::new();
    for character in pieces.join(" ").chars() {
        line.push(character);
        if line.chars().count() > max_characters || !is_visible_line(&line, max_characters) {
            line.pop();
        }
    }
    line
}

#[cfg(test)]
mod tests {
    use bevy::input::ButtonState;

    use super::{KeyConventions::*, *};

    const NONE: Modifiers = Modifiers { command: false, alt: false, alt_gr: false, shift: false };
    const SHIFT: Modifiers = Modifiers { shift: true, ..NONE };
    const COMMAND: Modifiers = Modifiers { command: true, ..NONE };
    const ALT: Modifiers = Modifiers { alt: true, ..NONE };

    fn press(logical_key: Key, text: &str) -> KeyboardInput {
        KeyboardInput {
            key_code: KeyCode::KeyV,
            logical_key,
            state: ButtonState::Pressed,
            text: Some(text.into()),
            repeat: false,
            window: Entity::PLACEHOLDER,
        }
    }

    fn character(text: &str) -> KeyboardInput {
        press(Key::Character(text.into()), text)
    }

    #[test]
    fn space_and_backspace_work_with_shift_down() {
        for system in [Linux, MacOs, Windows] {
            let space = edit_for_key(&press(Key::Space, " "), SHIFT, system);
            assert_eq!(space, Some(TextEdit::Insert(" ".into())));
            let backspace = edit_for_key(&press(Key::Backspace, "\u{8}"), SHIFT, system);
            assert_eq!(backspace, Some(TextEdit::Backspace));
            assert_eq!(edit_for_key(&press(Key::Enter, "\r"), SHIFT, system), None);
        }
    }

    #[test]
    fn each_system_types_further_characters_with_its_own_modifiers() {
        let types = |modifiers| {
            [Linux, MacOs, Windows].map(|system| {
                edit_for_key(&character("@"), modifiers, system)
                    == Some(TextEdit::Insert("@".into()))
            })
        };
        assert_eq!(types(ALT), [false, true, false]);
        assert_eq!(types(Modifiers { shift: true, ..ALT }), [false, true, false]);
        assert_eq!(types(Modifiers { command: true, ..ALT }), [false, false, true]);
        assert_eq!(types(Modifiers { alt_gr: true, ..NONE }), [true; 3]);
        assert_eq!(types(COMMAND), [false; 3]);
    }

    #[test]
    fn the_paste_shortcut_works_with_caps_lock_and_on_a_russian_layout() {
        for letter in ["v", "V", "м"] {
            assert_eq!(edit_for_key(&character(letter), COMMAND, Linux), Some(TextEdit::Paste));
        }
    }

    #[test]
    fn pasted_text_becomes_one_visible_line_that_fits() {
        assert_eq!(as_visible_line("\nAnn\r\n\tLee\u{2028}Jr\n", 28), "Ann Lee Jr");
        assert_eq!(as_visible_line("\u{feff}a\u{202e}b\u{1b}\u{200d}c", 28), "abc");
        assert_eq!(as_visible_line(&"árvíz".repeat(1_000_000), 7), "árvízár");
        assert_eq!(as_visible_line("Ann", 0), "");
        let family = "👩\u{200d}👩\u{200d}👧";
        assert_eq!(as_visible_line(family, 28), family);
    }
}
