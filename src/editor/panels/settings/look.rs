//! The Look page of the editor's settings: the world and its scene, and the level's own pictures
//! and music. None of them changes how the level plays.

use bevy::prelude::*;
use zuma_core::{formats::level::LevelData, level::Theme};
use zuma_tools::{
    editing::{EditedLevel, MediaSlot},
    storage::user::UserFolders,
};

use crate::{
    editor::{
        controls::{
            edit_level, icon, spawn_button_row, spawn_choice, spawn_heading, spawn_labelled_row,
            spawn_note, square_button, square_node, text_button,
        },
        media_files::{choose_file, slot_name, start_template},
    },
    locale::{Phrase, phrase},
    ui::{open_folder::show_folder, widgets::flat_button},
    view::art::ArtAssets,
};

const THEMES_PER_ROW: usize = 3;
/// How many characters of a file's name fit on its button.
const FILE_NAME_CHARACTERS: usize = 24;

pub(super) fn spawn_page(page: &mut ChildSpawnerCommands, level: &EditedLevel, art: &ArtAssets) {
    spawn_heading(page, phrase!("key-theme"));
    spawn_themes(page, level.baked.theme);
    if level.data.background.is_none() {
        spawn_scene_row(page, level, art);
    }
    for slot in MediaSlot::ALL {
        spawn_heading(page, slot_name(slot));
        spawn_file_row(page, slot, slot.file(&level.data));
        if slot == MediaSlot::Background && level.data.background.is_some() {
            spawn_track_switch(page, &level.data);
        }
    }
    spawn_heading(page, phrase!("template"));
    spawn_button_row(page, |row| {
        row.spawn(text_button(phrase!("template-export"), start_template));
        row.spawn((
            flat_button(
                Name::new("template-folder"),
                square_node(),
                show_folder(UserFolders::exports),
            ),
            children![icon("art/editor/folder.svg")],
        ));
    });
    spawn_note(page, phrase!("look-drop"));
}

/// Another world has other scenes, so choosing it drops the level's choice of scene.
fn spawn_themes(page: &mut ChildSpawnerCommands, current: Theme) {
    for themes in Theme::ALL.chunks(THEMES_PER_ROW) {
        spawn_button_row(page, |row| {
            for &theme in themes {
                let select = edit_level(move |_, data| {
                    if theme != current {
                        (data.theme, data.scene) = (Some(theme.keyword().to_owned()), None);
                    }
                });
                spawn_choice(
                    row,
                    Phrase::of_keyword("theme", theme.keyword()),
                    theme == current,
                    select,
                );
            }
        });
    }
}

/// The scene's number among its world's, with buttons to the previous and the next one.
fn spawn_scene_row(page: &mut ChildSpawnerCommands, level: &EditedLevel, art: &ArtAssets) {
    let (scenes, current) = (art.scene_names(level.baked.theme), art.scene_name_of(&level.baked));
    let count = scenes.len();
    let index = scenes.iter().position(|scene| *scene == current).unwrap_or_default();
    let buttons = [
        ("scene-previous", "art/editor/back.svg", count.saturating_sub(1)),
        ("scene-next", "art/editor/play.svg", 1),
    ];
    spawn_labelled_row(page, phrase!("key-scene", number = index + 1, count = count), |row| {
        for (name, icon_path, offset) in buttons {
            let scene = scenes.iter().cycle().nth(index + offset).map(|scene| scene.to_string());
            row.spawn(square_button(
                name,
                icon_path,
                edit_level(move |_, data| data.scene = scene.clone()),
            ));
        }
    });
}

/// A button that imports a file, which shows the present one's name, and one that removes that.
fn spawn_file_row(page: &mut ChildSpawnerCommands, slot: MediaSlot, file: Option<&str>) {
    let name = slot_name(slot).name();
    let words =
        file.map_or(phrase!("look-import"), |it| Phrase::user_name(it, FILE_NAME_CHARACTERS));
    spawn_button_row(page, |row| {
        row.spawn(text_button(words, choose_file(slot)))
            .insert(Name::new(format!("{name}-import")));
        if file.is_some() {
            let remove = edit_level(move |_, data| slot.set_file(data, None));
            row.spawn(square_button(format!("{name}-remove"), "art/editor/delete.svg", remove));
        }
    });
}

fn spawn_track_switch(page: &mut ChildSpawnerCommands, data: &LevelData) {
    let is_drawn = data.draw_track.unwrap_or(true);
    spawn_labelled_row(page, phrase!("key-draw-track"), |row| {
        for (words, draws) in [(phrase!("draw-track-on"), true), (phrase!("draw-track-off"), false)]
        {
            let select = edit_level(move |_, data| data.draw_track = (!draws).then_some(false));
            spawn_choice(row, words, draws == is_drawn, select);
        }
    });
}
