//! The window's icon. Wayland and macOS take theirs from the package.

use bevy::{ecs::system::NonSendMarker, prelude::*, winit::WINIT_WINDOWS};
use winit::window::Icon;

use crate::view::art::svg::svg;

const SIDE: f32 = 64.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.run_if(run_once));
}

fn show(_main_thread: NonSendMarker) {
    let picture = svg!("menus/icon").draw_within(SIDE);
    let icon = Icon::from_rgba(picture.pixels.concat(), picture.size.x, picture.size.y).ok();
    WINIT_WINDOWS
        .with_borrow(|all| all.windows.values().for_each(|it| it.set_window_icon(icon.clone())));
}
