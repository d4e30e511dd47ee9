//! Handles requests to quit, and warns first if a clip is still being rendered.

use bevy::{prelude::*, window::ExitSystems};
use zuma_tools::storage::printable_path;

use super::Exports;
use crate::{
    app::AppSystems,
    locale::phrase,
    ui::{navigation::QuitRequested, notices::print_in_english, toasts::Toasts},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, handle_quit_request.in_set(AppSystems::Present))
        .add_systems(Last, detach_render_job.after(ExitSystems).run_if(on_message::<AppExit>));
}

/// Quits, unless a clip is being rendered. Then the first request shows a warning, and a second one
/// while the warning is up quits.
fn handle_quit_request(
    mut requests: MessageReader<QuitRequested>,

    exports: Res<Exports>,
    mut toasts: ResMut<Toasts>,
    mut exit: MessageWriter<AppExit>,
) {
    if requests.read().count() == 0 {
        return;
    }
    let warning = phrase!("export-quit-again");
    if exports.progress().is_some() && !toasts.contains(&warning) {
        toasts.remove(&phrase!("export-started"));
        toasts.add(warning);
    } else {
        exit.write(AppExit::Success);
    }
}

fn detach_render_job(mut exports: ResMut<Exports>) {
    if let Some(job) = exports.clip.take_if(|job| job.progress().is_some() && !job.is_finished()) {
        print_in_english(&phrase!("export-goes-on", path = printable_path(&job.out)));
        job.detach();
    }
}
