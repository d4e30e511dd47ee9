//! The line of cells, and the roll.

use std::{fmt, str::FromStr};

use super::{
    Cell, Colour, Edge, Event, Outcome, Readings, Ruleset, Shot, Span,
    coats::Ice,
    tape::{EMPTY, Tape},
};

/// A line of cells, each empty or holding a ball.
///
/// It displays as, and parses from, one character a cell: a capital, or `.` when empty.
/// A roll or a wedge takes logarithmic time, and a clear takes time by the balls that vanish.
#[derive(Clone)]
pub struct Board {
    length: u32,
    /// The cell of the tape's first slot, which holds a ball unless the tape is empty.
    pub(super) start: u32,
    pub(super) tape: Tape,
    pub(super) ice: Ice,
}

impl Board {
    /// The most cells that a board may have.
    pub const MAX_LENGTH: u32 = 100_000_000;

    /// A board with `balls` on its first cells, which the caller knows to fit.
    pub fn new(length: u32, balls: &[Colour]) -> Self {
        Self { length, start: 1, tape: Tape::new(balls, |colour| colour.0), ice: Ice::default() }
    }

    /// The number of cells, `h`.
    pub fn length(&self) -> u32 {
        self.length
    }

    /// The number of balls.
    pub fn ball_count(&self) -> u32 {
        self.tape.ball_count()
    }

    /// The ball on a cell.
    pub fn get(&self, cell: Cell) -> Option<Colour> {
        ball(self.tape.get(cell.0.checked_sub(self.start)?))
    }

    /// Every ball with its cell, from the left.
    pub fn balls(&self) -> impl Iterator<Item = (Cell, Colour)> {
        let slots = self.tape.leaves().flatten();
        (self.start..).zip(slots).filter_map(|(cell, &slot)| Some((Cell(cell), ball(slot)?)))
    }

    /// Whether the board, as it stands, ends the game.
    pub fn outcome(&self, edge: Edge) -> Option<Outcome> {
        if self.ball_count() == 0 {
            Some(Outcome::Won)
        } else {
            self.get(self.edge_cell(edge)).map(|_| Outcome::Lost)
        }
    }

    /// The cell that no ball may reach.
    pub fn edge_cell(&self, edge: Edge) -> Cell {
        match edge {
            Edge::LastCell => Cell(self.length),
            Edge::PastEnd => Cell(self.length + 1),
        }
    }

    /// Plays one time unit, the roll and then the impact, unless the game is over.
    pub fn play(
        &mut self,
        shot: Shot,
        readings: Readings,
        report: &mut impl FnMut(Event),
    ) -> Option<Outcome> {
        self.play_by(shot, readings.into(), report)
    }

    pub fn play_by(
        &mut self,
        shot: Shot,
        readings: Ruleset,
        report: &mut impl FnMut(Event),
    ) -> Option<Outcome> {
        self.begin_turn(readings, report);
        self.end_turn(shot, readings, report)
    }

    /// The first half of a time unit: the roll, unless the game is over.
    pub fn begin_turn(
        &mut self,
        readings: Ruleset,
        report: &mut impl FnMut(Event),
    ) -> Option<Outcome> {
        self.outcome(readings.edge).or_else(|| {
            self.roll(report);
            self.outcome(readings.edge)
        })
    }

    /// The second half: the impact. After a fatal roll the missile does not land.
    pub fn end_turn(
        &mut self,
        shot: Shot,
        readings: Ruleset,
        report: &mut impl FnMut(Event),
    ) -> Option<Outcome> {
        self.outcome(readings.edge).or_else(|| {
            self.impact(shot, readings, report);
            self.outcome(readings.edge)
        })
    }

    /// Brings the cells of the next shots into the cache, if the board is too large to stay there.
    pub fn warm(&self, shots: &[Shot]) {
        const CACHED_SLOTS: u32 = 2 << 20;
        if self.tape.len() > CACHED_SLOTS {
            self.tape.warm(shots.iter().map(|shot| shot.cell.0.saturating_sub(self.start)));
        }
    }

    /// Moves the leftmost group one cell right.
    pub fn roll(&mut self, report: &mut impl FnMut(Event)) {
        if self.ball_count() > 0 {
            let balls = self.tape.take_empty(0);
            let group = self.span(0, balls);
            self.ice.shift(group, Cell::right);
            report(Event::Rolled { group });
            self.start += 1;
        }
    }

    /// The cells of the tape's slots `from..to`.
    pub(super) fn span(&self, from: u32, to: u32) -> Span {
        Span::new(self.start + from, self.start + to - 1)
    }

    /// Puts a ball on an empty cell.
    pub(super) fn place(&mut self, cell: Cell, colour: Colour) {
        if self.tape.len() == 0 {
            self.start = cell.0;
        }
        if cell.0 < self.start {
            for _ in cell.0 + 1..self.start {
                self.tape.insert(0, EMPTY);
            }
            self.start = cell.0;
        } else {
            self.tape.take_empty(cell.0 - self.start);
        }
        self.tape.insert(cell.0 - self.start, colour.0);
    }

    /// Restores the rule that the tape starts with a ball.
    pub(super) fn trim(&mut self) {
        if self.tape.get(0) == EMPTY {
            self.start += self.tape.trim_start();
        }
    }

    /// The board as it displays.
    pub fn text(&self) -> String {
        let mut cells = Vec::with_capacity(self.length as usize + 1);
        cells.resize(self.start as usize - 1, EMPTY);
        self.tape.leaves().for_each(|leaf| cells.extend_from_slice(leaf));
        cells.resize(self.length as usize, EMPTY);
        String::from_utf8(cells).expect("slots are ASCII")
    }
}

pub(super) fn ball(slot: u8) -> Option<Colour> {
    (slot != EMPTY).then_some(Colour(slot))
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.length == other.length && self.balls().eq(other.balls())
    }
}

impl Eq for Board {}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board is 1 to 100,000,000 characters, each a capital from A to F or a dot")]
#[non_exhaustive]
pub struct ParseBoardError;

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let legal = text.bytes().all(|slot| matches!(slot, b'A'..=b'F' | EMPTY));
        if !legal || !(1..=Self::MAX_LENGTH as usize).contains(&text.len()) {
            return Err(ParseBoardError);
        }
        let tape = Tape::new(text.as_bytes(), |slot| slot);
        let mut board = Self { length: text.len() as u32, start: 1, tape, ice: Ice::default() };
        board.trim();
        Ok(board)
    }
}
