//! Other people's programs. Each is ended with all that it started, even if we are interrupted.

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

/// The children that run right now. Each leads a process group.
static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

/// A running program, which is ended when this is dropped.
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

    /// How it ended, unless `limit` passes or `must_stop` holds first.
    pub fn wait(&mut self, limit: Duration, must_stop: impl Fn() -> bool) -> Option<ExitStatus> {
        const PAUSES: [Duration; 2] = [Duration::from_micros(200), Duration::from_millis(5)];
        let start = Instant::now();
        loop {
            let status = self.0.try_wait().ok()?;
            if status.is_some() || start.elapsed() > limit || must_stop() {
                return status;
            }
            thread::sleep((start.elapsed() / 8).clamp(PAUSES[0], PAUSES[1]));
        }
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        end_group(self.0.id());
        // It may have left its group.
        _ = self.0.kill();
        _ = self.0.wait();
        let mut running = lock(&RUNNING);
        running.retain(|&id| id != self.0.id());
        #[cfg(target_os = "linux")]
        orphans::end_all_but(&running);
    }
}

/// No other is started while the result is held.
pub(super) fn end_all() -> impl Sized {
    let running = lock(&RUNNING);
    running.iter().copied().for_each(end_group);
    #[cfg(target_os = "linux")]
    if !running.is_empty() {
        orphans::end_all_but(&[]);
    }
    running
}

#[cfg(unix)]
fn end_group(leader: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    if let Some(group) = Pid::from_raw(leader.cast_signed()) {
        _ = kill_process_group(group, Signal::KILL);
    }
}

#[cfg(not(unix))]
fn end_group(leader: u32) {
    _ = Command::new("taskkill").args(["/F", "/T", "/PID", &leader.to_string()]).output();
}

/// "exit code 3", or "signal: 11 (SIGSEGV)".
pub fn how_it_ended(status: ExitStatus) -> String {
    status.code().map_or_else(|| status.to_string(), |code| format!("exit code {code}"))
}

/// A command's words, split and unquoted as a shell would, but with nothing expanded.
pub fn words(line: &str) -> Result<Vec<String>, String> {
    let line = if cfg!(windows) { line.replace('\\', "\\\\") } else { line.to_owned() };
    let words = shlex::split(&line).ok_or("a quotation mark is not closed")?;
    if words.is_empty() { Err("it names no program".to_owned()) } else { Ok(words) }
}
