//! Finds a graphics adapter that can show a window.
//!
//! Bevy picks its adapter before it has a window, and panics if that one cannot present, as the
//! second card of some laptops cannot. Asking an adapter takes a window, and winit allows a process
//! only one event loop. So a second process of this program, the probe, opens a hidden window, and
//! prints the adapter that it chose as JSON.

use std::{
    env,
    io::stdout,
    process::{self, Command, Stdio},
};

use winit::{
    application::ApplicationHandler,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, EventLoop},
    window::{Window, WindowId},
};

use crate::platform::adapter::{Adapter, no_adapter_message};

/// Set in the environment of the probe.
const PROBE_VARIABLE: &str = "ZUMA_IS_ADAPTER_PROBE";

/// The adapter for the game's window, or a message that says what to install.
pub(super) fn adapter_for_window() -> Result<Adapter, String> {
    // On a Mac every adapter can present, and the probe would flash a second icon in the Dock.
    match (!cfg!(target_os = "macos")).then(ask_probe).flatten() {
        Some(answer) => answer.ok_or_else(no_adapter_message),
        // If the probe could not open a window, the game fails likewise, and can say why.
        None => Adapter::for_offscreen(),
    }
}

/// The probe's answer, which is `Some(None)` if no adapter can present.
fn ask_probe() -> Option<Option<Adapter>> {
    let mut probe = Command::new(env::current_exe().ok()?);
    let output = probe.env(PROBE_VARIABLE, "1").stdin(Stdio::null()).output().ok()?;
    // A driver may have printed something before the answer.
    serde_json::from_slice(output.stdout.rsplit(|&byte| byte == b'\n').next()?).ok()
}

pub(super) fn run_and_exit_if_probe() {
    if env::var_os(PROBE_VARIABLE).is_some() {
        let mut probe = Probe { answer: None };
        _ = EventLoop::new().and_then(|event_loop| event_loop.run_app(&mut probe));
        let is_printed = probe.answer.is_some_and(|answer| print_last_line(&answer).is_ok());
        process::exit(i32::from(!is_printed));
    }
}

fn print_last_line(answer: &Option<Adapter>) -> std::io::Result<()> {
    use std::io::Write;
    write!(stdout(), "\n{}", serde_json::to_string(answer)?)?;
    stdout().flush()
}

struct Probe {
    /// `None` until a window has been opened.
    answer: Option<Option<Adapter>>,
}

impl ApplicationHandler for Probe {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let window = event_loop.create_window(Window::default_attributes().with_visible(false));
        self.answer = window.ok().map(|window| Adapter::find(Some(&window)));
        event_loop.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}
