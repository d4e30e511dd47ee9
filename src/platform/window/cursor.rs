//! Keeps the mouse pointer inside the window, as a crosshair, while [`ConfinePointer`] asks for it.
//! While the next screen is loading, the pointer shows that the game is busy.

use bevy::{
    prelude::*,
    window::{CursorGrabMode, CursorIcon, CursorOptions, SystemCursorIcon},
};

use crate::app::{AppSystems, ScreenLoading};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ConfinePointer>().add_systems(
        Update,
        (update_cursor_grab, update_cursor_icon).chain().in_set(AppSystems::Present),
    );
    if cfg!(target_os = "macos") {
        app.add_systems(
            Update,
            return_escaped_pointer.before(update_cursor_grab).in_set(AppSystems::Present),
        );
    }
}

/// Whether the pointer is to stay inside the window while that has the focus.
#[derive(Resource, Default)]
pub(crate) struct ConfinePointer(pub bool);

fn update_cursor_grab(
    confine: Res<ConfinePointer>,
    window: Single<(&Window, &mut CursorOptions)>,
    mut was_confined: Local<bool>,
) {
    let (window, mut cursor) = window.into_inner();
    let is_confined = confine.0 && window.focused && window.cursor_position().is_some();
    if std::mem::replace(&mut *was_confined, is_confined) != is_confined {
        cursor.grab_mode =
            if is_confined { CursorGrabMode::Confined } else { CursorGrabMode::None };
    }
}

fn update_cursor_icon(
    mut commands: Commands,
    loading: Res<ScreenLoading>,
    window: Single<(Entity, &CursorOptions)>,
    mut shown: Local<SystemCursorIcon>,
) {
    let (entity, cursor) = *window;
    let icon = match cursor.grab_mode {
        _ if loading.is_incomplete => SystemCursorIcon::Progress,
        CursorGrabMode::None => SystemCursorIcon::Default,
        _ => SystemCursorIcon::Crosshair,
    };
    if std::mem::replace(&mut *shown, icon) != icon {
        commands.entity(entity).insert(CursorIcon::from(icon));
    }
}

/// macOS cannot confine a pointer, so one that has left the window is moved back inside.
fn return_escaped_pointer(
    confine: Res<ConfinePointer>,
    mut window: Single<&mut Window>,
    mut last_position: Local<Option<Vec2>>,
) {
    /// The distance from the window's edge, in logical pixels.
    const MARGIN: f32 = 4.0;
    let is_wanted = confine.0 && window.focused;
    if let (true, None, Some(position)) = (is_wanted, window.cursor_position(), *last_position) {
        let inside = position.min(window.size() - MARGIN).max(Vec2::splat(MARGIN));
        window.set_cursor_position(Some(inside));
    }
    *last_position = window.cursor_position().filter(|_| is_wanted);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pointer_that_leaves_is_put_back_only_while_it_is_confined() {
        for (confine, expected) in [(true, Some(vec2(4.0, 90.0))), (false, None)] {
            let mut app = App::new();
            app.insert_resource(ConfinePointer(confine))
                .add_systems(Update, return_escaped_pointer);
            let window = app.world_mut().spawn(Window::default()).id();
            for position in [Some(vec2(1.0, 90.0)), None] {
                app.world_mut().get_mut::<Window>(window).unwrap().set_cursor_position(position);
                app.update();
            }
            assert_eq!(app.world().get::<Window>(window).unwrap().cursor_position(), expected);
        }
    }
}
