//! Keeps the pointer in the window during an arcade game, where a click beside it would cost the game.

use bevy::{
    prelude::*,
    window::{CursorGrabMode, CursorIcon, CursorOptions, SystemCursorIcon},
};

use crate::{app::AppSystems, screens::input::InputContext};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, hold_pointer.in_set(AppSystems::Present));
}

fn hold_pointer(
    mut commands: Commands,
    context: Res<InputContext>,
    window: Single<(Entity, &Window, &mut CursorOptions)>,
    mut was_held: Local<bool>,
) {
    let (entity, window, mut cursor) = window.into_inner();
    let is_held =
        *context == InputContext::Arcade && window.focused && window.cursor_position().is_some();
    if std::mem::replace(&mut *was_held, is_held) != is_held {
        cursor.grab_mode = if is_held { CursorGrabMode::Confined } else { CursorGrabMode::None };
        let icon = if is_held { SystemCursorIcon::Crosshair } else { SystemCursorIcon::Default };
        commands.entity(entity).insert(CursorIcon::from(icon));
    }
}
