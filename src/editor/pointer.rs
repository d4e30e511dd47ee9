//! The mouse on a level's field: the current tool's gestures, panning and zooming.

use bevy::{input_focus::InputFocus, prelude::*};
use zuma_tools::editing::{Gesture, PointerPress};

use super::{camera::EditorCamera, schedule::EditorSystems, state::Editor};
use crate::{
    app::canvas::Canvas,
    ui::{input::PointerState, navigation::Menu},
};

const ZOOM_PER_WHEEL_LINE: f32 = 1.15;

pub(super) fn plugin(app: &mut App) {
    let systems = (pan_and_zoom, use_tool).chain().run_if(is_editing_level);
    app.add_systems(Update, systems.in_set(EditorSystems::HandleInput))
        .add_systems(OnExit(Menu::None), cancel_gesture.run_if(resource_exists::<Editor>));
}

fn is_editing_level(editor: Option<Res<Editor>>) -> bool {
    editor.is_some_and(|editor| editor.level().is_some())
}

/// The wheel zooms. A drag pans if it is with the right or the middle button, or with Space held.
fn pan_and_zoom(
    mut camera: ResMut<EditorCamera>,
    pointer: Res<PointerState>,
    canvas: Res<Canvas>,
    buttons: Res<ButtonInput<MouseButton>>,
    keys: Res<ButtonInput<KeyCode>>,
    mut last_pan_position: Local<Option<Vec2>>,
) {
    let Some(position) = pointer.on_screen(*canvas) else {
        *last_pan_position = None;
        return;
    };
    let starts_pan = |button| button != PointerButton::Primary || keys.pressed(KeyCode::Space);
    let pan_start = (pointer.clicks.iter().find(|click| starts_pan(click.button)))
        .map(|click| canvas.to_screen(click.pixel))
        .filter(|&start| camera.area.contains(start));
    if let Some(from) = pan_start.or(*last_pan_position) {
        if position != from {
            camera.pan(position - from);
        }
        let is_button_held = buttons.get_pressed().next().is_some();
        *last_pan_position = is_button_held.then_some(position);
    }
    if pointer.wheel != 0.0 && camera.area.contains(position) {
        camera.zoom_at(position, ZOOM_PER_WHEEL_LINE.powf(-pointer.wheel));
    }
}

/// Starts, drags and finishes the tool's gesture, which lasts from a press to its release and then
/// becomes one edit. A slow frame can hold the end of one gesture and the start of the next, so the
/// moves and the release are handled before the press.
fn use_tool(
    mut editor: ResMut<Editor>,
    camera: Res<EditorCamera>,
    pointer: Res<PointerState>,
    canvas: Res<Canvas>,
    keys: Res<ButtonInput<KeyCode>>,
    mut focus: ResMut<InputFocus>,
) {
    let to_field = |pixel| camera.view.to_field(canvas.to_screen(pixel)).as_dvec2();
    let click = pointer.clicks.iter().find(|click| click.button == PointerButton::Primary);

    if let Some(mut gesture) = editor.gesture.take() {
        for &pixel in &pointer.drag_path {
            gesture.drag_to(&editor.toolbox, to_field(pixel));
        }
        if pointer.is_down && click.is_none() {
            editor.gesture = Some(gesture);
        } else {
            editor.edit_level(None, |toolbox, data| *data = gesture.finish(toolbox));
        }
    }

    let Editor { project, toolbox, gesture, .. } = &mut *editor;
    if let Some(click) = click
        && let Some(level) = project.level()
        && !keys.pressed(KeyCode::Space)
    {
        focus.clear();
        let press = PointerPress {
            position: to_field(click.pixel),
            grab_radius: camera.grab_radius(),
            extends_selection: keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]),
        };
        *gesture = Some(Gesture::start(toolbox, level, press));
    }
}

fn cancel_gesture(mut editor: ResMut<Editor>) {
    editor.cancel_gesture();
}
