//! The package's `zuma.exe`, which starts the game without a console.
//!
//! A Windows program either always opens a console or is never waited for by one. So the game itself
//! is `zuma.com`, which a terminal prefers, and a double click or another program finds this.

#![windows_subsystem = "windows"]

use std::{
    env, io,
    process::{Command, ExitCode, Stdio},
};

fn main() -> ExitCode {
    let (code, message) = run().unwrap_or_else(|error| {
        (2, format!("cannot start zuma.com, which belongs beside this program: {error}"))
    });
    if code != 0 && !message.is_empty() {
        show(&message);
    }
    ExitCode::from(code)
}

/// The exit code, and what the game said if nobody else hears it.
fn run() -> io::Result<(u8, String)> {
    let mut game = Command::new(env::current_exe()?.with_extension("com"));
    game.args(env::args_os().skip(1)).stdin(Stdio::inherit()).stdout(Stdio::inherit());
    game.stderr(if has_listener() { Stdio::inherit() } else { Stdio::piped() });
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(
        &mut game,
        winsafe::co::CREATE::NO_WINDOW.raw(),
    );
    let ended = game.output()?;
    let code = ended.status.code().and_then(|code| code.try_into().ok()).unwrap_or(2);
    Ok((code, String::from_utf8_lossy(&ended.stderr).into_owned()))
}

/// Whether whoever started this has given it a pipe or a file for errors.
#[cfg(windows)]
fn has_listener() -> bool {
    !std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null()
}

#[cfg(not(windows))]
fn has_listener() -> bool {
    true
}

fn show(message: &str) {
    _ = io::Write::write_all(&mut io::stderr(), message.as_bytes());
    #[cfg(windows)]
    {
        use winsafe::{HWND, co::MB, prelude::Handle};
        _ = HWND::NULL.MessageBox(message, "Zuma", MB::ICONERROR);
    }
}
