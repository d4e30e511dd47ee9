//! Files: bounded reads, atomic writes, other programs, and the user's own folders.

pub mod child;
mod draft;
mod error;
pub mod pack;
pub mod read;
pub mod signals;
pub mod spare;
pub mod user;
pub mod write;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use self::{
    draft::{Draft, Provisional, Scratch},
    error::{FileError, shown},
};

/// What our locks guard stays whole even if a thread panics.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
