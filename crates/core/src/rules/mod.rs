//! The rules of the game: no engine, no I/O, no randomness.

mod arcade;
mod board;
mod coats;
mod event;
mod impact;
mod readings;
mod ruleset;
mod tape;
#[cfg(test)]
mod tests;
mod units;

pub use board::{Board, ParseBoardError};
pub use event::{Event, Outcome};
pub use readings::{Block, Edge, Match, Readings};
pub use ruleset::{ChainSides, LostAt, Ruleset};
pub use units::{Cell, Colour, Shot, Span};
