//! Everything that touches the operating system: reads with a size limit, atomic writes, packs,
//! child processes, signals, and the player's own folders.

pub mod child;
mod error;
pub mod input_guard;
mod media_folder;
mod media_store;
pub mod pack;
mod process_groups;
pub mod read;
pub mod signals;
mod temporary;
pub mod user;
pub mod warnings;
pub mod write;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use self::{
    error::{FileError, FileFault, FileOperation, PackError, printable_path},
    media_folder::{MediaFolder, max_media_bytes},
    media_store::MediaStore,
    temporary::{AtomicFile, ProvisionalFiles, ScratchFolder},
};

/// Locks a mutex even if it is poisoned. No value that we guard is left half changed by a panic.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
