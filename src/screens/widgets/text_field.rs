//! One line of text to type into.

use bevy::{
    input::keyboard::KeyboardInput,
    input_focus::InputFocusSystems,
    prelude::*,
    text::{EditableText, TextCursorStyle},
};

use super::focus::Control;
use crate::{app::AppSystems, screens::input::InputContext, view::theme};

/// Bevy's buttons and sliders have keys of their own, the same in every context. Ours go by the
/// bindings, so Bevy is handed keys only while a text field has the focus.
pub(super) fn plugin(app: &mut App) {
    let is_typing = || resource_equals(InputContext::Typing);
    app.configure_sets(PreUpdate, InputFocusSystems::Dispatch.run_if(is_typing()))
        .add_systems(Update, drop_keys.in_set(AppSystems::Finish).run_if(not(is_typing())));
}

/// The key that moves the focus into a field must not be typed there.
fn drop_keys(mut keys: ResMut<Messages<KeyboardInput>>) {
    keys.clear();
}

pub(in crate::screens) fn text_field(
    name: Name,
    text: &str,
    width: f32,
    longest: usize,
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
        EditableText { max_characters: Some(longest), ..EditableText::new(text) },
        (TextFont::from_font_size(22.0), TextColor(theme::CREAM), TextLayout::no_wrap()),
        TextCursorStyle { color: theme::GOLD, selection_color: theme::TRIM, ..default() },
    )
}
