//! Keeps the pointer in the window during an arcade game, where a click beside it would cost the game.

use bevy::{
    prelude::*,
    window::{CursorGrabMode, CursorIcon, CursorOptions, SystemCursorIcon},
};

use crate::{app::AppSystems, ui::input::InputContext};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, hold_pointer.in_set(AppSystems::Present));
    if cfg!(target_os = "macos") {
        app.add_systems(Update, fetch_pointer.before(hold_pointer).in_set(AppSystems::Present));
    }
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

/// macOS cannot confine a pointer, so one that has left is put back.
fn fetch_pointer(
    context: Res<InputContext>,
    mut window: Single<&mut Window>,
    mut last: Local<Option<Vec2>>,
) {
    const MARGIN: f32 = 4.0;
    let is_wanted = *context == InputContext::Arcade && window.focused;
    if let (true, None, Some(at)) = (is_wanted, window.cursor_position(), *last) {
        let inside = at.min(window.size() - MARGIN).max(Vec2::splat(MARGIN));
        window.set_cursor_position(Some(inside));
    }
    *last = window.cursor_position().filter(|_| is_wanted);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pointer_that_leaves_is_put_back_in_an_arcade_game_only() {
        for (context, expected) in
            [(InputContext::Arcade, Some(vec2(4.0, 90.0))), (InputContext::Menu, None)]
        {
            let mut app = App::new();
            app.insert_resource(context).add_systems(Update, fetch_pointer);
            let window = app.world_mut().spawn(Window::default()).id();
            for at in [Some(vec2(1.0, 90.0)), None] {
                app.world_mut().get_mut::<Window>(window).unwrap().set_cursor_position(at);
                app.update();
            }
            assert_eq!(app.world().get::<Window>(window).unwrap().cursor_position(), expected);
        }
    }
}
