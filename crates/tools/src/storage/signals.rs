//! Handles Ctrl-C, `kill` and a closed terminal: lets an open window save its game, ends the child
//! processes, and removes unfinished files.

use std::{
    sync::{Mutex, Once, OnceLock},
    thread,
    time::{Duration, Instant},
};

use super::{lock, process_groups, temporary::remove_unfinished};

/// How long a window gets to close after a signal, before the process ends anyway.
const TIME_TO_CLOSE: Duration = Duration::from_secs(10);

/// A second signal this soon after the first is ignored, because `timeout`, a closing terminal and a
/// logout each send two at once.
const DUPLICATE_INTERVAL: Duration = Duration::from_secs(1);

/// A signal that was received, by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signal(i32);

#[derive(Clone, Copy, PartialEq, Eq)]
enum WindowState {
    Closed,
    Open,
    /// A signal has asked the window to close.
    Closing(Signal),
}

static WINDOW: Mutex<WindowState> = Mutex::new(WindowState::Closed);

impl Signal {
    /// Ends the child processes, removes the unfinished files, and exits with the code that a shell
    /// expects.
    pub fn end_process(self) -> ! {
        let _no_new_children = process_groups::kill_all();
        let _no_new_files = remove_unfinished();
        // An ordinary exit tears the graphics driver down under threads that still use it.
        #[cfg(unix)]
        signal_hook::low_level::exit(128 + self.0);
        #[cfg(not(unix))]
        std::process::exit(128 + self.0)
    }

    /// Ends the process, unless this is the first signal and a window is open.
    fn handle(self) {
        static FIRST_AT: OnceLock<Instant> = OnceLock::new();
        if FIRST_AT.set(Instant::now()).is_err() && FIRST_AT.wait().elapsed() < DUPLICATE_INTERVAL {
            return;
        }
        let mut window = lock(&WINDOW);
        if *window != WindowState::Open {
            self.end_process();
        }
        *window = WindowState::Closing(self);
        thread::spawn(move || {
            thread::sleep(TIME_TO_CLOSE);
            closing().map(Self::end_process)
        });
    }
}

/// From now on a signal removes the unfinished files before it ends the process.
pub fn listen() {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(install);
}

/// Calls `run`, which runs a window. Meanwhile the first signal only asks the window to close, so
/// that its game is saved. That signal is returned, and the caller must end the process with it.
pub fn while_window_is_open<T>(run: impl FnOnce() -> T) -> (T, Option<Signal>) {
    *lock(&WINDOW) = WindowState::Open;
    listen();
    let result = run();
    let was = std::mem::replace(&mut *lock(&WINDOW), WindowState::Closed);
    (result, was.signal())
}

/// The signal that has asked the window to close, if any. The window polls this.
pub fn closing() -> Option<Signal> {
    lock(&WINDOW).signal()
}

impl WindowState {
    fn signal(self) -> Option<Signal> {
        if let Self::Closing(signal) = self { Some(signal) } else { None }
    }
}

#[cfg(unix)]
fn install() {
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGTERM},
        iterator::Signals,
    };
    // Catching a hang-up would undo `nohup`, so it is caught only where it is known not to be ignored.
    let catches_hang_up = ignored_signals().is_some_and(|mask| mask >> (SIGHUP - 1) & 1 == 0);
    let caught = [SIGINT, SIGTERM].into_iter().chain(catches_hang_up.then_some(SIGHUP));
    // Without a handler the targets are still whole; only a temporary file may stay behind.
    if let Ok(mut signals) = Signals::new(caught) {
        thread::spawn(move || signals.forever().map(Signal).for_each(Signal::handle));
    }
}

/// The signals that this process ignores, as a mask whose lowest bit is signal 1. `None` except on
/// Linux.
#[cfg(unix)]
fn ignored_signals() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u64::from_str_radix(mask.trim(), 16).ok()
}

#[cfg(not(unix))]
fn install() {
    const INTERRUPT: Signal = Signal(2);
    _ = ctrlc::set_handler(|| INTERRUPT.handle());
}
