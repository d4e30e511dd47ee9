//! Ctrl-C, `kill` and a closed terminal.

use std::{
    sync::{Mutex, Once, OnceLock},
    thread,
    time::{Duration, Instant},
};

use super::{child, draft::remove_unfinished, lock};

/// A window that has not closed by then is hung.
const TIME_TO_CLOSE: Duration = Duration::from_secs(10);

/// `timeout`, a closing terminal and a logout each send two signals for one wish.
const ECHO: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signal(i32);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Window {
    Closed,
    Open,
    Closing(Signal),
}

static WINDOW: Mutex<Window> = Mutex::new(Window::Closed);

impl Signal {
    /// Ends the programs that were started, removes the unfinished files, and ends the process with
    /// the code that a shell expects.
    pub fn end_process(self) -> ! {
        let _no_new_children = child::end_all();
        let _no_new_files = remove_unfinished();
        // An ordinary exit tears the graphics driver down under threads that still use it.
        #[cfg(unix)]
        signal_hook::low_level::exit(128 + self.0);
        #[cfg(not(unix))]
        std::process::exit(128 + self.0)
    }

    fn arrive(self) {
        static FIRST_AT: OnceLock<Instant> = OnceLock::new();
        if FIRST_AT.set(Instant::now()).is_err() && FIRST_AT.wait().elapsed() < ECHO {
            return;
        }
        let mut window = lock(&WINDOW);
        if *window != Window::Open {
            self.end_process();
        }
        *window = Window::Closing(self);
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

/// Runs a window, which the first signal only asks to close, so that its game is saved.
/// Whoever gets that signal back ends the process with it.
pub fn while_window_is_open<T>(run: impl FnOnce() -> T) -> (T, Option<Signal>) {
    *lock(&WINDOW) = Window::Open;
    listen();
    let result = run();
    let was = std::mem::replace(&mut *lock(&WINDOW), Window::Closed);
    (result, was.signal())
}

/// The signal that has asked the window to close.
pub fn closing() -> Option<Signal> {
    lock(&WINDOW).signal()
}

impl Window {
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
    let hang_up = ignored_signals().is_some_and(|mask| mask >> (SIGHUP - 1) & 1 == 0);
    let caught = [SIGINT, SIGTERM].into_iter().chain(hang_up.then_some(SIGHUP));
    // Without a handler the targets are still whole; only a temporary file may stay behind.
    if let Ok(mut signals) = Signals::new(caught) {
        thread::spawn(move || signals.forever().map(Signal).for_each(Signal::arrive));
    }
}

/// A bit for each, from signal 1. Only Linux tells.
#[cfg(unix)]
fn ignored_signals() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u64::from_str_radix(mask.trim(), 16).ok()
}

#[cfg(not(unix))]
fn install() {
    const INTERRUPT: Signal = Signal(2);
    _ = ctrlc::set_handler(|| INTERRUPT.arrive());
}
