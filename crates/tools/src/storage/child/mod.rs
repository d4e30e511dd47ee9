//! Runs users' programs, such as students' solutions and agents. Each is killed together with all
//! that it started, even if Zuma itself is interrupted.

#[cfg(target_os = "linux")]
mod orphans;

use std::{
    io,
    process::{self, ChildStdin, ChildStdout, Command, ExitStatus},
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

use super::{lock, signals};

/// The ids of the running children. Each leads a process group of its own.
static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

/// A running program, which is killed when this is dropped.
// RENAME Child -> ChildProcess
pub struct Child(process::Child);

impl Child {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        signals::listen();
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mut running = lock(&RUNNING);
        #[cfg(target_os = "linux")]
        orphans::adopt();
        let child = command.spawn()?;
        running.push(child.id());
        Ok(Self(child))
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

impl Drop for Child {
    fn drop(&mut self) {
        kill_group(self.0.id());
        // The child may have left its own group.
        _ = self.0.kill();
        _ = self.0.wait();
        let mut running = lock(&RUNNING);
        running.retain(|&id| id != self.0.id());
        #[cfg(target_os = "linux")]
        orphans::kill_all_except(&running);
    }
}

/// Kills every running child. No thread can start a new one while the result is held.
pub(super) fn kill_all() -> impl Sized {
    let running = lock(&RUNNING);
    running.iter().copied().for_each(kill_group);
    #[cfg(target_os = "linux")]
    if !running.is_empty() {
        orphans::kill_all_except(&[]);
    }
    running
}

#[cfg(unix)]
fn kill_group(leader: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    if let Some(group) = Pid::from_raw(leader.cast_signed()) {
        _ = kill_process_group(group, Signal::KILL);
    }
}

#[cfg(not(unix))]
fn kill_group(leader: u32) {
    _ = Command::new("taskkill").args(["/F", "/T", "/PID", &leader.to_string()]).output();
}

/// Describes an exit status, as in "exit code 3" or "signal: 11 (SIGSEGV)".
// RENAME how_it_ended -> describe_exit
pub fn how_it_ended(status: ExitStatus) -> String {
    status.code().map_or_else(|| status.to_string(), |code| format!("exit code {code}"))
}

/// A command's words, split and unquoted as a shell would, but with nothing expanded.
// RENAME words -> split_command
pub fn words(line: &str) -> Result<Vec<String>, String> {
    // On Windows a backslash separates folders, and escapes nothing.
    let line = if cfg!(windows) { line.replace('\\', "\\\\") } else { line.to_owned() };
    let words = shlex::split(&line).ok_or("a quotation mark is not closed")?;
    if words.is_empty() { Err("it names no program".to_owned()) } else { Ok(words) }
}
