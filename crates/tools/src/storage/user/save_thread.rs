//! The one thread that saves the player's files, so that no frame of a game waits for a disk.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::mpsc::{Sender, channel},
    thread,
};

type Job = Box<dyn FnOnce() + Send>;

/// A handle to the thread, which runs its jobs in the order that they were given.
#[derive(Clone)]
pub(super) struct SaveThread(Sender<Job>);

impl SaveThread {
    pub fn start() -> Self {
        let (sender, jobs) = channel::<Job>();
        thread::spawn(move || {
            for job in jobs {
                // The panic hook has reported a job that panics, and the later jobs must still run.
                _ = catch_unwind(AssertUnwindSafe(job));
            }
        });
        Self(sender)
    }

    pub fn run(&self, job: impl FnOnce() + Send + 'static) {
        // Sending cannot fail, because the thread lives as long as any sender does.
        _ = self.0.send(Box::new(job));
    }

    /// Waits until the jobs that were given so far have run.
    pub fn flush(&self) {
        let (done, wait) = channel::<()>();
        self.run(move || drop(done));
        _ = wait.recv();
    }
}
