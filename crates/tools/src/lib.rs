//! Everything that works on files and needs no window: storage, batches, the judge, the solver,
//! agents, difficulty ratings, the bots' Expedition runs, and Versus with its network.
//!
//! This crate is internal to Zuma. Only what the `zuma` crate re-exports is a stable interface.

pub mod agent;
pub mod batch;
pub mod difficulty;
pub mod editing;
pub mod expedition;
pub mod judge;
pub mod media;
pub mod packs;
pub mod solver;
pub mod storage;
pub mod versus;
