//! The one thread that writes the user's files, so that no frame waits for a disk.

use std::{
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
        thread::spawn(move || jobs.into_iter().for_each(|job| job()));
        Self(sender)
    }

    pub fn run(&self, job: impl FnOnce() + Send + 'static) {
        // The thread ends only with its last sender, or with a panic that has been printed.
        _ = self.0.send(Box::new(job));
    }

    /// Waits for the jobs so far.
    pub fn flush(&self) {
        let (done, wait) = channel::<()>();
        self.run(move || drop(done));
        _ = wait.recv();
    }
}
