//! The impact of a missile, the fired ball, on a board, and the chain reaction that may follow.
//!
//! A *block* is a run of one colour that is long enough to clear. It leaves a gap, and each *link*
//! of the chain reaction widens that gap by the matching runs at its two ends.
//!
//! An `index` is a slot of the board's tree: a cell's number less that of the first ball.

use std::ops::Range;

use super::{
    Block, Board, Cell, ChainSides, Colour, Event, Match, Ruleset, Shot, board::ball_in,
    slot_tree::EMPTY,
};

/// The fewest balls, on both sides of a gap together, that carry a chain reaction on.
pub(super) const MIN_CHAIN_BALLS: u32 = 3;

impl Board {
    /// Resolves a shot on the board as it stands. On an empty cell the missile stays if it has a
    /// neighbour. On a ball it clears the blocks of its colour there, or else wedges in. `readings`
    /// decides which blocks count.
    #[doc(hidden)]
    pub fn impact(&mut self, shot: Shot, readings: Ruleset, report: &mut impl FnMut(Event)) {
        let Shot { colour, cell } = shot;
        let index = cell.0.wrapping_sub(self.first_cell);
        // The contents of the shot's cell and of its two neighbours.
        let is_on_board = (1..=self.length()).contains(&cell.0);
        let [left, hit, right] = if is_on_board { self.slots_around(cell) } else { [EMPTY; 3] };
        if hit == EMPTY {
            if left == EMPTY && right == EMPTY {
                return report(Event::Missed { cell });
            }
            self.place(cell, colour);
            return report(Event::Landed { colour, cell });
        }

        let min_block_balls = if readings.block == Block::One { 1 } else { 2 };
        let block_at =
            |index| Some(self.run_at(index, colour)).filter(|row| row.len() >= min_block_balls);
        let blocks = if hit == colour.0 {
            [block_at(index), None]
        } else {
            let looks_left = left == colour.0 && readings.matching != Match::Hit;
            let looks_right = right == colour.0 && readings.matching == Match::Adjacent;
            [
                looks_left.then(|| block_at(index - 1)).flatten(),
                looks_right.then(|| block_at(index + 1)).flatten(),
            ]
        };
        if blocks == [None, None] {
            self.wedge(index, colour, report);
        } else {
            self.clear_blocks(blocks.into_iter().flatten(), colour, readings.chain, report);
        }
    }

    /// The slots of the whole run of `colour` that covers `index`.
    pub(super) fn run_at(&self, index: u32, colour: Colour) -> Range<u32> {
        let (mut left, mut right) = self.slots.cursors_from(index..index);
        index - left.skip(colour.0)..index + right.skip(colour.0)
    }

    /// Inserts a ball at `index`, pushing the balls from there on up to the first empty cell.
    fn wedge(&mut self, index: u32, colour: Colour, report: &mut impl FnMut(Event)) {
        let end = self.slots.take_empty(index);
        self.slots.insert(index, colour.0);
        let pushed = self.span(index, end);
        self.frozen.shift(pushed, Cell::right);
        report(Event::Wedged { colour, pushed });
    }

    /// Clears all `blocks`, and then runs each gap's chain reaction, from the left. If a block
    /// holds a frozen ball, its ice cracks instead, and nothing clears.
    pub(super) fn clear_blocks(
        &mut self,
        blocks: impl Iterator<Item = Range<u32>> + Clone,
        colour: Colour,
        sides: ChainSides,
        report: &mut impl FnMut(Event),
    ) {
        if blocks.clone().any(|block| self.frozen.thaw(self.span(block.start, block.end))) {
            return;
        }
        for block in blocks.clone() {
            report(Event::Cleared { colour, block: self.span(block.start, block.end) });
            self.slots.clear(block);
        }
        for gap in blocks {
            let mut widened = self.chain_reaction(gap.clone(), report);
            while sides == ChainSides::Either
                && let Some(wider) = self.one_sided_link(&widened, report)
            {
                widened = self.chain_reaction(wider, report);
            }
            if widened != gap {
                self.slots.clear(widened);
            }
        }
        self.trim();
    }

    /// The extra link of `--chain either`: each run of three beside `gap` vanishes by itself.
    /// Returns the wider gap, if any did. The caller clears the slots.
    fn one_sided_link(
        &self,
        gap: &Range<u32>,
        report: &mut impl FnMut(Event),
    ) -> Option<Range<u32>> {
        let (mut left, mut right) = self.slots.cursors_from(gap.clone());
        let mut wider = gap.clone();
        if let Some(colour) = ball_in(left.peek())
            && left.skip(colour.0) >= MIN_CHAIN_BALLS
        {
            report(Event::ChainedAlone { colour, row: self.span(left.index, gap.start) });
            wider.start = left.index;
        }
        if let Some(colour) = ball_in(right.peek())
            && right.skip(colour.0) >= MIN_CHAIN_BALLS
        {
            report(Event::ChainedAlone { colour, row: self.span(gap.end, right.index) });
            wider.end = right.index;
        }
        (wider != *gap).then_some(wider)
    }

    /// Reports the links that spread outwards from a new gap, and returns the final gap. The caller
    /// clears the slots.
    fn chain_reaction(&self, mut gap: Range<u32>, report: &mut impl FnMut(Event)) -> Range<u32> {
        let (mut left, mut right) = self.slots.cursors_from(gap.clone());
        // Colours are compared before a run is measured, so a long run that stays costs no time.
        while let Some(colour) = ball_in(left.peek())
            && right.peek() == colour.0
            && colour != Colour::STONE
            && left.skip(colour.0) + right.skip(colour.0) >= MIN_CHAIN_BALLS
            && !self.has_ice(left.index..right.index)
        {
            report(Event::Chained {
                colour,
                left: self.span(left.index, gap.start),
                right: self.span(gap.end, right.index),
            });
            gap = left.index..right.index;
        }
        gap
    }
}
