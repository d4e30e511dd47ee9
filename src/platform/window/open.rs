//! Whether a window can open, and what to do if it cannot.

use std::num::NonZero;

use bevy::{prelude::*, window::WindowResizeConstraints};
use zuma_core::{game::Settings, text::advice};

use super::size;
use crate::platform::graphics;

/// An app with Bevy's plugins and a window.
pub(crate) fn open(settings: &Settings) -> Result<App, String> {
    // Held until the window has its own: an X server resets when its last client leaves.
    let _connection = require_display()?;
    let adapter = graphics::choose_adapter()?;
    let window = Window {
        title: "Zuma".to_owned(),
        name: Some("zuma".to_owned()),
        resolution: size::wanted(settings).as_uvec2().into(),
        resize_constraints: WindowResizeConstraints {
            min_width: size::LEAST.x,
            min_height: size::LEAST.y,
            ..default()
        },
        mode: size::mode(settings),
        // Each frame that waits to be shown is one more between the pointer and the picture.
        desired_maximum_frame_latency: NonZero::new(1),
        // Until it has its place.
        visible: false,
        ..default()
    };
    let built = graphics::without_panic(|| {
        let window =
            WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() };
        let mut app = App::new();
        app.add_plugins(graphics::plugins(adapter).set(window)).insert_resource(adapter);
        app
    });
    built.map_err(|cause| format!("cannot open a window: {cause}\n{}", advice::WINDOW))
}

#[cfg(target_os = "linux")]
fn require_display() -> Result<impl Sized, String> {
    if super::environment::has_wayland() {
        return Ok(None);
    }
    x11rb::connect(None).map(Some).map_err(|error| {
        format!(
            "found no display to open a window on ({}). Start it from a desktop with X11 or Wayland. \
             `zuma FILE`, `zuma batch` and `zuma render` need none",
            zuma_core::text::printable(&error.to_string())
        )
    })
}

#[cfg(not(target_os = "linux"))]
fn require_display() -> Result<impl Sized, String> {
    Ok(())
}
