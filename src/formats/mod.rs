//! Our file formats: text to values and back.

pub(crate) mod contest;
pub(crate) mod level;
pub(crate) mod orders;
mod problem;
pub(crate) mod profile;
pub(crate) mod replay;
pub(crate) mod text;
pub(crate) mod tuning;
pub(crate) mod versioned;

pub use problem::Problem;
