//! The game without its surroundings: rules, tracks, levels, the simulation, the bot and the file
//! formats. Nothing here opens a file, starts a thread or reads a clock; `clippy.toml` forbids it.
//!
//! This crate is internal to Zuma. Only what the `zuma` crate re-exports is a stable interface.

#![cfg_attr(
    test,
    expect(clippy::disallowed_methods, reason = "the tests read levels and fixtures")
)]

pub mod awards;
pub mod bot;
pub mod charm;
pub mod expedition;
pub mod formats;
pub mod game;
pub mod generator;
pub mod level;
pub mod rng;
pub mod rules;
pub mod sim;
mod sim_version;
mod steps;
#[cfg(test)]
mod testing;
pub mod text;
pub mod track;
#[cfg(feature = "clap")]
mod value_enums;
pub mod versus;
