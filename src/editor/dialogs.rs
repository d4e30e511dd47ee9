//! The editor's menu, and the dialogs that keep work from being lost.
//!
//! A departure is the move out of the editor that waits for a dialog's answer.
//! `Navigator::cancel_departure` forgets it, if there is one, and closes the dialog.

use bevy::prelude::*;
use zuma_tools::{
    editing::{Project, ProjectKind, RecoveredWork},
    storage::user::Profile,
};

use super::{
    autosave::RecoveryOffer,
    lifecycle::open_project,
    question::{button_column, keep_editing, quoted_name, spawn_question},
    saving::SaveParams,
    state::Editor,
};
use crate::{
    locale::phrase,
    ui::{
        navigation::{Menu, Navigator},
        widgets::{Activate, BackButton, PrimaryButton, button, open_menu, spawn_panel},
    },
    view::{art::ArtAssets, ui_style::row},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Editor), spawn_editor_menu)
        .add_systems(OnEnter(Menu::Unsaved), spawn_unsaved_dialog)
        .add_systems(OnEnter(Menu::Conflict), spawn_conflict_dialog)
        .add_systems(OnEnter(Menu::Recovery), spawn_recovery_dialog);
}

fn spawn_editor_menu(mut commands: Commands, editor: Res<Editor>) {
    let start_new = |kind: ProjectKind| {
        move |_: On<Activate>, mut navigator: Navigator| navigator.launch(Project::new(kind))
    };
    let leave_to = |menu| move |_: On<Activate>, mut navigator: Navigator| navigator.leave_to(menu);
    let duplicate = |_: On<Activate>, mut saving: SaveParams| saving.duplicate();
    let elsewhere = children![
        button(phrase!("new-level"), start_new(ProjectKind::Level)),
        button(phrase!("new-puzzle"), start_new(ProjectKind::Puzzle)),
        button(phrase!("editor-open"), leave_to(Menu::MyLevels)),
        button(phrase!("main-menu"), leave_to(Menu::Main)),
        button(phrase!("quit"), |_: On<Activate>, mut navigator: Navigator| navigator.quit()),
    ];
    spawn_panel(&mut commands, Menu::Editor, phrase!("editor"), |panel| {
        let mut columns = panel.spawn(Node { align_items: AlignItems::Start, ..row(24.0) });
        columns.with_children(|columns| {
            columns.spawn(button_column()).with_children(|file| {
                let resume = button(phrase!("editor-resume"), open_menu(Menu::None));
                file.spawn((resume, PrimaryButton, BackButton));
                file.spawn(button(phrase!("editor-save"), save));
                file.spawn(button(phrase!("editor-save-as"), open_menu(Menu::SaveAs)));
                file.spawn(button(phrase!("editor-duplicate"), duplicate));
                if editor.project.has_file() {
                    file.spawn(button(phrase!("editor-delete"), open_menu(Menu::ConfirmDelete)));
                }
            });
            columns.spawn((button_column(), elsewhere));
        });
    });
}

fn save(_: On<Activate>, mut saving: SaveParams) {
    saving.save();
}

/// Asks whether to save, when the player is about to leave unsaved work.
fn spawn_unsaved_dialog(mut commands: Commands, editor: Res<Editor>) {
    let discard = |_: On<Activate>, mut saving: SaveParams| saving.leave();
    let name = quoted_name(editor.project.name());
    let answers = children![
        (button(phrase!("unsaved-save"), save), PrimaryButton),
        button(phrase!("unsaved-discard"), discard),
        (button(phrase!("editor-resume"), keep_editing), BackButton),
    ];
    let question = phrase!("unsaved-question", name = name);
    spawn_question(&mut commands, Menu::Unsaved, phrase!("unsaved"), question, answers);
}

/// Asks which version to go on with, when another program has changed the file.
fn spawn_conflict_dialog(mut commands: Commands) {
    let save_mine = |_: On<Activate>, mut saving: SaveParams| saving.overwrite();
    let load_theirs = |_: On<Activate>, mut editor: ResMut<Editor>, mut navigator: Navigator| {
        editor.reload();
        navigator.cancel_departure();
    };
    let answers = children![
        button(phrase!("conflict-mine"), save_mine),
        button(phrase!("conflict-theirs"), load_theirs),
        (button(phrase!("editor-cancel"), keep_editing), PrimaryButton, BackButton),
    ];
    let question = phrase!("conflict-question");
    spawn_question(&mut commands, Menu::Conflict, phrase!("conflict"), question, answers);
}

/// Offers the work that an earlier run has autosaved.
fn spawn_recovery_dialog(mut commands: Commands, offer: Res<RecoveryOffer>) {
    let Some(work) = &offer.0 else { return };
    let name = quoted_name(work.project.name());
    let answers = children![
        (button(phrase!("recovery-accept"), accept_recovery), PrimaryButton),
        button(phrase!("recovery-discard"), discard_recovery),
        (button(phrase!("recovery-later"), postpone_recovery), BackButton),
    ];
    let question = phrase!("recovery-question", name = name);
    spawn_question(&mut commands, Menu::Recovery, phrase!("unsaved"), question, answers);
}

fn accept_recovery(
    _: On<Activate>,
    mut commands: Commands,
    mut offer: ResMut<RecoveryOffer>,
    (profile, art): (Res<Profile>, Res<ArtAssets>),
    mut navigator: Navigator,
) {
    if let Some(RecoveredWork { project, autosave }) = offer.0.take() {
        open_project(&mut commands, project, Some(autosave), &profile, &art);
    }
    navigator.cancel_departure();
}

fn discard_recovery(_: On<Activate>, mut offer: ResMut<RecoveryOffer>, mut navigator: Navigator) {
    if let Some(work) = offer.0.take() {
        work.autosave.discard();
    }
    navigator.cancel_departure();
}

/// The autosave stays on disk, so the work is offered again next time.
fn postpone_recovery(_: On<Activate>, mut offer: ResMut<RecoveryOffer>, mut navigator: Navigator) {
    offer.0 = None;
    navigator.cancel_departure();
}
