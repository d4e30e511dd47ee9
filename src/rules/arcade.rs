//! The operations that only the real-time game calls.

use std::iter::once;

use super::{Board, Cell, Colour, Event, Readings, Shot, Span, impact::CHAIN_BALLS, tape::EMPTY};

impl Board {
    /// A roll that brings a waiting ball onto cell 1, pushing the group that is there.
    pub(crate) fn feed(&mut self, colour: Colour, report: &mut impl FnMut(Event)) {
        if self.get(Cell(1)).is_some() {
            self.roll(report);
        }
        self.place(Cell(1), colour);
    }

    /// An impact under the `joined` reading, after which any three in a row that the missile is
    /// part of clear: at a group's end and in a one-cell gap too.
    pub(crate) fn strike(&mut self, shot: Shot, report: &mut impl FnMut(Event)) {
        let mut stayed = false;
        self.impact(shot, Readings::ARCADE, &mut |event| {
            stayed |= matches!(event, Event::Wedged { .. } | Event::Landed { .. });
            report(event);
        });
        if stayed {
            self.clear_three(shot.cell, report);
        }
    }

    /// The ball on `cell` has drawn back to the one behind it. Three or more that meet clear.
    pub(crate) fn meet(&mut self, cell: Cell, report: &mut impl FnMut(Event)) {
        if self.get(cell) == self.get(cell.left()) {
            self.clear_three(cell, report);
        }
    }

    fn clear_three(&mut self, cell: Cell, report: &mut impl FnMut(Event)) {
        let Some(colour) = self.get(cell) else { return };
        let row = self.row(cell.0 - self.start, colour);
        if row.len() >= CHAIN_BALLS as usize {
            self.clear_blocks(once(row), colour, report);
        }
    }

    /// Moves the group that begins on `first` one cell left, and tells where it was.
    ///
    /// This is both the draw back and the reverse. A ball on cell 1 leaves the board.
    pub(crate) fn roll_back(&mut self, first: Cell) -> Option<Span> {
        if self.get(first).is_none() || self.get(first.left()).is_some() {
            return None;
        }
        let index = first.0 - self.start;
        let end = self.tape.take_empty(index);
        let group = self.span(index, end);
        self.tape.insert(end, EMPTY);
        self.tape.insert(end, EMPTY);
        if index > 0 {
            self.tape.take_empty(index - 1);
        } else if self.start > 1 {
            self.start -= 1;
        } else {
            self.tape.clear(0..1);
            self.tape.take_empty(0);
            self.trim();
        }
        Some(group)
    }

    /// Every ball on a cell that the blast reaches vanishes. No chain reaction follows.
    pub(crate) fn bomb(&mut self, reaches: impl Fn(Cell) -> bool, report: &mut impl FnMut(Event)) {
        self.remove(|cell, _| reaches(cell), report);
    }

    /// Every ball of one colour vanishes. No chain reaction follows.
    pub(crate) fn wipe(&mut self, wiped: Colour, report: &mut impl FnMut(Event)) {
        self.remove(|_, colour| colour == wiped, report);
    }

    fn remove(&mut self, doomed: impl Fn(Cell, Colour) -> bool, report: &mut impl FnMut(Event)) {
        let balls: Vec<_> = self.balls().filter(|&(cell, colour)| doomed(cell, colour)).collect();
        for (cell, colour) in balls {
            let index = cell.0 - self.start;
            self.tape.clear(index..index + 1);
            report(Event::Cleared { colour, block: Span { first: cell, last: cell } });
        }
        self.trim();
    }
}
