//! Zuma's file formats: from bytes to the game's types and back.
//!
//! Each format has its own version numbers. A module such as `v1` holds one version's wire types,
//! the structs that serde reads. A released version never changes: add a `v2` beside it.

mod awards;
mod charms;
pub mod contest;
mod derived_title;
pub mod encoding;
pub mod error;
mod expedition;
pub mod level;
mod mode_key;
pub mod pack;
#[cfg(test)]
mod pinned_tests;
mod player_name;
mod problem;
mod progress;
pub mod puzzle;
pub mod replay;
mod settings;
mod toml_parse;
pub mod unsaved;
mod versioned;
mod versus_rules;

pub use self::{
    derived_title::DerivedTitle,
    error::{ProblemCause, TomlError, VersionError},
    problem::Problem,
    versioned::TomlFormat,
};

/// The 64-bit FNV-1a hash. Stored progress is keyed by these hashes, so this must never change.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    bytes.iter().fold(0xCBF2_9CE4_8422_2325, mix)
}
