//! The tables that say which action each key and gamepad button triggers in each input context.
//!
//! The context is what the player is doing, such as using a menu, typing or playing. Each context
//! is a list of tables, and the first row that has the binding wins.

use bevy::prelude::{GamepadButton as B, IVec2, KeyCode as K};
use zuma_tools::editing::Tool;

use self::Binding::{Alt, Char, Ctrl, Key, Pad};
use super::{
    action::Action::{self, *},
    context::InputContext,
};

/// How many cells Page Up and Page Down move the target of a turn-based shot.
const CELLS_PER_PAGE: i32 = 20;

/// A key, a key combination or a gamepad button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Binding {
    /// The key in this position, whatever is printed on it.
    Key(K),
    /// The key that types this character, wherever the layout has it.
    Char(char),
    /// The key that types this character, with Ctrl, or with Cmd on a Mac.
    Ctrl(char),
    /// The key in this position, with Alt.
    Alt(K),
    /// A gamepad button. The left stick counts as the D-pad.
    Pad(B),
}

type BindingTable = &'static [(Action, &'static [Binding])];

const LEFT: &[Binding] = &[Key(K::ArrowLeft), Key(K::KeyA), Pad(B::DPadLeft)];
const RIGHT: &[Binding] = &[Key(K::ArrowRight), Key(K::KeyD), Pad(B::DPadRight)];
const UP: &[Binding] = &[Key(K::ArrowUp), Key(K::KeyW)];
const DOWN: &[Binding] = &[Key(K::ArrowDown), Key(K::KeyS)];
const ENTER: &[Binding] = &[Key(K::Enter), Key(K::NumpadEnter), Pad(B::South)];
const PAUSE: &[Binding] = &[Char('p'), Pad(B::Start)];
const PAGE_UP: &[Binding] = &[Key(K::PageUp), Pad(B::LeftTrigger)];
const PAGE_DOWN: &[Binding] = &[Key(K::PageDown), Pad(B::RightTrigger)];

const EVERYWHERE: BindingTable = &[
    (FullScreen, &[Key(K::F11), Alt(K::Enter), Alt(K::NumpadEnter)]),
    (Screenshot, &[Key(K::F12)]),
    (ToggleTrial, &[Key(K::F5)]),
    (Save, &[Ctrl('s')]),
];

/// Ways to move the focus that a text field does not need for editing.
const FOCUS_MOVES: BindingTable = &[
    (Navigate(IVec2::NEG_X), &[Pad(B::DPadLeft)]),
    (Navigate(IVec2::X), &[Key(K::Tab), Pad(B::DPadRight)]),
    (Navigate(IVec2::NEG_Y), &[Key(K::ArrowUp), Pad(B::DPadUp)]),
    (Navigate(IVec2::Y), &[Key(K::ArrowDown), Pad(B::DPadDown)]),
    (Back, &[Key(K::Escape), Pad(B::East)]),
];

/// Enter leaves a text field for the control below it.
const TYPING: BindingTable = &[
    (Navigate(IVec2::Y), &[Key(K::Enter), Key(K::NumpadEnter)]),
    (ShowKeyboard, &[Pad(B::South), Key(K::ContextMenu)]),
];

const SCREEN_KEYBOARD: BindingTable = &[(Delete, &[Key(K::Backspace), Pad(B::West)])];

/// Further keys for buttons and sliders, in menus and in the replay viewer.
const CONTROL_KEYS: BindingTable = &[
    (Navigate(IVec2::NEG_X), LEFT),
    (Navigate(IVec2::X), RIGHT),
    (Navigate(IVec2::NEG_Y), UP),
    (Navigate(IVec2::Y), DOWN),
    (Confirm, ENTER),
    (TogglePause, PAUSE),
];

const MENU: BindingTable =
    &[(Confirm, &[Key(K::Space)]), (TurnPage(-1), PAGE_UP), (TurnPage(1), PAGE_DOWN)];

const VIEWER: BindingTable = &[
    (TogglePause, &[Key(K::Space)]),
    (SeekStep(-1), &[Char(',')]),
    (SeekStep(1), &[Char('.')]),
    (SeekShot(-1), PAGE_UP),
    (SeekShot(1), PAGE_DOWN),
    (SeekEnd(-1), &[Key(K::Home)]),
    (SeekEnd(1), &[Key(K::End)]),
    (ChangeSpeed(-1), &[Char('-'), Pad(B::LeftTrigger2)]),
    (ChangeSpeed(1), &[Char('+'), Char('='), Pad(B::RightTrigger2)]),
    (MarkIn, &[Char('i')]),
    (MarkOut, &[Char('o')]),
];

/// Shared by arcade and turn-based games.
const PLAYING: BindingTable = &[
    (Fire, ENTER),
    (Fire, UP),
    (Fire, &[Pad(B::RightTrigger2)]),
    (TogglePause, PAUSE),
    (TogglePause, &[Key(K::Escape)]),
];

const ARCADE: BindingTable = &[
    (Hop, &[Char('e'), Key(K::Tab), Pad(B::North), Pad(B::LeftTrigger), Pad(B::RightTrigger)]),
    (Swap, DOWN),
    (Swap, &[Key(K::Space), Key(K::ShiftLeft), Key(K::ShiftRight)]),
    (Swap, &[Pad(B::East), Pad(B::West), Pad(B::LeftTrigger2)]),
];

const TURNS: BindingTable = &[
    (Fire, &[Key(K::Space)]),
    (MoveCell(-1), LEFT),
    (MoveCell(1), RIGHT),
    (MoveCell(-CELLS_PER_PAGE), PAGE_UP),
    (MoveCell(CELLS_PER_PAGE), PAGE_DOWN),
    (MoveCell(i32::MIN), &[Key(K::Home)]),
    (MoveCell(i32::MAX), &[Key(K::End)]),
    (Undo, &[Char('u'), Char('z'), Ctrl('z'), Key(K::Backspace), Pad(B::East)]),
    (Restart, &[Char('r'), Pad(B::West)]),
    (Hint, &[Char('h'), Pad(B::North)]),
];

const EDITOR: BindingTable = &[
    (Back, &[Key(K::Escape), Pad(B::East)]),
    (Undo, &[Ctrl('z')]),
    (Redo, &[Ctrl('y')]),
    (Delete, &[Key(K::Delete), Key(K::Backspace)]),
    (SelectAll, &[Ctrl('a')]),
    (Nudge(IVec2::NEG_X), &[Key(K::ArrowLeft)]),
    (Nudge(IVec2::X), &[Key(K::ArrowRight)]),
    (Nudge(IVec2::NEG_Y), &[Key(K::ArrowUp)]),
    (Nudge(IVec2::Y), &[Key(K::ArrowDown)]),
    (Zoom(-1), &[Char('-')]),
    (Zoom(0), &[Char('0')]),
    (Zoom(1), &[Char('+'), Char('=')]),
    (ToggleGrid, &[Char('g')]),
    (SelectTool(Tool::Select), &[Char('s')]),
    (SelectTool(Tool::Draw), &[Char('d')]),
    (SelectTool(Tool::Points), &[Char('p')]),
    (SelectTool(Tool::Tunnel), &[Char('t')]),
    (SelectTool(Tool::Bridge), &[Char('b')]),
];

impl InputContext {
    fn tables(self) -> &'static [BindingTable] {
        match self {
            Self::Menu => &[EVERYWHERE, FOCUS_MOVES, CONTROL_KEYS, MENU],
            Self::Typing => &[EVERYWHERE, FOCUS_MOVES, TYPING],
            Self::ScreenKeyboard => &[EVERYWHERE, FOCUS_MOVES, CONTROL_KEYS, SCREEN_KEYBOARD],
            Self::Viewer => &[EVERYWHERE, FOCUS_MOVES, CONTROL_KEYS, VIEWER],
            Self::Arcade => &[EVERYWHERE, PLAYING, ARCADE],
            Self::Turns => &[EVERYWHERE, PLAYING, TURNS],
            Self::Editor => &[EVERYWHERE, EDITOR],
        }
    }

    /// The action that `binding` triggers in this context.
    pub(super) fn action(self, binding: Binding) -> Option<Action> {
        let mut rows = self.tables().iter().copied().flatten();
        rows.find(|(_, bindings)| bindings.contains(&binding)).map(|(action, _)| *action)
    }
}

/// The direction in which the held keys and buttons turn the shooter: -1 for left, 0, or 1.
pub(super) fn turn_direction(is_held: impl Fn(Binding) -> bool) -> f32 {
    let [left, right] = [LEFT, RIGHT].map(|side| side.iter().any(|&binding| is_held(binding)));
    f32::from(right) - f32::from(left)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_each_context_a_binding_means_one_thing() {
        use InputContext::*;
        for context in [Menu, Typing, ScreenKeyboard, Viewer, Arcade, Turns, Editor] {
            for (action, bindings) in context.tables().iter().copied().flatten() {
                let triggers_action = |&binding| context.action(binding) == Some(*action);
                assert!(bindings.iter().all(triggers_action), "{action:?} in {context:?}");
            }
        }
        let space =
            [Menu, Typing, Viewer, Arcade, Turns].map(|context| context.action(Key(K::Space)));
        assert_eq!(space, [Some(Confirm), None, Some(TogglePause), Some(Swap), Some(Fire)]);
    }
}
