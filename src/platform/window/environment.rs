//! The environment that a window needs on Linux.
//!
//! A process cannot safely change its own, so the program starts again in its own place.

use std::{
    env,
    os::unix::{net::UnixStream, process::CommandExt},
    path::Path,
    process::Command,
};

const WAYLAND: &str = "WAYLAND_DISPLAY";
/// Left to itself, glibc raises this to the largest block ever freed, and then keeps the memory of
/// the pictures for every size that the window has had.
const GIVEN_BACK_FROM: (&str, &str) = ("MALLOC_MMAP_THRESHOLD_", "1048576");
const HAS_RESTARTED: &str = "ZUMA_HAS_RESTARTED";

/// Call it before any input is read. If the start fails, the program goes on as it is.
pub(crate) fn prepare_environment() {
    let (None, Ok(program)) = (env::var_os(HAS_RESTARTED), env::current_exe()) else { return };
    let mut again = Command::new(program);
    again.args(env::args_os().skip(1)).env(HAS_RESTARTED, "1").envs([GIVEN_BACK_FROM]);
    // winit never tries X11 while a Wayland display is named.
    if !has_wayland() {
        again.env_remove(WAYLAND);
    }
    _ = again.exec();
}

pub(super) fn has_wayland() -> bool {
    let folder = env::var_os("XDG_RUNTIME_DIR").unwrap_or_default();
    let name = env::var_os(WAYLAND).filter(|name| !name.is_empty());
    name.is_some_and(|name| UnixStream::connect(Path::new(&folder).join(name)).is_ok())
}
