//! [`Contest`] and [`Answer`]: the input and the output of the contest problem. A turn-based game
//! plays a `Contest` too.
//!
//! Both are public in the `zuma` library. What is `#[doc(hidden)]` serves the game's own crates
//! only.

use crate::rules::{Board, Colour, Shot};

/// The contents of a contest file. `Display` writes the file in its standard form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    #[doc(hidden)]
    pub title: Option<String>,
    /// The number of cells, `h`: at least 1, and no less than the balls and any shot's cell.
    #[doc(hidden)]
    pub length: u32,
    #[doc(hidden)]
    pub balls: Vec<Colour>,
    #[doc(hidden)]
    pub shots: Vec<Shot>,
}

impl Contest {
    /// The board before the first shot.
    pub fn board(&self) -> Board {
        Board::new(self.length, &self.balls)
    }

    /// The shots, in order.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }
}

/// How the game of a contest file ends. `Display` writes the answer file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The board was emptied by the shot of this number.
    Won(u32),
    /// A ball reached the edge in the time unit of this number.
    Lost(u32),
    /// The shots ran out and left this board.
    Unfinished(Board),
}
