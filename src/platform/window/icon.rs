//! Sets the window's icon on X11 and Windows. Wayland and macOS take theirs from the package.

use bevy::{ecs::system::NonSendMarker, prelude::*, winit::WINIT_WINDOWS};
use winit::window::Icon;

use crate::view::art::ArtAssets;

const ICON_PIXELS: f32 = 64.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_window_icon.run_if(resource_changed::<ArtAssets>));
}

fn set_window_icon(art: Res<ArtAssets>, _main_thread: NonSendMarker) {
    let picture = art.drawing("art/menus/icon.svg").render_within(ICON_PIXELS);
    let icon = Icon::from_rgba(picture.pixels.concat(), picture.size.x, picture.size.y).ok();
    WINIT_WINDOWS.with_borrow(|winit| {
        winit.windows.values().for_each(|window| window.set_window_icon(icon.clone()))
    });
}
