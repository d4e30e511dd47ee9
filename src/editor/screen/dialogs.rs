//! The editor's menu, and the questions that keep work from being lost.

use bevy::prelude::*;
use zuma_core::text::shortened;
use zuma_tools::storage::shown;

use super::{Editor, files::Desk};
use crate::{
    editor::model::{Project, Rescue},
    locale::{Phrase, phrase},
    ui::{
        navigation::{Menu, Navigator},
        widgets::{Activate, BackButton, PrimaryButton, button, open_menu, spawn_panel},
    },
    view::theme::{self, column, label},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Editor), spawn_menu)
        .add_systems(OnEnter(Menu::Unsaved), ask_to_save)
        .add_systems(OnEnter(Menu::Conflict), ask_whose)
        .add_systems(OnEnter(Menu::Recovery), offer_work);
}

fn stack() -> Node {
    Node { min_width: px(420), align_items: AlignItems::Stretch, ..column(12.0) }
}

fn spawn_question(
    commands: &mut Commands,
    menu: Menu,
    [title, question]: [Phrase; 2],
    answers: impl Bundle,
) {
    spawn_panel(commands, menu, title, |panel| {
        panel
            .spawn(label(question, 25.0, theme::CREAM))
            .insert(TextLayout::new(Justify::Center, LineBreak::NoWrap));
        panel.spawn((stack(), answers));
    });
}

fn stay(_: On<Activate>, mut navigator: Navigator) {
    navigator.cancel_departure();
}

fn spawn_menu(mut commands: Commands) {
    let begins = |is_puzzle| {
        move |_: On<Activate>, mut navigator: Navigator| navigator.launch(Project::new(is_puzzle))
    };
    let leaves = |menu| move |_: On<Activate>, mut navigator: Navigator| navigator.leave_to(menu);
    let buttons = children![
        (button(phrase!("editor-resume"), open_menu(Menu::None)), PrimaryButton, BackButton),
        button(phrase!("new-level"), begins(false)),
        button(phrase!("new-puzzle"), begins(true)),
        button(phrase!("editor-open"), leaves(Menu::MyLevels)),
        button(phrase!("main-menu"), leaves(Menu::Main)),
        button(phrase!("quit"), |_: On<Activate>, mut navigator: Navigator| navigator.quit()),
    ];
    spawn_panel(&mut commands, Menu::Editor, phrase!("editor"), |panel| {
        _ = panel.spawn((stack(), buttons))
    });
}

fn ask_to_save(mut commands: Commands, editor: Res<Editor>) {
    let save = |_: On<Activate>, mut desk: Desk| match desk.save() {
        true => desk.go_on(),
        false if desk.editor.project.is_changed_elsewhere() => {}
        false => desk.navigator.cancel_departure(),
    };
    let question = phrase!("unsaved-question", name = shortened(editor.project.name(), 28));
    let answers = children![
        (button(phrase!("unsaved-save"), save), PrimaryButton),
        button(phrase!("unsaved-discard"), |_: On<Activate>, mut desk: Desk| desk.go_on()),
        (button(phrase!("editor-resume"), stay), BackButton),
    ];
    spawn_question(&mut commands, Menu::Unsaved, [phrase!("unsaved"), question], answers);
}

fn ask_whose(mut commands: Commands) {
    let mine = |_: On<Activate>, mut desk: Desk| match desk.editor.project.overwrite() {
        Ok(aside) => {
            desk.editor.news = aside.map(|aside| phrase!("conflict-kept", path = shown(&aside)));
            desk.go_on();
        }
        Err(error) => {
            desk.editor.news = Some(phrase!("editor-not-saved", cause = error.to_string()));
            desk.navigator.cancel_departure();
        }
    };
    let theirs = |_: On<Activate>, mut desk: Desk| {
        desk.editor.reload();
        desk.navigator.cancel_departure();
    };
    let answers = children![
        button(phrase!("conflict-mine"), mine),
        button(phrase!("conflict-theirs"), theirs),
        (button(phrase!("editor-cancel"), stay), PrimaryButton, BackButton),
    ];
    spawn_question(
        &mut commands,
        Menu::Conflict,
        [phrase!("conflict"), phrase!("conflict-question")],
        answers,
    );
}

fn offer_work(mut commands: Commands, editor: Res<Editor>) {
    let Some(rescue) = &editor.rescue else { return };
    let accept = |_: On<Activate>, mut desk: Desk| {
        if let Some((project, lifeline)) = desk.editor.rescue.take().map(Rescue::accept) {
            *desk.editor = Editor { lifeline: Some(lifeline), ..Editor::new(project) };
        }
        desk.navigator.cancel_departure();
    };
    let declines = |forgets: bool| {
        move |_: On<Activate>, mut desk: Desk| {
            desk.editor.rescue.take().filter(|_| forgets).into_iter().for_each(Rescue::discard);
            desk.navigator.cancel_departure();
        }
    };
    let question = phrase!("rescue-question", name = shortened(rescue.project.name(), 28));
    let answers = children![
        (button(phrase!("rescue-accept"), accept), PrimaryButton),
        button(phrase!("rescue-discard"), declines(true)),
        (button(phrase!("rescue-later"), declines(false)), BackButton),
    ];
    spawn_question(&mut commands, Menu::Recovery, [phrase!("unsaved"), question], answers);
}
