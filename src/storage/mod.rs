//! Files: bounded reads, atomic writes, and the user's own folders.

mod error;
pub(crate) mod read;
pub(crate) mod write;

pub(crate) use error::{FileError, shown};
