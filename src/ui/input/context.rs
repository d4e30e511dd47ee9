//! The input context, which follows the current screen and decides what each key does.

use bevy::{input_focus::InputFocus, prelude::*, text::EditableText};

use super::screen_keyboard::ScreenKeyboard;
use crate::{
    app::{Active, ShownGame},
    ui::navigation::{Activity, Menu},
};

/// Selects the tables of key and gamepad bindings that apply.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum InputContext {
    #[default]
    Menu,
    /// A text field has the focus.
    Typing,
    /// The keyboard on the screen is open.
    ScreenKeyboard,
    /// An arcade game is being played.
    Arcade,
    /// A turn-based game is being played.
    Turns,
    /// A replay is being watched.
    Viewer,
    Editor,
}

pub(super) fn update_context(
    (activity, menu): (Res<State<Activity>>, Res<State<Menu>>),
    (active, focus): (Active<&ShownGame>, Res<InputFocus>),
    text_fields: Query<(), With<EditableText>>,
    screen_keyboard: Option<Res<ScreenKeyboard>>,
    mut context: ResMut<InputContext>,
) {
    *context = match (activity.get(), menu.get()) {
        _ if screen_keyboard.is_some() => InputContext::ScreenKeyboard,
        _ if focus.get().is_some_and(|focus| text_fields.contains(focus)) => InputContext::Typing,
        (Activity::Play, Menu::None) if active.is_arcade() => InputContext::Arcade,
        (Activity::Play, Menu::None) => InputContext::Turns,
        (Activity::Match, Menu::None) => InputContext::Arcade,
        (Activity::Watch, Menu::None) => InputContext::Viewer,
        (Activity::Edit, Menu::None) => InputContext::Editor,
        _ => InputContext::Menu,
    };
}
