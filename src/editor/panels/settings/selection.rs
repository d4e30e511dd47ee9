//! The Selected page of the editor's settings: the selected object's keys, and buttons that move,
//! rotate, scale, flip and delete the selected points.

use bevy::{
    math::{DMat2, dvec2},
    prelude::*,
};
use zuma_core::formats::level::NumberKey;
use zuma_tools::editing::{
    EditObjects, EditedLevel, FieldObject, PointId, Tool, Toolbox, UndoGroup,
};

use super::{boss, landmarks, track};
use crate::{
    editor::{
        controls::{
            edit_level, run_action, spawn_button_row, spawn_heading, spawn_labelled_row,
            spawn_note, spawn_number, spawn_stepper, square_button, text_button,
        },
        state::Editor,
    },
    locale::phrase,
    view::art::ArtAssets,
};

/// What one press of a button does: moves by field units, rotates by degrees, scales by a factor.
const POSITION_STEP: f64 = 10.0;
const ROTATION_STEP_DEGREES: f64 = 15.0;
const SCALE_STEP: f64 = 1.1;

pub(super) fn spawn_page(
    page: &mut ChildSpawnerCommands,
    editor: &Editor,
    level: &EditedLevel,
    art: &ArtAssets,
) {
    let toolbox = &editor.toolbox;
    match (toolbox.selected_object(), toolbox.tool) {
        (Some(FieldObject::Track(index)), _) => track::spawn_settings(page, editor, level, index),
        (Some(FieldObject::BossRoute | FieldObject::TwinRoute), _) | (_, Tool::Boss) => {
            boss::spawn_settings(page, editor, level);
        }
        (Some(FieldObject::Landmarks), _) | (_, Tool::Landmark) => {
            landmarks::spawn_settings(page, editor, level, art);
        }
        (Some(FieldObject::Pools), _) => spawn_tide_settings(page, editor),
        _ if toolbox.selection.is_empty() => spawn_note(page, phrase!("selection-none")),
        _ => {}
    }
    if toolbox.selection.is_empty() {
        return;
    }
    spawn_heading(page, phrase!("selection-points", count = toolbox.selection.len()));
    match toolbox.selected_point() {
        Some(point) => spawn_coordinates(page, editor, point),
        None => spawn_transform_buttons(page),
    }
    spawn_button_row(page, |row| {
        let delete = run_action(edit_level(Toolbox::delete_selection));
        row.spawn(text_button(phrase!("selection-delete"), delete));
    });
}

fn spawn_tide_settings(page: &mut ChildSpawnerCommands, editor: &Editor) {
    spawn_heading(page, phrase!("key-tide"));
    spawn_number(page, editor, phrase!("key-tide-seconds"), NumberKey::TideSeconds);
    if let Some(pool) = editor.toolbox.selected_point() {
        spawn_number(page, editor, phrase!("key-radius"), NumberKey::PoolRadius(pool.index));
    }
}

/// Fields for the position of `point`, which is the only selected one.
fn spawn_coordinates(page: &mut ChildSpawnerCommands, editor: &Editor, point: PointId) {
    for (axis, name) in [phrase!("key-x"), phrase!("key-y")].into_iter().enumerate() {
        let get = move |editor: &Editor| {
            let position = editor.level().and_then(|level| level.data.position(point));
            position.map_or(0.0, |position| position[axis])
        };
        let set = move |editor: &mut Editor, group: Option<UndoGroup>, coordinate: f64| {
            editor.edit_level(group, |toolbox, data| {
                let Some(old) = data.position(point) else { return };
                // A point may be off the field, but by no more than the field's own size.
                let side = data.field_size()[axis];
                let mut new = old;
                new[axis] = coordinate.clamp(-side, 2.0 * side);
                toolbox.move_selection(data, new - old);
            });
        };
        spawn_stepper(page, editor, name, POSITION_STEP, get, set);
    }
}

fn spawn_transform_buttons(page: &mut ChildSpawnerCommands) {
    let angle = ROTATION_STEP_DEGREES.to_radians();
    let rotate = [
        ("turn-left", "art/editor/turn-left.svg", DMat2::from_angle(-angle)),
        ("turn-right", "art/editor/turn-right.svg", DMat2::from_angle(angle)),
    ];
    let scale = [
        ("shrink", "art/editor/shrink.svg", DMat2::IDENTITY / SCALE_STEP),
        ("grow", "art/editor/grow.svg", DMat2::IDENTITY * SCALE_STEP),
    ];
    let flip = [
        ("flip-across", "art/editor/symmetry.svg", DMat2::from_diagonal(dvec2(-1.0, 1.0))),
        ("flip-down", "art/editor/flip.svg", DMat2::from_diagonal(dvec2(1.0, -1.0))),
    ];
    let rows = [
        (phrase!("selection-turn"), rotate),
        (phrase!("selection-scale"), scale),
        (phrase!("selection-flip"), flip),
    ];
    for (label, buttons) in rows {
        spawn_labelled_row(page, label, |row| {
            for (name, icon_path, matrix) in buttons {
                let transform =
                    edit_level(move |toolbox, data| toolbox.transform_selection(data, matrix));
                row.spawn(square_button(name, icon_path, transform));
            }
        });
    }
}
