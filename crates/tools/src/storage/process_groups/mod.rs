//! Starts each child process in a process group of its own, so that it can be killed together with
//! all that it started. The groups are listed globally, so that the signal handler can kill them too.

#[cfg(target_os = "linux")]
mod orphans;

use std::{
    io,
    process::{Child, Command},
    sync::Mutex,
};

use super::lock;

/// The ids of the running children. Each leads its group.
static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

pub(super) fn spawn(command: &mut Command) -> io::Result<Child> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    let mut running = lock(&RUNNING);
    #[cfg(target_os = "linux")]
    orphans::adopt();
    let child = command.spawn()?;
    running.push(child.id());
    Ok(child)
}

/// Kills a child and its descendants, and waits for the child to end.
pub(super) fn kill(child: &mut Child) {
    kill_group(child.id());
    // The child may have left its own group.
    _ = child.kill();
    _ = child.wait();
    let mut running = lock(&RUNNING);
    running.retain(|&id| id != child.id());
    #[cfg(target_os = "linux")]
    orphans::kill_all_except(&running);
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
