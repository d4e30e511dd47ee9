//! Whether a window can open, and what to do if it cannot.

use std::panic;

use bevy::{prelude::*, window::WindowResizeConstraints};

use crate::{app::graphics, game::Settings, text::printable};

/// An app with Bevy's plugins and a window.
pub(in crate::screens) fn open(settings: &Settings) -> Result<App, String> {
    // Held until the window has its own: an X server resets when its last client leaves.
    let _connection = require_display()?;
    graphics::require_adapter()?;
    let window = Window {
        title: "Zuma".to_owned(),
        name: Some("zuma".to_owned()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 480.0,
            min_height: 270.0,
            ..default()
        },
        mode: super::size::mode(settings),
        ..default()
    };
    // The window system loads its libraries by name, and panics if one is missing.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(|| {
        let window =
            WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() };
        let mut app = App::new();
        graphics::quietly(|| _ = app.add_plugins(graphics::plugins().set(window)));
        app
    });
    panic::set_hook(hook);
    built.map_err(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str);
        let cause = cause.or(panic.downcast_ref::<&str>().copied());
        format!(
            "cannot open a window: {}\nOn Debian and Ubuntu, `sudo apt install libxkbcommon-x11-0 \
             libxcursor1 libxi6 libx11-xcb1 mesa-vulkan-drivers` brings what it needs",
            printable(cause.unwrap_or("the window system failed"))
        )
    })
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
            printable(&error.to_string())
        )
    })
}

#[cfg(not(target_os = "linux"))]
fn require_display() -> Result<impl Sized, String> {
    Ok(())
}
