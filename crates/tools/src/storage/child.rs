//! Runs users' programs, such as students' solutions and agents. Each is killed together with all
//! that it started, even if Zuma itself is interrupted.

use std::{
    io,
    process::{self, ChildStdin, ChildStdout, Command, ExitStatus},
    thread,
    time::{Duration, Instant},
};

use super::{process_groups, signals};

/// A running program, which is killed when this is dropped.
pub struct ChildProcess(process::Child);

impl ChildProcess {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        signals::listen();
        process_groups::spawn(command).map(Self)
    }

    pub fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
        self.0.stdin.take().zip(self.0.stdout.take())
    }

    /// Waits for the exit status. `None` if `limit` passes or `must_stop` returns true first.
    pub fn wait(&mut self, limit: Duration, must_stop: impl Fn() -> bool) -> Option<ExitStatus> {
        const SHORTEST_PAUSE: Duration = Duration::from_micros(200);
        const LONGEST_PAUSE: Duration = Duration::from_millis(5);
        let start = Instant::now();
        loop {
            let status = self.0.try_wait().ok()?;
            if status.is_some() || start.elapsed() > limit || must_stop() {
                return status;
            }
            // Most programs end at once, so the polling starts fast and slows down.
            thread::sleep((start.elapsed() / 8).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
        }
    }
}

impl Drop for ChildProcess {
    fn drop(&mut self) {
        process_groups::kill(&mut self.0);
    }
}

/// Describes an exit status, as in "exit code 3" or "signal: 11 (SIGSEGV)".
pub fn describe_exit(status: ExitStatus) -> String {
    status.code().map_or_else(|| status.to_string(), |code| format!("exit code {code}"))
}

/// A command's words, split and unquoted as a shell would, but with nothing expanded.
pub fn split_command(line: &str) -> Result<Vec<String>, String> {
    // On Windows a backslash separates folders, and escapes nothing.
    let line = if cfg!(windows) { line.replace('\\', "\\\\") } else { line.to_owned() };
    let words = shlex::split(&line).ok_or("a quotation mark is not closed")?;
    if words.is_empty() { Err("it names no program".to_owned()) } else { Ok(words) }
}
