//! The level file: the TOML that a person or the editor writes.
//!
//! `v1`, `v2` and `v3` are the versions' schemas. A released one never changes. A file that fits its
//! version's schema is read into a `ParsedLevel` and validated by the [`level`](crate::level)
//! module, whatever its version.
//!
//! A new version needs a schema and a line in `document::VERSIONS`. Each of its new keys needs a
//! field in `ParsedLevel` and in [`LevelData`], and a decision in `content_hash`.

mod content_hash;
mod document;
pub(super) mod frozen_keywords;
mod level_data;
mod merge;
mod number_key;
mod salvage;
#[cfg(test)]
mod tests;
mod upgrade;
pub(super) mod v1;
pub(super) mod v2;
mod v3;

pub use self::{
    document::{LevelDocument, NEWEST_LEVEL_VERSION},
    level_data::{BossData, LandmarkData, LevelData, PointRange, TideData, TrackData},
    number_key::NumberKey,
};
use super::Problem;
use crate::level::Level;
pub use crate::track::Xy;

impl Level {
    /// The size of the largest level file that is read.
    pub const MAX_BYTES: u64 = 1 << 20;

    /// Reads and bakes a level file. The error reports every flaw. The files that its look names
    /// are not read.
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        LevelDocument::parse(bytes)?.bake()
    }
}
