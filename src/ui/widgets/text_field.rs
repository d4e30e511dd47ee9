//! A field for one line of text. `ui::input::text_editing` says what keys do in it.

use bevy::{
    prelude::*,
    text::{EditableText, TextCursorStyle},
};

use super::control::Control;
use crate::view::ui_style;

/// A text field that starts with `text`. Read its content from its [`EditableText`].
pub(crate) fn text_field(
    name: Name,
    text: &str,
    width: f32,
    max_characters: usize,
) -> impl Bundle + use<> {
    let node = Node {
        width: px(width),
        padding: UiRect::axes(px(14), px(8)),
        border: UiRect::all(px(3)),
        border_radius: BorderRadius::all(px(14)),
        ..default()
    };
    (
        (name, node, Control),
        EditableText { max_characters: Some(max_characters), ..EditableText::new(text) },
        (TextFont::from_font_size(22.0), TextColor(ui_style::CREAM), TextLayout::no_wrap()),
        TextCursorStyle {
            color: ui_style::GOLD,
            selection_color: ui_style::PANEL_BORDER,
            ..default()
        },
    )
}
