//! Builds the Bevy app with its window, or says what this machine lacks for one.

use std::num::NonZero;

use bevy::{prelude::*, window::WindowResizeConstraints};
use zuma_core::{game::Settings, text::advice};

use super::{adapter_probe::adapter_for_window, size};
use crate::platform::{driver_errors::catch_panic, graphics};

/// How many frames may wait to be shown. Each adds a frame between the pointer and the picture. But
/// with 1, Metal has only two drawables, which can stall a full-screen window.
const FRAME_LATENCY: u32 = if cfg!(target_os = "macos") { 2 } else { 1 };

/// An app with Bevy's plugins and a window, which is hidden until the first frame has placed it.
pub(crate) fn open(settings: &Settings) -> Result<App, String> {
    // Held until the window has a connection of its own: an X server resets when its last client leaves.
    let _connection = require_display()?;
    let adapter = adapter_for_window()?;
    let window = Window {
        title: "Zuma".to_owned(),
        name: Some("zuma".to_owned()),
        resolution: size::saved_size(settings).as_uvec2().into(),
        resize_constraints: WindowResizeConstraints {
            min_width: size::MIN_SIZE.x,
            min_height: size::MIN_SIZE.y,
            ..default()
        },
        desired_maximum_frame_latency: NonZero::new(FRAME_LATENCY),
        visible: false,
        ..default()
    };
    let built = catch_panic(|| {
        let window =
            WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() };
        let mut app = App::new();
        app.add_plugins(graphics::plugins(&adapter).set(window)).insert_resource(adapter);
        app
    });
    built.map_err(|cause| format!("cannot open a window: {cause}\n{}", advice::WINDOW))
}

/// Checks that there is a display. On X11 it returns a connection to it.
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
