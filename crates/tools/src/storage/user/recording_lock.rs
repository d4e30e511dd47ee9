//! [`RecordingLock`]: tells other running copies of the game that a recording is being written, so
//! that they neither delete it nor take its name.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
};

use crate::storage::write;

/// Holds a lock until it is dropped or its process ends.
///
/// The lock is on a file of its own, because on Windows a locked file cannot be read.
pub(super) struct RecordingLock {
    lock_file: PathBuf,
    _handle: File,
}

impl RecordingLock {
    /// `None` if the lock is held already, or the file system has no locks.
    pub fn acquire(lock_file: PathBuf) -> Option<Self> {
        write::make_folder_for(&lock_file).ok()?;
        let handle = File::options().create(true).append(true).read(true).open(&lock_file).ok()?;
        handle.try_lock().ok()?;
        Some(Self { lock_file, _handle: handle })
    }

    pub fn is_held(lock_file: &Path) -> bool {
        File::open(lock_file)
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

impl Drop for RecordingLock {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.lock_file);
    }
}
