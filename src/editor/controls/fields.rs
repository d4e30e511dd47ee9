//! Text and number fields that change the editor's project with every character typed.

use bevy::{input_focus::InputFocus, prelude::*, text::EditableText};
use zuma_core::formats::level::NumberKey;
use zuma_tools::editing::UndoGroup;

use super::{buttons::square_button, rows::spawn_labelled_row};
use crate::{
    editor::state::Editor,
    locale::Phrase,
    ui::widgets::{SelectAllOnFocus, text_field},
};

/// A field holds only the start of a longer text, which would take too long to lay out.
const MAX_SHOWN_CHARACTERS: usize = 10_000;
const NUMBER_FIELD: FieldSize = FieldSize { width: 116.0, max_characters: 10 };

#[derive(Clone, Copy)]
pub(crate) struct FieldSize {
    /// In screen units.
    pub width: f32,
    pub max_characters: usize,
}

/// Connects a text field to the project.
#[derive(Component)]
pub(crate) struct FieldBinding {
    /// What the field held when `on_change` was last called, or at first.
    applied_text: String,
    /// The end of an overlong text, which is not in the field and stays as it is.
    hidden_text: String,
    on_change: Box<dyn Fn(&mut Editor, &str) + Send + Sync>,
}

/// A text field that starts with `text`, and calls `on_change` with each new text.
pub(crate) fn bound_field<F: Fn(&mut Editor, &str) + Send + Sync + 'static>(
    name: Name,
    text: &str,
    size: FieldSize,
    on_change: F,
) -> impl Bundle + use<F> {
    let cut = text.char_indices().nth(MAX_SHOWN_CHARACTERS).map_or(text.len(), |(at, _)| at);
    let (shown, hidden) = text.split_at(cut);
    let binding = FieldBinding {
        applied_text: shown.to_owned(),
        hidden_text: hidden.to_owned(),
        on_change: Box::new(on_change),
    };
    (text_field(name, shown, size.width, size.max_characters), binding)
}

/// A row for a number, which is typed, or changed by `step` with two buttons.
pub(crate) fn spawn_stepper(
    parent: &mut ChildSpawnerCommands,
    editor: &Editor,
    label: Phrase,
    step: f64,
    get: impl Fn(&Editor) -> f64 + Copy + Send + Sync + 'static,
    set: impl Fn(&mut Editor, Option<UndoGroup>, f64) + Copy + Send + Sync + 'static,
) {
    let name = label.name();
    // The row is not rebuilt during typing, so a button reads the number only when it is pressed.
    let step_button = |suffix: &str, icon_path, change: f64| {
        square_button(format!("{name}-{suffix}"), icon_path, move |editor: &mut Editor| {
            let number = get(editor) + change;
            set(editor, None, number);
        })
    };
    let on_change = move |editor: &mut Editor, text: &str| {
        // Many languages write a comma for the decimal point.
        if let Ok(number) = text.trim().replace(',', ".").parse::<f64>()
            && number.is_finite()
        {
            set(editor, Some(UndoGroup::Typing), number);
        }
    };
    let field = bound_field(name.clone(), &get(editor).to_string(), NUMBER_FIELD, on_change);
    spawn_labelled_row(parent, label, |row| {
        row.spawn(step_button("less", "art/editor/minus.svg", -step));
        row.spawn((field, SelectAllOnFocus));
        row.spawn(step_button("more", "art/editor/plus.svg", step));
    });
}

/// A [stepper](spawn_stepper) for one of the level file's numeric keys.
pub(crate) fn spawn_number(
    parent: &mut ChildSpawnerCommands,
    editor: &Editor,
    label: Phrase,
    key: NumberKey,
) {
    let set = move |editor: &mut Editor, group, number| editor.set_number(group, key, number);
    spawn_stepper(parent, editor, label, step_of(key), move |editor| editor.number(key), set);
}

/// By how much the buttons beside a key's field change it.
fn step_of(key: NumberKey) -> f64 {
    use NumberKey::*;
    match key {
        Tempo => 0.1,
        Colours | Seed | Hearts | Rest | TideSeconds | Rush(_) => 1.0,
        Stone | Frost | Fuse => 2.0,
        Repeat | Par | Balls(_) => 5.0,
        Seconds | Corners(_) | PoolRadius(_) | LandmarkSize(_) => 10.0,
        LandmarkTurn(_) => 15.0,
        Field(0) => 100.0,
        Field(_) => 50.0,
        Quota | Stars(_) => 500.0,
    }
}

/// Calls `on_change` for each field whose text has changed since the last call.
pub(super) fn apply_typing(
    mut editor: ResMut<Editor>,
    mut fields: Query<(Entity, &EditableText, &mut FieldBinding)>,
    focus: Res<InputFocus>,
    mut last_typed_in: Local<Option<Entity>>,
) {
    for (entity, field, mut binding) in &mut fields {
        let text = field.value().to_string();
        if text == binding.applied_text {
            continue;
        }
        // All that is typed during one visit to a field is one undo step.
        if last_typed_in.replace(entity) != Some(entity) {
            editor.project.close_undo_group();
        }
        (binding.on_change)(&mut editor, &format!("{text}{}", binding.hidden_text));
        binding.applied_text = text;
    }
    last_typed_in.take_if(|&mut field| focus.get() != Some(field));
}

/// A run condition. Rebuilding a panel during typing would take the field away from the cursor.
pub(crate) fn is_typing(focus: Res<InputFocus>, fields: Query<(), With<FieldBinding>>) -> bool {
    focus.get().is_some_and(|focused| fields.contains(focused))
}
