//! What each key and gamepad button does in each context.

use bevy::prelude::{GamepadButton as B, IVec2, KeyCode as K};

use self::Binding::{Alt, Ctrl, Key, Pad, Sign};
use super::{
    Action::{self, *},
    InputContext,
};
use crate::editor::model::Tool;

/// How many cells Page Up and Page Down go.
const PAGE: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Binding {
    /// A place on the keyboard, whatever is printed on it.
    Key(K),
    /// The key that types this character, wherever the layout has it.
    Sign(char),
    /// The same with Ctrl, or Cmd on a Mac.
    Ctrl(char),
    Alt(K),
    /// The stick counts as the cross.
    Pad(B),
}

type Table = &'static [(Action, &'static [Binding])];

const LEFT: &[Binding] = &[Key(K::ArrowLeft), Key(K::KeyA), Pad(B::DPadLeft)];
const RIGHT: &[Binding] = &[Key(K::ArrowRight), Key(K::KeyD), Pad(B::DPadRight)];
const UP: &[Binding] = &[Key(K::ArrowUp), Key(K::KeyW)];
const DOWN: &[Binding] = &[Key(K::ArrowDown), Key(K::KeyS)];
const ENTER: &[Binding] = &[Key(K::Enter), Key(K::NumpadEnter), Pad(B::South)];
const PAUSE: &[Binding] = &[Sign('p'), Pad(B::Start)];
const PAGE_UP: &[Binding] = &[Key(K::PageUp), Pad(B::LeftTrigger)];
const PAGE_DOWN: &[Binding] = &[Key(K::PageDown), Pad(B::RightTrigger)];

const EVERYWHERE: Table = &[
    (FullScreen, &[Key(K::F11), Alt(K::Enter), Alt(K::NumpadEnter)]),
    (Screenshot, &[Key(K::F12)]),
    (Trial, &[Key(K::F5)]),
    (Save, &[Ctrl('s')]),
];

/// What a text field leaves to the menu round it.
const LEAVING_A_FIELD: Table = &[
    (Navigate(IVec2::NEG_X), &[Pad(B::DPadLeft)]),
    (Navigate(IVec2::X), &[Key(K::Tab), Pad(B::DPadRight)]),
    (Navigate(IVec2::NEG_Y), &[Key(K::ArrowUp), Pad(B::DPadUp)]),
    (Navigate(IVec2::Y), &[Key(K::ArrowDown), Pad(B::DPadDown)]),
    (Back, &[Key(K::Escape), Pad(B::East)]),
];

const TYPING: Table = &[(Navigate(IVec2::Y), ENTER)];

const CONTROLS: Table = &[
    (Navigate(IVec2::NEG_X), LEFT),
    (Navigate(IVec2::X), RIGHT),
    (Navigate(IVec2::NEG_Y), UP),
    (Navigate(IVec2::Y), DOWN),
    (Confirm, ENTER),
    (TogglePause, PAUSE),
];

const MENU: Table =
    &[(Confirm, &[Key(K::Space)]), (TurnPage(-1), PAGE_UP), (TurnPage(1), PAGE_DOWN)];

const VIEWER: Table = &[
    (TogglePause, &[Key(K::Space)]),
    (SeekStep(-1), &[Sign(',')]),
    (SeekStep(1), &[Sign('.')]),
    (SeekShot(-1), PAGE_UP),
    (SeekShot(1), PAGE_DOWN),
    (SeekEnd(-1), &[Key(K::Home)]),
    (SeekEnd(1), &[Key(K::End)]),
    (Speed(-1), &[Sign('-'), Pad(B::LeftTrigger2)]),
    (Speed(1), &[Sign('+'), Sign('='), Pad(B::RightTrigger2)]),
    (MarkIn, &[Sign('i')]),
    (MarkOut, &[Sign('o')]),
];

const PLAYING: Table = &[
    (Fire, ENTER),
    (Fire, UP),
    (Fire, &[Pad(B::RightTrigger2)]),
    (TogglePause, PAUSE),
    (TogglePause, &[Key(K::Escape)]),
];

const ARCADE: Table = &[
    (Hop, &[Sign('e'), Key(K::Tab), Pad(B::North), Pad(B::LeftTrigger), Pad(B::RightTrigger)]),
    (Swap, DOWN),
    (Swap, &[Key(K::Space), Key(K::ShiftLeft), Key(K::ShiftRight)]),
    (Swap, &[Pad(B::East), Pad(B::West), Pad(B::LeftTrigger2)]),
];

const TURNS: Table = &[
    (Fire, &[Key(K::Space)]),
    (MoveCell(-1), LEFT),
    (MoveCell(1), RIGHT),
    (MoveCell(-PAGE), PAGE_UP),
    (MoveCell(PAGE), PAGE_DOWN),
    (MoveCell(i32::MIN), &[Key(K::Home)]),
    (MoveCell(i32::MAX), &[Key(K::End)]),
    (Undo, &[Sign('u'), Sign('z'), Ctrl('z'), Key(K::Backspace), Pad(B::East)]),
    (Restart, &[Sign('r'), Pad(B::West)]),
    (Hint, &[Sign('h'), Pad(B::North)]),
];

const EDITOR: Table = &[
    (Back, &[Key(K::Escape), Pad(B::East)]),
    (Undo, &[Ctrl('z')]),
    (Redo, &[Ctrl('y')]),
    (Delete, &[Key(K::Delete), Key(K::Backspace)]),
    (SelectAll, &[Ctrl('a')]),
    (Nudge(IVec2::NEG_X), &[Key(K::ArrowLeft)]),
    (Nudge(IVec2::X), &[Key(K::ArrowRight)]),
    (Nudge(IVec2::NEG_Y), &[Key(K::ArrowUp)]),
    (Nudge(IVec2::Y), &[Key(K::ArrowDown)]),
    (Zoom(-1), &[Sign('-')]),
    (Zoom(0), &[Sign('0')]),
    (Zoom(1), &[Sign('+'), Sign('=')]),
    (ToggleGrid, &[Sign('g')]),
    (Take(Tool::Select), &[Sign('s')]),
    (Take(Tool::Draw), &[Sign('d')]),
    (Take(Tool::Points), &[Sign('p')]),
    (Take(Tool::Tunnel), &[Sign('t')]),
    (Take(Tool::Bridge), &[Sign('b')]),
];

impl InputContext {
    fn tables(self) -> &'static [Table] {
        match self {
            Self::Menu => &[EVERYWHERE, LEAVING_A_FIELD, CONTROLS, MENU],
            Self::Typing => &[EVERYWHERE, LEAVING_A_FIELD, TYPING],
            Self::Viewer => &[EVERYWHERE, LEAVING_A_FIELD, CONTROLS, VIEWER],
            Self::Arcade => &[EVERYWHERE, PLAYING, ARCADE],
            Self::Turns => &[EVERYWHERE, PLAYING, TURNS],
            Self::Editor => &[EVERYWHERE, EDITOR],
        }
    }

    pub(super) fn action(self, binding: Binding) -> Option<Action> {
        let mut rows = self.tables().iter().copied().flatten();
        rows.find(|(_, bindings)| bindings.contains(&binding)).map(|(action, _)| *action)
    }
}

/// How the keys and buttons that are held turn the shooter: -1, 0 or 1.
pub(super) fn turn(is_held: impl Fn(Binding) -> bool) -> f32 {
    let [left, right] = [LEFT, RIGHT].map(|way| way.iter().any(|&binding| is_held(binding)));
    f32::from(right) - f32::from(left)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_each_context_a_binding_means_one_thing() {
        use InputContext::*;
        for context in [Menu, Typing, Viewer, Arcade, Turns] {
            for (action, bindings) in context.tables().iter().copied().flatten() {
                let is_its_own = |&binding| context.action(binding) == Some(*action);
                assert!(bindings.iter().all(is_its_own), "{action:?} in {context:?}");
            }
        }
        let space = [Menu, Typing, Viewer, Arcade, Turns].map(|it| it.action(Key(K::Space)));
        assert_eq!(space, [Some(Confirm), None, Some(TogglePause), Some(Swap), Some(Fire)]);
    }
}
