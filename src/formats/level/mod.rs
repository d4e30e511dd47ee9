//! The level file: the TOML that a person writes.

mod bake;
mod blueprint;
mod document;
mod flaw;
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

pub(crate) use self::{
    blueprint::{Blueprint, BossKeys, LandmarkKeys, Span, TideKeys, TrackKeys, Xy, word},
    document::{LevelDocument, NEWEST},
    flaw::Flaw,
    numbers::NumberKey,
};
use super::Problem;
use crate::game::Level;

impl Level {
    pub const MAX_BYTES: u64 = 1 << 20;

    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        LevelDocument::parse(bytes)?.bake()
    }
}
