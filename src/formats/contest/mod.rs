//! The contest file: a board and the shots fired at it.

mod answer;
mod lines;
mod read;
#[cfg(test)]
mod tests;

use std::fmt;

pub use answer::Answer;
pub(crate) use answer::first_difference;

use super::Problem;
use crate::rules::{Board, Colour, Shot};

/// The contents of a contest file. It displays as a clean one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    pub(crate) title: Option<String>,
    /// The number of cells, `h`: at least 1, and no less than the balls and any shot's cell.
    pub(crate) length: u32,
    pub(crate) balls: Vec<Colour>,
    pub(crate) shots: Vec<Shot>,
}

impl Contest {
    pub(crate) const MAX_SHOTS: u32 = 10_000_000;
    pub(crate) const MAX_BYTES: u64 = 256 << 20;

    /// Reads a contest file in any of the forms that people save it in.
    ///
    /// # Errors
    /// The first fault in the file, with its place.
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        read::contest(&super::text::decode(bytes)?)
    }

    /// Whether the first bytes of a file have a contest file's header where it belongs.
    pub(crate) fn starts_like_one(bytes: &[u8]) -> bool {
        super::text::decode(bytes).is_ok_and(|text| read::has_header(&text))
    }

    /// The board before the first shot.
    pub fn board(&self) -> Board {
        Board::new(self.length, &self.balls)
    }

    /// The shots, in order.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }
}

impl fmt::Display for Contest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(title) = &self.title {
            writeln!(f, "{title}")?;
        }
        writeln!(f, "{} {} {}", self.length, self.balls.len(), self.shots.len())?;
        writeln!(f, "{}", self.balls.iter().map(|colour| colour.letter()).collect::<String>())?;
        self.shots.iter().try_for_each(|shot| writeln!(f, "{} {}", shot.colour, shot.cell))
    }
}
