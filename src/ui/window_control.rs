//! Connects the screens to the window: what the current screen needs from the desktop, the
//! full-screen key, and the window's close button.

use bevy::{prelude::*, window::WindowCloseRequested};
use zuma_tools::storage::user::Profile;

use super::{
    input::{Action, InputContext, on_action},
    navigation::{Activity, Menu, Navigator},
};
use crate::{
    app::AppSystems,
    platform::window::{ConfinePointer, IdleTimer, KeepScreenOn},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        update_desktop_requests,
        wake_window.run_if(state_changed::<Menu>),
        toggle_full_screen.run_if(on_action(Action::FullScreen)),
        handle_close_button.run_if(on_message::<WindowCloseRequested>),
    );
    app.add_systems(Update, systems.in_set(AppSystems::Act));
}

fn update_desktop_requests(
    (activity, menu): (Res<State<Activity>>, Res<State<Menu>>),
    context: Res<InputContext>,
    mut confine_pointer: ResMut<ConfinePointer>,
    mut keep_screen_on: ResMut<KeepScreenOn>,
) {
    // A click beside the window would interrupt an arcade game.
    confine_pointer.0 = *context == InputContext::Arcade;
    // Neither a gamepad nor a running replay resets the screen saver's timer.
    keep_screen_on.0 = matches!(activity.get(), Activity::Play | Activity::Watch | Activity::Match)
        && *menu == Menu::None;
}

fn wake_window(mut idle_timer: ResMut<IdleTimer>) {
    idle_timer.reset();
}

/// Changes the setting, which the window then follows.
fn toggle_full_screen(profile: Res<Profile>) {
    let full_screen = !profile.settings().full_screen;
    profile.change_settings(move |settings| settings.full_screen = full_screen);
}

/// Closing the window acts like the Quit button, so that the editor can ask about unsaved work.
fn handle_close_button(mut navigator: Navigator) {
    navigator.quit();
}
