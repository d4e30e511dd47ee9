//! The one thread that saves the user's files, so that no frame of a game waits for a disk.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::mpsc::{Sender, channel},
    thread,
};

type Job = Box<dyn FnOnce() + Send>;

/// Jobs are done in the order that they were given.
#[derive(Clone)]
pub(super) struct Disk(Sender<Job>);

impl Disk {
    pub fn start() -> Self {
        let (sender, jobs) = channel::<Job>();
        // A job that panics has said so, and must not take the later ones with it.
        thread::spawn(move || {
            jobs.into_iter().for_each(|job| _ = catch_unwind(AssertUnwindSafe(job)))
        });
        Self(sender)
    }

    pub fn run(&self, job: impl FnOnce() + Send + 'static) {
        // The thread ends only with its last sender.
        _ = self.0.send(Box::new(job));
    }

    /// Waits for the jobs so far.
    pub fn flush(&self) {
        let (done, wait) = channel::<()>();
        self.run(move || drop(done));
        _ = wait.recv();
    }
}
