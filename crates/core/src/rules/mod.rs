//! The rules of the game, on a [`Board`] of cells. They use no engine, no I/O and no randomness.
//!
//! The `zuma` library re-exports most of these types. Their `#[doc(hidden)]` items serve the game's
//! own crates, and are no part of that library's interface.

mod arcade;
mod board;
mod event;
mod frozen_cells;
mod impact;
mod readings;
mod ruleset;
mod slot_tree;
mod stone_and_ice;
#[cfg(test)]
mod tests;
mod units;

pub use arcade::MatchSize;
pub use board::{Board, ParseBoardError};
pub use event::{Event, Outcome};
pub use readings::{Block, Edge, Match, Readings};
pub use ruleset::{ChainSides, LostAt, Ruleset};
pub use units::{Cell, Colour, Shot, Span};
