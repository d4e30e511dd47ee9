//! Sets the environment variables that the window needs on Linux.
//!
//! A process cannot safely change its own environment, so the program replaces itself with a new
//! start of the same command.

use std::{
    env,
    os::unix::{net::UnixStream, process::CommandExt},
    path::Path,
    process::Command,
};

const WAYLAND_DISPLAY: &str = "WAYLAND_DISPLAY";
/// The size from which glibc returns freed blocks to the system. If it is not set, glibc raises it to
/// the largest block ever freed, and then keeps the pictures' memory for every size of the window.
const MMAP_THRESHOLD: (&str, &str) = ("MALLOC_MMAP_THRESHOLD_", "1048576");
/// How much free memory glibc keeps at the end of a heap. Setting the size above would leave this at
/// 128 kB, and the software renderer would give back and fault in its megabytes of quads every frame.
const TRIM_THRESHOLD: (&str, &str) = ("MALLOC_TRIM_THRESHOLD_", "8388608");
/// Set for the second start, so that there is no third.
const HAS_RESTARTED: &str = "ZUMA_HAS_RESTARTED";

/// Returns only in the second start, or if that cannot be made.
pub(super) fn restart_with_environment() {
    let (None, Ok(program)) = (env::var_os(HAS_RESTARTED), env::current_exe()) else { return };
    let mut restart = Command::new(program);
    restart.args(env::args_os().skip(1)).env(HAS_RESTARTED, "1");
    restart.envs([MMAP_THRESHOLD, TRIM_THRESHOLD]);
    // winit never tries X11 while this variable names a Wayland display, even a dead one.
    if !has_wayland() {
        restart.env_remove(WAYLAND_DISPLAY);
    }
    _ = restart.exec();
}

/// Whether a Wayland compositor is named in the environment, and answers.
pub(super) fn has_wayland() -> bool {
    let folder = env::var_os("XDG_RUNTIME_DIR").unwrap_or_default();
    let name = env::var_os(WAYLAND_DISPLAY).filter(|name| !name.is_empty());
    name.is_some_and(|name| UnixStream::connect(Path::new(&folder).join(name)).is_ok())
}
