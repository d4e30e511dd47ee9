//! Waits for the game, replay or project that [`Navigator::load`] reads in the background. Then
//! launches it, or shows the error in a toast.

use bevy::{prelude::*, tasks::futures::check_ready};

use super::{navigation::Navigator, toasts::Toasts};
use crate::{app::AppSystems, locale::phrase, platform::window::IdleTimer};

/// A load that takes longer than this shows the "Opening" toast.
const TOAST_AFTER_SECONDS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, launch_when_loaded.in_set(AppSystems::Act));
}

fn launch_when_loaded(
    mut navigator: Navigator,
    mut toasts: ResMut<Toasts>,
    mut idle_timer: ResMut<IdleTimer>,
    time: Res<Time<Real>>,
) {
    let Some(load) = navigator.background_load() else { return };
    idle_timer.reset();
    load.elapsed_seconds += time.delta_secs();
    let Some(result) = check_ready(&mut load.task) else {
        if load.elapsed_seconds > TOAST_AFTER_SECONDS && toasts.is_empty() {
            toasts.add(phrase!("opening"));
        }
        return;
    };
    *navigator.background_load() = None;
    toasts.remove(&phrase!("opening"));
    match result {
        Ok(launch) => navigator.launch(launch),
        Err(cause) => toasts.add(cause),
    }
}
