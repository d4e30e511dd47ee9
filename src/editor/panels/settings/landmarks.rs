//! The editor's gallery of landmarks, one theme at a time, and a selected landmark's settings.
//!
//! A landmark is a large piece of scenery, such as an igloo, that a level places on its field.

use bevy::prelude::*;
use zuma_core::{
    formats::level::{LevelData, NumberKey},
    level::{LandmarkKind, Theme},
};
use zuma_tools::editing::{EditedLevel, FieldObject, Tool, Toolbox};

use crate::{
    editor::{
        controls::{
            edit_level, run_action, spawn_button_row, spawn_labelled_row, spawn_number,
            square_button, square_node,
        },
        state::Editor,
    },
    locale::{Phrase, phrase},
    ui::widgets::{SelectedOption, flat_button},
    view::{
        art::{ArtAssets, landmark_path},
        ui_pictures::drawing_within,
    },
};

const BUTTON_SIZE: f32 = 114.0;
const PICTURE_SIZE: f32 = 98.0;

pub(super) fn spawn_settings(
    page: &mut ChildSpawnerCommands,
    editor: &Editor,
    level: &EditedLevel,
    art: &ArtAssets,
) {
    let theme = editor.gallery_theme.unwrap_or(level.baked.theme);
    spawn_theme_switcher(page, theme);

    let selected = editor.toolbox.selected_point().filter(|it| it.object == FieldObject::Landmarks);
    let current_kind = match selected.and_then(|point| level.data.landmarks.get(point.index)) {
        Some(landmark) => LandmarkKind::from_keyword(&landmark.kind),
        None => Some(editor.toolbox.landmark_kind),
    };
    spawn_button_row(page, |row| {
        for kind in art.theme(theme).landmarks.iter().copied() {
            row.spawn(landmark_button(kind))
                .insert_if(SelectedOption, || current_kind == Some(kind));
        }
    });
    if let Some(point) = selected {
        spawn_number(page, editor, phrase!("key-size"), NumberKey::LandmarkSize(point.index));
        spawn_number(page, editor, phrase!("key-turn"), NumberKey::LandmarkTurn(point.index));
    }
}

/// The name of the gallery's theme, with buttons to the previous and the next one.
fn spawn_theme_switcher(page: &mut ChildSpawnerCommands, theme: Theme) {
    let count = Theme::ALL.len();
    let index = Theme::ALL.iter().position(|&it| it == theme).unwrap_or_default();
    let buttons = [
        ("gallery-previous", "art/editor/back.svg", Theme::ALL[(index + count - 1) % count]),
        ("gallery-next", "art/editor/play.svg", Theme::ALL[(index + 1) % count]),
    ];
    spawn_labelled_row(page, Phrase::of_keyword("theme", theme.keyword()), |row| {
        for (name, icon_path, theme) in buttons {
            row.spawn(square_button(name, icon_path, move |editor| {
                editor.gallery_theme = Some(theme)
            }));
        }
    });
}

fn landmark_button(kind: LandmarkKind) -> impl Bundle {
    let node = Node { width: px(BUTTON_SIZE), height: px(BUTTON_SIZE), ..square_node() };
    let choose = edit_level(move |toolbox, data| choose_kind(toolbox, data, kind));
    (
        flat_button(Name::new(kind.keyword()), node, run_action(choose)),
        children![drawing_within(landmark_path(kind), PICTURE_SIZE)],
    )
}

/// Chooses the next landmark to place. With another tool, the selected landmarks change too.
fn choose_kind(toolbox: &mut Toolbox, data: &mut LevelData, kind: LandmarkKind) {
    toolbox.landmark_kind = kind;
    if toolbox.tool == Tool::Landmark {
        // The selected landmark has only just been placed, and is meant to stay as it is.
        toolbox.selection.clear();
    }
    for point in toolbox.selection.iter().filter(|it| it.object == FieldObject::Landmarks) {
        if let Some(landmark) = data.landmarks.get_mut(point.index) {
            landmark.kind = kind.keyword().to_owned();
        }
    }
}
