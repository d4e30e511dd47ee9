//! What the editor's dialogs share: a question above a column of answers.

use bevy::prelude::*;
use zuma_tools::editing::MAX_NAME_CHARACTERS;

use crate::{
    locale::Phrase,
    ui::{
        navigation::{Menu, Navigator},
        widgets::{Activate, spawn_panel},
    },
    view::ui_style::{self, column, label},
};

pub(super) fn keep_editing(_: On<Activate>, mut navigator: Navigator) {
    navigator.cancel_departure();
}

/// A project's name, for a question to quote.
pub(super) fn quoted_name(name: &str) -> Phrase {
    Phrase::user_name(name, MAX_NAME_CHARACTERS)
}

pub(super) fn spawn_question(
    commands: &mut Commands,
    menu: Menu,
    title: Phrase,
    question: Phrase,
    answers: impl Bundle,
) {
    spawn_panel(commands, menu, title, |panel| {
        panel
            .spawn(label(question, 25.0, ui_style::CREAM))
            .insert(TextLayout::new(Justify::Center, LineBreak::NoWrap));
        panel.spawn((button_column(), answers));
    });
}

pub(super) fn button_column() -> Node {
    Node { min_width: px(420), align_items: AlignItems::Stretch, ..column(12.0) }
}
