//! Our file formats: text to the game's types and back.
//!
//! Each format counts its own versions. A `v1` module is that version's wire types, defaults and
//! limits. Once released it reads every file as it did: a change is a `v2` beside it.

pub mod contest;
pub mod encoding;
pub mod level;
pub mod pack;
#[cfg(test)]
mod pinned_tests;
mod problem;
mod progress;
pub mod puzzle;
pub mod replay;
mod settings;
pub mod unsaved;
mod versioned;

pub use self::problem::Problem;
pub use self::versioned::TomlFormat;

/// FNV-1a. It names things in stored progress, so it never changes.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    bytes.iter().fold(0xCBF2_9CE4_8422_2325, mix)
}
