//! The rules of the game: no engine, no I/O, no randomness.
//!
//! ```
//! use zuma::rules::{Board, Cell, Colour, Readings, Shot};
//!
//! let mut board: Board = "ABBC......".parse()?;
//! let shot = Shot { colour: Colour::B, cell: Cell(3) };
//! let outcome = board.play(shot, Readings::default(), &mut |_event| {});
//! assert_eq!((board.to_string().as_str(), outcome), (".A..C.....", None));
//! # Ok::<(), zuma::rules::ParseBoardError>(())
//! ```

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
pub(crate) use ruleset::{ChainSides, LostAt, Ruleset};
pub use units::{Cell, Colour, Shot, Span};
