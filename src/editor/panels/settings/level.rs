//! The Level page of the editor's settings: name, author, the field's size, and hints.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use zuma_core::formats::level::NumberKey;
use zuma_tools::{
    editing::{EditedLevel, UndoGroup},
    storage::lock,
};

use super::{NAME_FIELD, non_blank};
use crate::{
    editor::{
        controls::{FieldSize, bound_field, spawn_heading, spawn_labelled_row, spawn_number},
        state::Editor,
    },
    locale::phrase,
};

const HINT_FIELD: FieldSize = FieldSize { width: 352.0, max_characters: 90 };
/// Further hints do not fit on the page, and stay as they are.
const MAX_HINT_FIELDS: usize = 5;

pub(super) fn spawn_page(page: &mut ChildSpawnerCommands, editor: &Editor, level: &EditedLevel) {
    spawn_labelled_row(page, phrase!("key-name"), |row| {
        row.spawn(bound_field(Name::new("key-name"), &level.data.name, NAME_FIELD, set_name));
    });
    spawn_labelled_row(page, phrase!("key-author"), |row| {
        let author = level.data.author.as_deref().unwrap_or_default();
        row.spawn(bound_field(Name::new("key-author"), author, NAME_FIELD, set_author));
    });
    spawn_heading(page, phrase!("key-field"));
    spawn_number(page, editor, phrase!("key-width"), NumberKey::Field(0));
    spawn_number(page, editor, phrase!("key-height"), NumberKey::Field(1));
    spawn_heading(page, phrase!("key-hints"));
    spawn_hints(page, &level.data.hints);
}

fn set_name(editor: &mut Editor, text: &str) {
    editor.edit_level(Some(UndoGroup::Typing), |_, data| data.name = text.trim().to_owned());
}

fn set_author(editor: &mut Editor, text: &str) {
    editor.edit_level(Some(UndoGroup::Typing), |_, data| data.author = non_blank(text));
}

/// A field for each hint, and an empty one for the next.
fn spawn_hints(page: &mut ChildSpawnerCommands, hints: &[String]) {
    let texts = [hints, &[String::new()]].concat();
    // The file has no blank hints, so emptying a field changes the indices of the later hints. The
    // fields therefore share a list of their own texts, from which all hints are written anew.
    let shared_texts = Arc::new(Mutex::new(texts.clone()));
    for (index, text) in texts.iter().enumerate().take(MAX_HINT_FIELDS) {
        let shared_texts = shared_texts.clone();
        let on_change = move |editor: &mut Editor, typed: &str| {
            let mut texts = lock(&shared_texts);
            texts[index] = typed.to_owned();
            editor.edit_level(Some(UndoGroup::Typing), |_, data| {
                data.hints = texts.iter().filter_map(|text| non_blank(text)).collect();
            });
        };
        page.spawn(bound_field(
            Name::new(format!("key-hint-{index}")),
            text,
            HINT_FIELD,
            on_change,
        ));
    }
}
