//! [`Board`]: the line of cells, its text form, and the roll that begins each time unit.
//!
//! The rules are those of a contest problem. In each *time unit*, or turn, the leftmost group of
//! touching balls *rolls* one cell right. Then comes the *impact* of the *missile*, the fired ball,
//! which may clear balls or *wedge* in between them. *Readings* are the meanings chosen for the
//! problem's ambiguous phrases.

use std::{fmt, str::FromStr};

use super::{
    Cell, Colour, Edge, Event, Outcome, Readings, Ruleset, Shot, Span,
    frozen_cells::FrozenCells,
    slot_tree::{EMPTY, SlotTree},
};

/// A line of cells, each empty or holding a ball.
///
/// It displays as, and parses from, one character a cell: a capital, or `.` when empty.
/// A roll or a wedge takes logarithmic time, and a clear takes time by the balls that vanish.
#[derive(Clone)]
pub struct Board {
    length: u32,
    /// The cell of slot 0 of `slots`. That slot holds a ball, unless there are no slots at all.
    pub(super) first_cell: u32,
    /// The cells from the first ball on. Leaving out the empty cells before it lets a roll move a
    /// whole group by removing one empty slot.
    pub(super) slots: SlotTree,
    pub(super) frozen: FrozenCells,
}

impl Board {
    /// The most cells that a board may have.
    #[doc(hidden)]
    pub const MAX_LENGTH: u32 = 100_000_000;

    /// A board with `balls` on its first cells. They must not be more than `length`.
    #[doc(hidden)]
    pub fn new(length: u32, balls: &[Colour]) -> Self {
        Self {
            length,
            first_cell: 1,
            slots: SlotTree::new(balls, |colour| colour.0),
            frozen: FrozenCells::default(),
        }
    }

    /// The number of cells, which the problem calls `h`.
    pub fn length(&self) -> u32 {
        self.length
    }

    /// The number of balls.
    pub fn ball_count(&self) -> u32 {
        self.slots.ball_count()
    }

    /// The ball on a cell.
    pub fn get(&self, cell: Cell) -> Option<Colour> {
        ball_in(self.slots.get(cell.0.checked_sub(self.first_cell)?))
    }

    /// The balls on the cell before `cell`, on it, and after it.
    #[inline]
    pub(crate) fn around(&self, cell: Cell) -> [Option<Colour>; 3] {
        self.slots_around(cell).map(ball_in)
    }

    #[inline]
    pub(super) fn slots_around(&self, cell: Cell) -> [u8; 3] {
        match cell.0.checked_sub(self.first_cell) {
            Some(index) => self.slots.around(index),
            None if cell.0 + 1 == self.first_cell => [EMPTY, EMPTY, self.slots.get(0)],
            None => [EMPTY; 3],
        }
    }

    /// Every ball with its cell, from the left.
    pub fn balls(&self) -> impl Iterator<Item = (Cell, Colour)> {
        let slots = self.slots.leaves().flatten();
        (self.first_cell..)
            .zip(slots)
            .filter_map(|(cell, &slot)| Some((Cell(cell), ball_in(slot)?)))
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
    #[doc(hidden)]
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
        self.play_with_ruleset(shot, readings.into(), report)
    }

    /// Like [`Self::play`], with a choice for all five readings.
    #[doc(hidden)]
    pub fn play_with_ruleset(
        &mut self,
        shot: Shot,
        readings: Ruleset,
        report: &mut impl FnMut(Event),
    ) -> Option<Outcome> {
        self.begin_turn(readings, report);
        self.end_turn(shot, readings, report)
    }

    /// The first half of a time unit: the roll, unless the game is over.
    #[doc(hidden)]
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

    /// The second half of a time unit: the impact. After a fatal roll the missile does not land.
    #[doc(hidden)]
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
    pub(crate) fn prefetch(&self, shots: &[Shot]) {
        const CACHED_SLOTS: u32 = 2 << 20;
        if self.slots.len() > CACHED_SLOTS {
            self.slots
                .prefetch(shots.iter().map(|shot| shot.cell.0.saturating_sub(self.first_cell)));
        }
    }

    /// Moves the leftmost group one cell right.
    #[doc(hidden)]
    pub fn roll(&mut self, report: &mut impl FnMut(Event)) {
        if self.ball_count() > 0 {
            let balls = self.slots.take_empty(0);
            let group = self.span(0, balls);
            self.frozen.shift(group, Cell::right);
            report(Event::Rolled { group });
            self.first_cell += 1;
        }
    }

    /// The cells of the slots `from..to`.
    pub(super) fn span(&self, from: u32, to: u32) -> Span {
        Span::new(self.first_cell + from, self.first_cell + to - 1)
    }

    /// Puts a ball on an empty cell.
    pub(super) fn place(&mut self, cell: Cell, colour: Colour) {
        if self.slots.len() == 0 {
            self.first_cell = cell.0;
        }
        if cell.0 < self.first_cell {
            for _ in cell.0 + 1..self.first_cell {
                self.slots.insert(0, EMPTY);
            }
            self.first_cell = cell.0;
        } else {
            self.slots.take_empty(cell.0 - self.first_cell);
        }
        self.slots.insert(cell.0 - self.first_cell, colour.0);
    }

    /// Drops the empty slots before the first ball, so that slot 0 holds a ball again.
    pub(super) fn trim(&mut self) {
        if self.slots.get(0) == EMPTY {
            self.first_cell += self.slots.trim_start();
        }
    }

    /// The text that `Display` writes, built faster than by `to_string`.
    #[doc(hidden)]
    pub fn text(&self) -> String {
        let mut cells = Vec::with_capacity(self.length as usize + 1);
        cells.resize(self.first_cell as usize - 1, EMPTY);
        self.slots.leaves().for_each(|leaf| cells.extend_from_slice(leaf));
        cells.resize(self.length as usize, EMPTY);
        String::from_utf8(cells).expect("slots are ASCII")
    }
}

/// The colour in a slot, or `None` if the slot is empty.
pub(super) fn ball_in(slot: u8) -> Option<Colour> {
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
        let is_legal = text.bytes().all(|slot| matches!(slot, b'A'..=b'F' | EMPTY));
        if !is_legal || !(1..=Self::MAX_LENGTH as usize).contains(&text.len()) {
            return Err(ParseBoardError);
        }
        let slots = SlotTree::new(text.as_bytes(), |slot| slot);
        let mut board = Self {
            length: text.len() as u32,
            first_cell: 1,
            slots,
            frozen: FrozenCells::default(),
        };
        board.trim();
        Ok(board)
    }
}
