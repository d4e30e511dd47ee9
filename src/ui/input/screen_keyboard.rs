//! [`ScreenKeyboard`]: how a gamepad types into a text field. `ui::widgets` draws it.
//!
//! The field keeps the focus, and the keyboard has a cursor of its own.

use bevy::{input_focus::InputFocus, prelude::*, text::TextEdit};

use super::{
    action::{Action, Actions},
    text_editing::TextEdits,
};

/// The rows of characters, in capitals. They hold all that a seed code, an address or a Hungarian
/// name needs.
const CHARACTER_ROWS: [&str; 4] =
    ["1234567890-.:/", "ABCDEFGHIJKLMN", "OPQRSTUVWXYZ'!", "ÁÉÍÓÖŐÚÜŰ_,?()"];
const COMMAND_ROW: [ScreenKey; 4] =
    [ScreenKey::Case, ScreenKey::Character(' '), ScreenKey::Erase, ScreenKey::Done];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScreenKey {
    Character(char),
    /// Switches between capitals and small letters.
    Case,
    Erase,
    Done,
}

/// Exists while the keyboard is open.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct ScreenKeyboard {
    pub field: Entity,
    /// The column and the row of the key that would be pressed.
    pub cursor: (usize, usize),
    is_lower_case: bool,
}

impl ScreenKeyboard {
    fn new(field: Entity) -> Self {
        Self { field, cursor: (0, 1), is_lower_case: false }
    }

    pub fn rows(self) -> Vec<Vec<ScreenKey>> {
        let keys = |row: &str| {
            let row = if self.is_lower_case { row.to_lowercase() } else { row.to_owned() };
            Vec::from_iter(row.chars().map(ScreenKey::Character))
        };
        CHARACTER_ROWS.into_iter().map(keys).chain([COMMAND_ROW.to_vec()]).collect()
    }

    /// Wraps round at the edges. All rows are equally wide, whatever their number of keys.
    fn move_cursor(&mut self, direction: IVec2) {
        let (rows, (column, row)) = (self.rows(), self.cursor);
        let step = |index: usize, by: i32, count: usize| {
            (index as i32 + by).rem_euclid(count as i32) as usize
        };
        let new_row = step(row, direction.y, rows.len());
        let (old_count, count) = (rows[row].len(), rows[new_row].len());
        let below_middle = (2 * column + 1) * count / (2 * old_count);
        self.cursor = (step(below_middle, direction.x, count), new_row);
    }

    /// Returns whether the keyboard stays open.
    fn handle(&mut self, action: Action, edits: &mut Vec<TextEdit>) -> bool {
        let key = match action {
            Action::Navigate(direction) => {
                self.move_cursor(direction);
                return true;
            }
            Action::Confirm => self.rows()[self.cursor.1][self.cursor.0],
            Action::Delete => ScreenKey::Erase,
            Action::Back | Action::TogglePause => ScreenKey::Done,
            _ => return true,
        };
        match key {
            ScreenKey::Character(typed) => edits.push(TextEdit::Insert(typed.to_string().into())),
            ScreenKey::Case => self.is_lower_case = !self.is_lower_case,
            ScreenKey::Erase => edits.push(TextEdit::Backspace),
            ScreenKey::Done => return false,
        }
        true
    }
}

/// Opens the keyboard, or gives it the frame's actions. It closes when its field loses the focus.
pub(super) fn operate_screen_keyboard(
    mut commands: Commands,
    keyboard: Option<ResMut<ScreenKeyboard>>,
    (focus, nodes): (Res<InputFocus>, Query<(), With<Node>>),
    (mut actions, mut edits): (ResMut<Actions>, ResMut<TextEdits>),
) {
    let field = focus.get().filter(|&field| nodes.contains(field));
    let Some(mut keyboard) = keyboard else {
        if let Some(field) = field.filter(|_| actions.pressed.contains(&Action::ShowKeyboard)) {
            commands.insert_resource(ScreenKeyboard::new(field));
        }
        return;
    };
    let is_for_window = |action: &Action| matches!(action, Action::FullScreen | Action::Screenshot);
    let own = Vec::from_iter(actions.pressed.extract_if(.., |action| !is_for_window(action)));
    let stays_open = field == Some(keyboard.field)
        && own.into_iter().all(|action| keyboard.handle(action, &mut edits.0));
    if !stays_open {
        commands.remove_resource::<ScreenKeyboard>();
    }
}

#[cfg(test)]
mod tests {
    use super::{Action::*, *};

    #[test]
    fn the_cursor_reaches_characters_and_commands_and_done_closes_the_keyboard() {
        let [right, down, left, up] =
            [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(Navigate);
        let (mut keyboard, mut edits) = (ScreenKeyboard::new(Entity::PLACEHOLDER), Vec::new());
        // B, then 2, then Case from the top row, then the second small letter of the accented row.
        for action in [right, Confirm, up, Confirm, up, Confirm, up, Confirm, Delete, down, left] {
            assert!(keyboard.handle(action, &mut edits));
        }
        let insert = |text: &str| TextEdit::Insert(text.into());
        assert_eq!(edits, [insert("B"), insert("2"), insert("é"), TextEdit::Backspace]);
        assert!(!keyboard.handle(Confirm, &mut edits));
    }
}
