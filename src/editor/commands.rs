//! Handles the editor's [`Action`]s, which come from its keys and from its toolbar's buttons.

use bevy::{input_focus::InputFocus, prelude::*};
use zuma_tools::editing::{GRID_SPACING, HistoryStep, Toolbox, UndoGroup};

use super::{camera::EditorCamera, saving::SaveParams, schedule::EditorSystems, state::Editor};
use crate::ui::{
    input::{Action, Actions, InputContext},
    navigation::Menu,
};

/// The factor by which one press of a key or button zooms.
const ZOOM_STEP: f32 = 1.3;
/// How far an arrow key moves the selection, without and with Shift, in field units.
const SMALL_NUDGE: f64 = 1.0;
const LARGE_NUDGE: f64 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, handle_actions.in_set(EditorSystems::HandleInput));
}

/// Carries out this frame's actions. Back leaves one thing at a time: the text field, the gesture
/// (a press or drag on the level), the selection, and then it opens the menu.
fn handle_actions(
    actions: Res<Actions>,
    context: Res<InputContext>,
    keys: Res<ButtonInput<KeyCode>>,
    mut saving: SaveParams,
    mut camera: ResMut<EditorCamera>,
    mut focus: ResMut<InputFocus>,
) {
    let is_shift_held = keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    for &action in &actions.pressed {
        let editor = &mut *saving.editor;
        match action {
            Action::Back if *context == InputContext::Typing => focus.clear(),
            Action::Back if editor.gesture.is_some() => editor.cancel_gesture(),
            Action::Back if !editor.toolbox.selection.is_empty() => {
                editor.toolbox.selection.clear()
            }
            Action::Back => saving.navigator.open(Menu::Editor),
            Action::Undo if !is_shift_held => editor.step_history(HistoryStep::Undo),
            Action::Undo | Action::Redo => editor.step_history(HistoryStep::Redo),
            Action::Save if is_shift_held => saving.navigator.open(Menu::SaveAs),
            Action::Save => saving.save(),
            Action::Zoom(0) => camera.fit_field(),
            Action::Zoom(direction) => {
                let centre = camera.area.center();
                camera.zoom_at(centre, ZOOM_STEP.powi(direction));
            }
            Action::ToggleGrid => editor.toolbox.snaps_to_grid = !editor.toolbox.snaps_to_grid,
            // The remaining actions would change the tool or the points that a gesture is using.
            _ if editor.gesture.is_some() => {}
            Action::SelectTool(tool) => {
                editor.toolbox.switch_to(tool);
                editor.status.clear();
            }
            Action::Delete => editor.edit_level(None, Toolbox::delete_selection),
            Action::SelectAll => editor.edit_level(None, |toolbox, data| toolbox.select_all(data)),
            Action::Nudge(direction) => nudge_selection(editor, direction, is_shift_held),
            _ => {}
        }
    }
}

fn nudge_selection(editor: &mut Editor, direction: IVec2, is_shift_held: bool) {
    let distance = match (editor.toolbox.snaps_to_grid, is_shift_held) {
        (true, _) => GRID_SPACING,
        (false, true) => LARGE_NUDGE,
        (false, false) => SMALL_NUDGE,
    };
    let group = UndoGroup::Nudge(editor.toolbox.selection.clone());
    editor.edit_level(Some(group), |toolbox, data| {
        toolbox.move_selection(data, direction.as_dvec2() * distance);
    });
}
