//! The level file: the TOML that a person writes.

mod bake;
mod document;
mod flaw;
mod level_data;
pub(super) mod limits;
mod merge;
mod numbers;
mod salvage;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tests_v2;
pub(super) mod v1;
pub(super) mod v2;

pub use self::{
    document::{LevelDocument, NEWEST},
    flaw::Flaw,
    level_data::{BossData, LandmarkData, LevelData, Span, TideData, TrackData, Xy, word},
    numbers::NumberKey,
};
use super::Problem;
use crate::level::Level;

impl Level {
    pub const MAX_BYTES: u64 = 1 << 20;

    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        LevelDocument::parse(bytes)?.bake()
    }
}
