//! The rules that only an arcade game uses: new balls at the gate, three in a row, groups that roll
//! back, and blasts.
//!
//! The *gate* is before cell 1, so "ahead" is right and "back" is left. A *group* is a row of
//! touching balls, and the *missile* is the fired ball. The board stores its cells in `slots`, from
//! its first ball on, so a cell's slot is its number less `first_cell`.

use std::iter::once;

use super::{
    Board, Cell, Colour, Event, Ruleset, Shot, Span, impact::MIN_CHAIN_BALLS, slot_tree::EMPTY,
};

/// How many balls of one colour in a row clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchSize {
    /// Only with a charm.
    Two,
    Three,
}

impl MatchSize {
    pub const fn balls(self) -> usize {
        match self {
            Self::Two => 2,
            Self::Three => MIN_CHAIN_BALLS as usize,
        }
    }
}

impl Board {
    /// Puts a new ball on cell 1, after rolling the group that is there one cell on.
    pub(crate) fn push_from_gate(&mut self, colour: Colour, report: &mut impl FnMut(Event)) {
        if self.get(Cell(1)).is_some() {
            self.roll(report);
        }
        self.place(Cell(1), colour);
    }

    /// Resolves an arcade shot. This is an impact under [`Ruleset::ARCADE`], except that the
    /// missile also clears where it lands on an empty cell and completes a row of `size`.
    pub(crate) fn arcade_impact(
        &mut self,
        shot: Shot,
        size: MatchSize,
        report: &mut impl FnMut(Event),
    ) {
        self.with_crumbling_stones(report, |board, mut report| {
            let mut has_stayed = false;
            board.impact(shot, Ruleset::ARCADE, &mut |event| {
                has_stayed |= matches!(event, Event::Wedged { .. } | Event::Landed { .. });
                report(event);
            });
            if has_stayed {
                board.clear_run(shot.cell, size, &mut report);
            }
        });
    }

    /// A cheap test before an impact is tried on a copy of the board. False means that the shot
    /// cannot clear, because it would not be part of a row of `size` balls of its colour.
    /// The last argument is what [`Self::around`] gives for the shot's cell.
    #[inline]
    pub(crate) fn may_clear(
        &self,
        Shot { colour, cell }: Shot,
        size: MatchSize,
        [behind, hit, beyond]: [Option<Colour>; 3],
    ) -> bool {
        let ahead = if hit.is_some() { cell } else { cell.right() };
        match (behind == Some(colour), hit.or(beyond) == Some(colour)) {
            (true, true) => true,
            (false, false) => false,
            _ if size == MatchSize::Two => true,
            (true, false) => self.get(cell.left().left()) == Some(colour),
            // The shot may push the ball ahead across a gap of one cell.
            (false, true) => {
                self.get(ahead.right()).or_else(|| self.get(ahead.right().right())) == Some(colour)
            }
        }
    }

    /// Resolves a gap that has just closed between `cell` and the cell before it. If the balls on
    /// both sides have one colour and are `size` or more together, they clear.
    pub(crate) fn clear_at_closed_gap(
        &mut self,
        cell: Cell,
        size: MatchSize,
        report: &mut impl FnMut(Event),
    ) {
        if self.get(cell) == self.get(cell.left()) {
            self.with_crumbling_stones(report, |board, mut report| {
                board.clear_run(cell, size, &mut report)
            });
        }
    }

    /// Clears the one-colour run through `cell` if it has at least `size` balls.
    fn clear_run(&mut self, cell: Cell, size: MatchSize, report: &mut impl FnMut(Event)) {
        let Some(colour) = self.get(cell).filter(|&colour| colour != Colour::STONE) else { return };
        let row = self.run_at(cell.0 - self.first_cell, colour);
        if row.len() >= size.balls() {
            self.clear_blocks(once(row), colour, Ruleset::ARCADE.chain, report);
        }
    }

    /// Whether a gap between balls of these colours closes by itself.
    pub(crate) fn attracts(behind: Colour, ahead: Colour) -> bool {
        behind == ahead && behind != Colour::STONE
    }

    /// Closes the gap that covers `cell` in one go, if its ends attract, and clears what meets. The
    /// bot foresees chain reactions with this. Returns the cell of the ball that closed the gap.
    pub(crate) fn close_gap(
        &mut self,
        cell: Cell,
        size: MatchSize,
        report: &mut impl FnMut(Event),
    ) -> Option<Cell> {
        let ball_on = |cell| Some((Cell(cell), self.get(Cell(cell))?));
        let (cell_behind, colour_behind) = (1..cell.0).rev().find_map(ball_on)?;
        let (mut cell_ahead, colour_ahead) = (cell.0..=self.length()).find_map(ball_on)?;
        if !Self::attracts(colour_behind, colour_ahead) {
            return None;
        }
        while cell_behind.right() < cell_ahead {
            self.roll_back(cell_ahead);
            cell_ahead = cell_ahead.left();
        }
        self.clear_at_closed_gap(cell_ahead, size, report);
        Some(cell_ahead)
    }

    /// Moves the group that begins on `first` one cell left, and returns the cells that it had. A
    /// ball on cell 1 leaves the board. Returns `None` if no group begins on `first`.
    pub(crate) fn roll_back(&mut self, first: Cell) -> Option<Span> {
        if self.get(first).is_none() || self.get(first.left()).is_some() {
            return None;
        }
        let index = first.0 - self.first_cell;
        let end = self.slots.take_empty(index);
        let group = self.span(index, end);
        self.frozen.shift(group, Cell::left);
        // Cell 0 is off the board.
        self.frozen.thaw(Span::new(0, 0));
        // One empty slot replaces the one just taken, and one is the cell that the group vacates.
        self.slots.insert(end, EMPTY);
        self.slots.insert(end, EMPTY);
        // The group moves by losing the cell behind it: an empty slot, or a cell before the slots,
        // or, if it is on cell 1, its own first ball.
        if index > 0 {
            self.slots.take_empty(index - 1);
        } else if self.first_cell > 1 {
            self.first_cell -= 1;
        } else {
            self.slots.clear(0..1);
            self.slots.take_empty(0);
            self.trim();
        }
        Some(group)
    }

    /// Gives the ball on `cell` another colour. Nothing clears because of that.
    pub(crate) fn repaint(&mut self, cell: Cell, colour: Colour) {
        if self.get(cell).is_some() {
            let index = cell.0 - self.first_cell;
            self.slots.clear(index..index + 1);
            self.place(cell, colour);
        }
    }

    /// Removes the ball from every cell that `is_hit` accepts. No chain reaction follows.
    pub(crate) fn remove_cells(
        &mut self,
        is_hit: impl Fn(Cell) -> bool,
        report: &mut impl FnMut(Event),
    ) {
        self.remove(|cell, _| is_hit(cell), report);
    }

    /// Removes every ball of one colour. No chain reaction follows.
    pub(crate) fn remove_colour(&mut self, removed: Colour, report: &mut impl FnMut(Event)) {
        self.remove(|_, colour| colour == removed, report);
    }

    fn remove(
        &mut self,
        should_remove: impl Fn(Cell, Colour) -> bool,
        report: &mut impl FnMut(Event),
    ) {
        let balls: Vec<_> =
            self.balls().filter(|&(cell, colour)| should_remove(cell, colour)).collect();
        for (cell, colour) in balls {
            let index = cell.0 - self.first_cell;
            self.slots.clear(index..index + 1);
            let block = Span { first: cell, last: cell };
            self.frozen.thaw(block);
            report(Event::Cleared { colour, block });
        }
        self.trim();
    }
}
