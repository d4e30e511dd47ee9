//! The game's one window: opening it, its size, its frame rate, and what it asks of the desktop.

mod adapter_probe;
mod cursor;
#[cfg(target_os = "linux")]
mod environment;
mod forced_exit;
mod icon;
mod idle;
mod open;
mod quality;
mod screen_saver;
mod size;
mod work_area;
#[cfg(target_os = "linux")]
mod x11_present;

use bevy::{prelude::*, ui::picking_backend::UiPickingCamera};
use zuma_tools::storage::signals;

pub(crate) use self::{
    cursor::ConfinePointer, forced_exit::OnForcedExit, idle::IdleTimer, open::open,
    screen_saver::KeepScreenOn, size::saved_size,
};
use crate::app::{AppSystems, canvas};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((canvas::camera(), UiPickingCamera));
    app.add_plugins((
        size::plugin,
        quality::plugin,
        icon::plugin,
        screen_saver::plugin,
        forced_exit::plugin,
        cursor::plugin,
        idle::plugin,
    ))
    .add_systems(Update, exit_on_signal.in_set(AppSystems::Act));
    #[cfg(target_os = "linux")]
    app.add_plugins(x11_present::plugin);
}

/// Every command that opens the window calls this before it reads any input. It may not return:
/// the process may be the adapter probe, or on Linux be replaced by a new start of the program.
pub(crate) fn prepare_process() {
    adapter_probe::run_and_exit_if_probe();
    #[cfg(target_os = "linux")]
    environment::restart_with_environment();
}

/// Ctrl+C and the like close the window without a question. The game is still saved.
fn exit_on_signal(mut exit: MessageWriter<AppExit>) {
    if signals::closing().is_some() {
        exit.write(AppExit::Success);
    }
}
