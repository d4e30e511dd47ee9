//! Quitting, which first says so if an export is still running.

use bevy::{prelude::*, window::ExitSystems};
use zuma_tools::storage::shown;

use super::Exports;
use crate::{
    app::AppSystems,
    locale::phrase,
    screens::notices::tell_in_english,
    ui::{navigation::QuitRequested, toasts::Toasts},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, quit.in_set(AppSystems::Present))
        .add_systems(Last, leave_running.after(ExitSystems).run_if(on_message::<AppExit>));
}

/// Asking again while the warning is up quits.
fn quit(
    mut asked: MessageReader<QuitRequested>,

    exports: Res<Exports>,
    mut toasts: ResMut<Toasts>,
    mut exit: MessageWriter<AppExit>,
) {
    if asked.read().count() == 0 {
        return;
    }
    let warning = phrase!("export-quit-again");
    if exports.progress().is_some() && !toasts.shows(&warning) {
        toasts.remove(&phrase!("export-started"));
        toasts.add(warning);
    } else {
        exit.write(AppExit::Success);
    }
}

fn leave_running(mut exports: ResMut<Exports>) {
    if let Some(job) = exports.clip.take_if(|job| job.progress().is_some() && !job.is_finished()) {
        tell_in_english(&phrase!("export-goes-on", path = shown(&job.out)));
        job.leave();
    }
}
