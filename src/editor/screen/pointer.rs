//! The mouse on the field: the tool's gestures, panning and zooming.

use bevy::{input_focus::InputFocus, prelude::*};

use super::{Editor, EditorSystems};
use crate::{
    app::canvas::Canvas,
    editor::model::Press,
    ui::{input::PointerState, navigation::Menu},
};

const ZOOM_PER_LINE: f32 = 1.15;

pub(super) fn plugin(app: &mut App) {
    let is_level = |editor: Option<Res<Editor>>| editor.is_some_and(|it| it.design().is_some());
    app.add_systems(
        Update,
        (look_around, use_tool).chain().in_set(EditorSystems::Control).run_if(is_level),
    )
    .add_systems(OnExit(Menu::None), |editor: Option<ResMut<Editor>>| {
        editor.into_iter().for_each(|mut editor| editor.tools.cancel());
    });
}

/// A drag with the right or the middle button pans, and so does any with Space down.
fn look_around(
    mut editor: ResMut<Editor>,
    (pointer, canvas): (Res<PointerState>, Res<Canvas>),
    (buttons, keys): (Res<ButtonInput<MouseButton>>, Res<ButtonInput<KeyCode>>),
    mut held_at: Local<Option<Vec2>>,
) {
    let (camera, at) = (&mut editor.camera, pointer.on_screen(*canvas));
    let pans = |button| button != PointerButton::Primary || keys.pressed(KeyCode::Space);
    let press = pointer
        .clicks
        .iter()
        .find(|click| pans(click.button))
        .map(|click| canvas.to_screen(click.pixel));
    let from = press.filter(|&at| camera.room.contains(at)).or(*held_at);
    from.zip(at).inspect(|&(from, to)| camera.pan(to - from));
    *held_at = from.and(at).filter(|_| buttons.get_pressed().len() > 0);
    if let Some(at) = at.filter(|&at| pointer.wheel != 0.0 && camera.room.contains(at)) {
        camera.zoom(ZOOM_PER_LINE.powf(-pointer.wheel), at);
    }
}

/// A frame's moves and its release come before its press, which ends it.
fn use_tool(
    mut editor: ResMut<Editor>,
    (pointer, canvas, keys): (Res<PointerState>, Res<Canvas>, Res<ButtonInput<KeyCode>>),
    mut focus: ResMut<InputFocus>,
) {
    let (view, reach) = (editor.camera.view, editor.camera.reach());
    let on_field = |pixel| view.to_field(canvas.to_screen(pixel)).as_dvec2();
    pointer.drag_path.iter().for_each(|&pixel| editor.tools.drag(on_field(pixel)));
    let press = pointer.clicks.iter().find(|click| click.button == PointerButton::Primary);
    if (!pointer.is_down || press.is_some())
        && let Some(keys) = editor.tools.release()
    {
        editor.set_keys(None, &keys);
    }
    let Editor { project, tools, .. } = &mut *editor;
    if let Some((press, design)) =
        press.zip(project.design()).filter(|_| !keys.pressed(KeyCode::Space))
    {
        focus.clear();
        let extends = keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
        tools.press(design, Press { at: on_field(press.pixel), reach, extends });
    }
}
