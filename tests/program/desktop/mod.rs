//! Runs the program in a real window on a virtual X display, and operates it with `xdotool`.
//!
//! Tests see what the window shows through its frame log, a line of JSON for each frame, which
//! `ZUMA_FRAME_LOG` turns on. The window benchmark shares this module.

mod display;
mod frame;
mod game_window;
mod process;

use std::{
    thread,
    time::{Duration, Instant},
};

pub use self::{
    display::Desktop,
    frame::Frame,
    game_window::GameWindow,
    process::{ChildGuard, set_vulkan_drivers, software_driver},
};

/// How long any wait may last. Only a hung program takes this long.
const TIMEOUT: Duration = Duration::from_secs(75);

/// The arguments with which `xdotool search` finds the game's window.
pub const GAME_WINDOW: &str = "--name ^Zuma$";

/// Polls until `condition` holds. `what` names it in the message of a timeout.
#[track_caller]
pub fn wait_for(what: &str, mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + TIMEOUT;
    while !condition() {
        assert!(Instant::now() < deadline, "timed out waiting for {what}");
        thread::sleep(Duration::from_millis(50));
    }
}
