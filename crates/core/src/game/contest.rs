//! The input and the answer of the contest problem, which is also what a turn-based game plays.

use crate::rules::{Board, Colour, Shot};

/// The contents of a contest file. `Display` writes the file in its standard form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    pub title: Option<String>,
    /// The number of cells, `h`: at least 1, and no less than the balls and any shot's cell.
    pub length: u32,
    pub balls: Vec<Colour>,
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
