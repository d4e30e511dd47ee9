//! Keeps the noise and the panics of graphics drivers and window systems off the terminal.

use std::panic::{self, UnwindSafe};

use zuma_core::text::printable;

/// Whether `RUST_LOG` asks to see what Bevy and the drivers report.
pub(super) fn is_log_wanted() -> bool {
    std::env::var_os("RUST_LOG").is_some()
}

/// Runs `start` with standard error muted on Linux, unless the log is wanted. Mesa prints errors
/// about sessions and devices that the game does not need, for example in any container.
pub(super) fn with_stderr_muted<T>(start: impl FnOnce() -> T) -> T {
    #[cfg(target_os = "linux")]
    let _muted = MutedStderr::new();
    start()
}

/// Runs `start` with standard error muted, and returns the message of its panic as an error.
/// Drivers and window systems often panic where they should return an error.
pub(super) fn catch_panic<T>(start: impl FnOnce() -> T + UnwindSafe) -> Result<T, String> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(|| with_stderr_muted(start));
    panic::set_hook(hook);
    result.map_err(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str);
        printable(message.or(panic.downcast_ref::<&str>().copied()).unwrap_or("it failed"))
    })
}

/// Points standard error at `/dev/null` until it is dropped, and holds the real one meanwhile.
#[cfg(target_os = "linux")]
struct MutedStderr(std::os::fd::OwnedFd);

#[cfg(target_os = "linux")]
impl MutedStderr {
    fn new() -> Option<Self> {
        use std::os::fd::AsFd;
        if is_log_wanted() {
            return None;
        }
        let real = std::io::stderr().as_fd().try_clone_to_owned().ok()?;
        let null = std::fs::File::options().write(true).open("/dev/null").ok()?;
        nix::unistd::dup2_stderr(null).ok().map(|()| Self(real))
    }
}

#[cfg(target_os = "linux")]
impl Drop for MutedStderr {
    fn drop(&mut self) {
        _ = nix::unistd::dup2_stderr(&self.0);
    }
}
