//! The text and the rows that arrange controls in the editor's panels.

use bevy::prelude::*;

use crate::{
    locale::Phrase,
    view::ui_style::{self, label, row},
};

pub(crate) const FONT_SIZE: f32 = 20.0;
const NOTE_FONT_SIZE: f32 = 19.0;

/// One line of the panels' ordinary text.
pub(crate) fn text(phrase: Phrase) -> impl Bundle {
    label(phrase, FONT_SIZE, ui_style::CREAM)
}

pub(crate) fn spawn_heading(parent: &mut ChildSpawnerCommands, heading: Phrase) {
    let node = Node { margin: UiRect::top(px(6)), ..default() };
    parent.spawn((node, label(heading, FONT_SIZE, ui_style::GOLD)));
}

/// An explanation in muted text, which wraps.
pub(crate) fn spawn_note(parent: &mut ChildSpawnerCommands, note: Phrase) {
    parent.spawn(label(note, NOTE_FONT_SIZE, ui_style::MUTED)).insert(TextLayout::default());
}

/// A row with a name on the left, and controls on the right.
pub(crate) fn spawn_labelled_row(
    parent: &mut ChildSpawnerCommands,
    name: Phrase,
    spawn_controls: impl FnOnce(&mut ChildSpawnerCommands),
) {
    let name_node = Node { flex_grow: 1.0, margin: UiRect::right(px(4)), ..default() };
    parent.spawn(row(4.0)).with_child((name_node, text(name))).with_children(spawn_controls);
}

/// A row of buttons, which wraps.
pub(crate) fn spawn_button_row(
    parent: &mut ChildSpawnerCommands,
    spawn_buttons: impl FnOnce(&mut ChildSpawnerCommands),
) {
    let node = Node {
        flex_wrap: FlexWrap::Wrap,
        row_gap: px(5),
        justify_content: JustifyContent::Start,
        ..row(5.0)
    };
    parent.spawn(node).with_children(spawn_buttons);
}
