//! Files: bounded reads, atomic writes, other programs, and the user's own folders.

pub(crate) mod child;
mod draft;
mod error;
pub(crate) mod pack;
pub(crate) mod read;
pub(crate) mod signals;
pub(crate) mod spare;
#[cfg(feature = "window")]
pub(crate) mod user;
pub(crate) mod write;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub(crate) use self::{
    draft::{Draft, Provisional, Scratch},
    error::{FileError, shown},
};

/// What our locks guard stays whole even if a thread panics.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
