//! The editor's dialogs for its file: Save as, saving under a changed name, and Delete.

use bevy::{input_focus::AutoFocus, prelude::*, text::EditableText};
use zuma_tools::{editing::MAX_NAME_CHARACTERS, storage::user::Profile};

use super::{
    question::{button_column, keep_editing, quoted_name, spawn_question},
    saving::SaveParams,
    schedule::EditorSystems,
    state::Editor,
};
use crate::{
    locale::phrase,
    ui::{
        navigation::Menu,
        widgets::{
            Activate, BackButton, PrimaryButton, SelectAllOnFocus, button, spawn_panel, text_field,
        },
    },
    view::ui_style::{self, label},
};

const NAME_FIELD_WIDTH: f32 = 420.0;

pub(super) fn plugin(app: &mut App) {
    let save = save_under_typed_name.run_if(on_message::<SaveAsPressed>);
    app.add_message::<SaveAsPressed>()
        .add_systems(OnEnter(Menu::SaveAs), spawn_save_as_dialog)
        .add_systems(OnEnter(Menu::Renamed), spawn_renamed_dialog)
        .add_systems(OnEnter(Menu::ConfirmDelete), spawn_delete_dialog)
        .add_systems(Update, save.in_set(EditorSystems::React));
}

/// Saving waits for `Update`, so that the field holds all that was typed before the press.
#[derive(Message)]
struct SaveAsPressed;

#[derive(Component)]
struct NewNameField;

fn spawn_save_as_dialog(mut commands: Commands, editor: Res<Editor>, profile: Res<Profile>) {
    let project = &editor.project;
    let name = match project.has_file() {
        true => project.name_for_copy(&profile.folders.levels()),
        false => project.name().to_owned(),
    };
    let field = text_field(Name::new("save-as-name"), &name, NAME_FIELD_WIDTH, MAX_NAME_CHARACTERS);
    let save = |_: On<Activate>, mut pressed: MessageWriter<SaveAsPressed>| {
        pressed.write(SaveAsPressed);
    };
    spawn_panel(&mut commands, Menu::SaveAs, phrase!("save-as"), |panel| {
        panel.spawn(label(phrase!("save-as-note"), 23.0, ui_style::CREAM));
        panel.spawn((
            button_column(),
            children![
                (NewNameField, field, SelectAllOnFocus, AutoFocus),
                button(phrase!("save-as-confirm"), save),
                (button(phrase!("editor-cancel"), keep_editing), BackButton),
            ],
        ));
    });
}

/// A blank field stands for the project's name with the next free number.
fn save_under_typed_name(field: Single<&EditableText, With<NewNameField>>, mut saving: SaveParams) {
    let typed = field.value().to_string();
    saving.save_as(Some(typed.trim()).filter(|name| !name.is_empty()));
}

/// Asks whether a changed name makes a second level, or renames the first.
fn spawn_renamed_dialog(mut commands: Commands, editor: Res<Editor>) {
    let keep_both = |_: On<Activate>, mut saving: SaveParams| saving.save_as(None);
    let replace = |_: On<Activate>, mut saving: SaveParams| saving.save_in_place();
    let old = quoted_name(editor.project.former_name().unwrap_or_default());
    let new = quoted_name(editor.project.name());
    let answers = children![
        (button(phrase!("renamed-keep-both"), keep_both), PrimaryButton),
        button(phrase!("renamed-replace", old = old.clone()), replace),
        (button(phrase!("editor-cancel"), keep_editing), BackButton),
    ];
    let question = phrase!("renamed-question", old = old, new = new);
    spawn_question(&mut commands, Menu::Renamed, phrase!("renamed"), question, answers);
}

fn spawn_delete_dialog(mut commands: Commands, editor: Res<Editor>) {
    let delete = |_: On<Activate>, mut saving: SaveParams| saving.delete();
    let answers = children![
        button(phrase!("delete-confirm"), delete),
        (button(phrase!("editor-resume"), keep_editing), PrimaryButton, BackButton),
    ];
    let question = phrase!("delete-question", name = quoted_name(editor.project.name()));
    spawn_question(&mut commands, Menu::ConfirmDelete, phrase!("delete-title"), question, answers);
}
