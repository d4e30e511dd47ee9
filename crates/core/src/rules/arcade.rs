//! The operations that only the real-time game calls.

use std::iter::once;

use super::{Board, Cell, Colour, Event, Ruleset, Shot, Span, impact::CHAIN_BALLS, tape::EMPTY};

impl Board {
    /// A roll that brings a waiting ball onto cell 1, pushing the group that is there.
    pub fn feed(&mut self, colour: Colour, report: &mut impl FnMut(Event)) {
        if self.get(Cell(1)).is_some() {
            self.roll(report);
        }
        self.place(Cell(1), colour);
    }

    /// An impact under the `joined` reading, after which any three in a row that the missile is
    /// part of clear: at a group's end and in a one-cell gap too.
    pub fn strike(&mut self, shot: Shot, report: &mut impl FnMut(Event)) {
        self.crumbling(report, |board, mut report| {
            let mut stayed = false;
            board.impact(shot, Ruleset::ARCADE, &mut |event| {
                stayed |= matches!(event, Event::Wedged { .. } | Event::Landed { .. });
                report(event);
            });
            if stayed {
                board.clear_three(shot.cell, &mut report);
            }
        });
    }

    /// A quick look before a strike is tried on a copy: without a ball of its colour on either
    /// side of its seam, a missile clears nothing.
    pub fn may_clear(&self, Shot { colour, cell }: Shot) -> bool {
        let ahead = || self.get(cell).or_else(|| self.get(cell.right()));
        self.get(cell.left()) == Some(colour) || ahead() == Some(colour)
    }

    /// The ball on `cell` has drawn back to the one behind it. Three or more that meet clear.
    pub fn meet(&mut self, cell: Cell, report: &mut impl FnMut(Event)) {
        if self.get(cell) == self.get(cell.left()) {
            self.crumbling(report, |board, mut report| board.clear_three(cell, &mut report));
        }
    }

    fn clear_three(&mut self, cell: Cell, report: &mut impl FnMut(Event)) {
        let Some(colour) = self.get(cell).filter(|&it| it != Colour::STONE) else { return };
        let row = self.row(cell.0 - self.start, colour);
        if row.len() >= CHAIN_BALLS as usize {
            self.clear_blocks(once(row), colour, Ruleset::ARCADE.chain, report);
        }
    }

    /// Whether a gap between balls of these colours snaps shut.
    pub fn attract(behind: Colour, ahead: Colour) -> bool {
        behind == ahead && behind != Colour::STONE
    }

    /// The whole draw back and meeting at the gap that covers `cell`, as a player foresees it.
    /// Tells where the groups met, if they do.
    pub fn snap_shut(&mut self, cell: Cell, report: &mut impl FnMut(Event)) -> Option<Cell> {
        let ball = |cell| Some((Cell(cell), self.get(Cell(cell))?));
        let (last, behind) = (1..cell.0).rev().find_map(ball)?;
        let (mut first, ahead) = (cell.0..=self.length()).find_map(ball)?;
        if !Self::attract(behind, ahead) {
            return None;
        }
        while last.right() < first {
            self.roll_back(first);
            first = first.left();
        }
        self.meet(first, report);
        Some(first)
    }

    /// Moves the group that begins on `first` one cell left, and tells where it was.
    ///
    /// This is both the draw back and the reverse. A ball on cell 1 leaves the board.
    pub fn roll_back(&mut self, first: Cell) -> Option<Span> {
        if self.get(first).is_none() || self.get(first.left()).is_some() {
            return None;
        }
        let index = first.0 - self.start;
        let end = self.tape.take_empty(index);
        let group = self.span(index, end);
        self.ice.shift(group, Cell::left);
        self.ice.crack(Span::new(0, 0));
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
    pub fn bomb(&mut self, reaches: impl Fn(Cell) -> bool, report: &mut impl FnMut(Event)) {
        self.remove(|cell, _| reaches(cell), report);
    }

    /// Every ball of one colour vanishes. No chain reaction follows.
    pub fn wipe(&mut self, wiped: Colour, report: &mut impl FnMut(Event)) {
        self.remove(|_, colour| colour == wiped, report);
    }

    fn remove(&mut self, doomed: impl Fn(Cell, Colour) -> bool, report: &mut impl FnMut(Event)) {
        let balls: Vec<_> = self.balls().filter(|&(cell, colour)| doomed(cell, colour)).collect();
        for (cell, colour) in balls {
            let index = cell.0 - self.start;
            self.tape.clear(index..index + 1);
            let block = Span { first: cell, last: cell };
            self.ice.crack(block);
            report(Event::Cleared { colour, block });
        }
        self.trim();
    }
}
