//! The window: input, menus, and the four things that can drive the active game.

mod demo;
mod dropping;
pub(crate) mod exports;
mod frame_log;
mod menus;
pub(crate) mod notices;
mod play;
mod step_clock;
mod viewer;

use bevy::prelude::*;
use zuma_tools::storage::user::{Folders, Profile};

use crate::{
    app::{self, ActiveGame, AppSystems, ViewOptions},
    assets, editor,
    locale::{Locale, language_of},
    platform::{graphics, sound_device, window},
    ui::{input, launch::Launch, navigation, toasts, widgets},
    view,
};

/// Opens the window, on the title screen unless there is a launch, and returns when it is closed.
/// Where the system ends the program instead, `last` is run once all is saved.
///
/// # Errors
/// What is missing on this machine, and what to do about it.
pub(crate) fn run(
    launch: Option<Launch>,
    last: impl FnOnce() + Send + Sync + 'static,
) -> Result<(), String> {
    let profile = Profile::open(Folders::of_user());
    let save = |profile: &Profile| {
        profile.flush();
        notices::tell_the_rest(profile);
    };
    let exit = window::open(&profile.settings()).and_then(|mut app| {
        let kept = profile.clone();
        app.insert_resource(profile.clone())
            .insert_resource(window::OnSuddenEnd::new(move || {
                save(&kept);
                last();
            }))
            .add_plugins((app::plugin, view::plugin, plugin));
        navigation::open_on(&mut app, launch);
        assets::finish_loading(&mut app)?;
        Ok(app.run())
    });
    save(&profile);
    if exit?.is_success() { Ok(()) } else { Err(graphics::FAILURE.to_owned()) }
}

fn plugin(app: &mut App) {
    app.add_systems(Update, (choose_view, choose_language).in_set(AppSystems::Measure))
        .add_plugins((
            navigation::plugin,
            window::plugin,
            input::plugin,
            widgets::plugin,
            toasts::plugin,
            notices::plugin,
            sound_device::plugin,
            exports::plugin,
            frame_log::plugin,
            demo::plugin,
            menus::plugin,
            play::plugin,
            viewer::plugin,
            editor::screen::plugin,
            dropping::plugin,
        ));
}

fn choose_view(
    profile: Res<Profile>,
    mut active: ResMut<ActiveGame>,
    mut options: ResMut<ViewOptions>,
) {
    let settings = profile.settings();
    (options.reduced_motion, options.hides_guide) = (settings.reduced_motion, !settings.aim_guide);
    active.wants_letters = settings.letters;
}

fn choose_language(profile: Res<Profile>, mut locale: ResMut<Locale>) {
    let wanted = language_of(&profile.settings());
    if locale.language != wanted {
        *locale = Locale::new(wanted);
    }
}
