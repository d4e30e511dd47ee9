//! The package's `zuma.exe`, which starts the game without a console.
//!
//! On Windows, a console program opens a console when it is double-clicked, and a terminal does not
//! wait for any other kind. So the game itself is the console program `zuma.com`, which a terminal
//! prefers to `zuma.exe`. A double click, or another program, starts this launcher.

#![windows_subsystem = "windows"]

use std::{
    env, io,
    process::{Command, ExitCode, Stdio},
};

fn main() -> ExitCode {
    let (code, message) = run_game().unwrap_or_else(|error| {
        (2, format!("cannot start zuma.com, which belongs beside this program: {error}"))
    });
    if code != 0 && !message.is_empty() {
        show_error(&message);
    }
    ExitCode::from(code)
}

/// Returns the game's exit code, and its standard error if this process has none to pass on to it.
fn run_game() -> io::Result<(u8, String)> {
    let mut game = Command::new(env::current_exe()?.with_extension("com"));
    game.args(env::args_os().skip(1)).stdin(Stdio::inherit()).stdout(Stdio::inherit());
    game.stderr(if has_stderr() { Stdio::inherit() } else { Stdio::piped() });
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(
        &mut game,
        winsafe::co::CREATE::NO_WINDOW.raw(),
    );
    let output = game.output()?;
    let code = output.status.code().and_then(|code| code.try_into().ok()).unwrap_or(2);
    Ok((code, String::from_utf8_lossy(&output.stderr).into_owned()))
}

/// Whether the parent process gave this one a pipe or a file as standard error.
#[cfg(windows)]
fn has_stderr() -> bool {
    !std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null()
}

#[cfg(not(windows))]
fn has_stderr() -> bool {
    true
}

fn show_error(message: &str) {
    _ = io::Write::write_all(&mut io::stderr(), message.as_bytes());
    #[cfg(windows)]
    {
        use winsafe::{HWND, co::MB, prelude::Handle};
        _ = HWND::NULL.MessageBox(message, "Zuma", MB::ICONERROR);
    }
}
