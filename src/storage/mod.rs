//! Files: bounded reads, atomic writes, and the user's own folders.

mod error;
#[cfg(feature = "window")]
pub(crate) mod folders;
#[cfg(feature = "window")]
pub(crate) mod library;
pub(crate) mod read;
#[cfg(feature = "window")]
pub(crate) mod saved;
pub(crate) mod write;

pub(crate) use error::{FileError, shown};
