//! The game's window: the title, the menus, playing a game and watching a replay.
//!
//! [`run`] builds the Bevy app from these screens and the modules below them, the editor included.

mod expedition;
mod exports;
mod file_drop;
mod frame_log;
mod menus;
mod play;
mod shooter_input;
mod step_clock;
mod title_backdrop;
mod versus;
mod viewer;

use bevy::prelude::*;
use zuma_tools::storage::user::{Profile, UserFolders};

use crate::{
    app::{self, AppSystems, ViewOptions},
    assets, editor, locale,
    platform::{self, graphics, window},
    ui::{self, launch::Launch, navigation, notices},
    view,
};

/// Opens the window on what `launch` holds, or else on the title screen, and returns when the
/// window is closed. If the system ends the program instead, `on_forced_exit` runs once all is
/// saved.
///
/// # Errors
/// A message that says what this machine lacks for a window, and what to do about it.
pub(crate) fn run(
    launch: Option<Launch>,
    on_forced_exit: impl FnOnce() + Send + Sync + 'static,
) -> Result<(), String> {
    let profile = Profile::open(UserFolders::of_user());
    let save = |profile: &Profile| {
        profile.flush();
        notices::print_remaining(profile);
    };
    let title_size = launch.is_none().then(|| window::saved_size(&profile.settings()));
    let backdrop = title_size.and_then(title_backdrop::start_rendering);
    let exit = window::open(&profile.settings()).and_then(|mut app| {
        let profile_to_save = profile.clone();
        app.insert_resource(profile.clone())
            .insert_resource(window::OnForcedExit::new(move || {
                save(&profile_to_save);
                on_forced_exit();
            }))
            .add_plugins((app::plugin, view::plugin, platform::plugin, ui::plugin, plugin));
        navigation::set_first_screen(&mut app, launch);
        assets::finish_loading(&mut app)?;
        if let Some(backdrop) = backdrop {
            backdrop.hand_over(app.world_mut());
        }
        Ok(app.run())
    });
    save(&profile);
    if exit?.is_success() { Ok(()) } else { Err(graphics::FAILURE.to_owned()) }
}

fn plugin(app: &mut App) {
    app.add_systems(Update, apply_view_settings.in_set(AppSystems::Measure)).add_plugins((
        locale::plugin,
        exports::plugin,
        frame_log::plugin,
        title_backdrop::plugin,
        menus::plugin,
        expedition::plugin,
        play::plugin,
        versus::plugin,
        viewer::plugin,
        (editor::plugin, editor::overlay::plugin),
        file_drop::plugin,
    ));
}

/// Copies the player's settings to the options that the view reads.
fn apply_view_settings(profile: Res<Profile>, mut options: ResMut<ViewOptions>) {
    let settings = profile.settings();
    (options.reduced_motion, options.hides_aim_guide) =
        (settings.reduced_motion, !settings.aim_guide);
    options.always_shows_letters = settings.letters;
    options.has_upright_symbols = settings.upright_symbols;
}
