//! Our file formats: text to the game's types and back.
//!
//! Each format counts its own versions. A `v1` module is that version's wire types, defaults and
//! limits. Once released it reads every file as it did: a change is a `v2` beside it.

pub(crate) mod contest;
pub(crate) mod encoding;
pub(crate) mod level;
mod problem;
mod progress;
pub(crate) mod replay;
mod settings;
mod versioned;

pub use self::problem::Problem;
pub(crate) use self::versioned::TomlFormat;
