//! The window's size, and full screen.

use bevy::{
    prelude::*,
    window::{Monitor, MonitorSelection, WindowMode},
};

use crate::{
    app::{AppSystems, canvas::Canvas},
    game::Settings,
    screens::input::{Action, on_action},
    storage::user::Profile,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        (fit_monitor.run_if(run_once), measure).chain().in_set(AppSystems::Measure),
        toggle_full_screen.in_set(AppSystems::Act).run_if(on_action(Action::FullScreen)),
        follow_settings.in_set(AppSystems::Present),
    );
    app.add_systems(Update, systems);
}

pub(super) fn mode(settings: &Settings) -> WindowMode {
    if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

/// Shrinks the first window if the monitor is smaller.
fn fit_monitor(monitors: Query<&Monitor>, mut window: Single<&mut Window>) {
    let size = window.physical_size().as_vec2();
    let fits =
        monitors.iter().map(|monitor| (monitor.physical_size().as_vec2() / size).min_element());
    if let Some(share) = fits.reduce(f32::max).filter(|share| (0.1..1.0).contains(share)) {
        let size = (size * share).round().as_uvec2();
        window.resolution.set_physical_resolution(size.x, size.y);
    }
}

fn measure(window: Single<&Window>, mut canvas: ResMut<Canvas>) {
    // A minimised window has no size.
    if window.physical_size().min_element() > 0 {
        let (pixels, scale_factor) = (window.physical_size(), window.scale_factor());
        canvas.set_if_neq(Canvas::whole(pixels, scale_factor));
    }
}

fn toggle_full_screen(profile: Res<Profile>) {
    let wanted = !profile.settings().full_screen;
    profile.change_settings(move |settings| settings.full_screen = wanted);
}

fn follow_settings(profile: Res<Profile>, window: Single<&mut Window>) {
    let wanted = mode(&profile.settings());
    window.into_inner().map_unchanged(|window| &mut window.mode).set_if_neq(wanted);
}
