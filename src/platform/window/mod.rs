//! The window itself.

mod cursor;
mod curtain;
#[cfg(target_os = "linux")]
pub(crate) mod environment;
mod icon;
mod idle;
mod open;
mod quality;
mod screen_saver;
mod size;
mod sudden_end;
mod work_area;

use bevy::{prelude::*, ui::picking_backend::UiPickingCamera, window::WindowCloseRequested};
use zuma_tools::storage::signals;

pub(crate) use self::{idle::KeepAwake, open::open, sudden_end::OnSuddenEnd};
use crate::{
    app::{AppSystems, canvas},
    ui::navigation::Navigator,
};

pub(crate) fn plugin(app: &mut App) {
    app.world_mut().spawn((canvas::camera(), UiPickingCamera));
    app.add_plugins((
        size::plugin,
        quality::plugin,
        icon::plugin,
        screen_saver::plugin,
        sudden_end::plugin,
        curtain::plugin,
        cursor::plugin,
        idle::plugin,
    ))
    .add_systems(
        Update,
        (close_on_signal, close_on_request.run_if(on_message::<WindowCloseRequested>))
            .in_set(AppSystems::Act),
    );
}

fn close_on_signal(mut exit: MessageWriter<AppExit>) {
    if signals::closing().is_some() {
        exit.write(AppExit::Success);
    }
}

/// As Quit does, so that the editor can ask about unsaved work.
fn close_on_request(mut navigator: Navigator) {
    navigator.quit();
}
