//! What a missile does where it arrives, and the chain reaction.

use std::ops::Range;

use super::{
    Block, Board, Cell, ChainSides, Colour, Event, Match, Ruleset, Shot, board::ball, tape::EMPTY,
};

/// The fewest balls, on both sides of a gap together, that carry a chain reaction on.
pub(super) const CHAIN_BALLS: u32 = 3;

impl Board {
    /// Resolves a shot on the board as it stands.
    pub fn impact(&mut self, shot: Shot, readings: Ruleset, report: &mut impl FnMut(Event)) {
        let Shot { colour, cell } = shot;
        let index = cell.0.wrapping_sub(self.start);
        let [left, hit, right] = match cell.0.checked_sub(self.start) {
            _ if !(1..=self.length()).contains(&cell.0) => [EMPTY; 3],
            Some(index) => self.tape.around(index),
            None if cell.0 + 1 == self.start => [EMPTY, EMPTY, self.tape.get(0)],
            None => [EMPTY; 3],
        };
        if hit == EMPTY {
            if left == EMPTY && right == EMPTY {
                return report(Event::Missed { cell });
            }
            self.place(cell, colour);
            return report(Event::Landed { colour, cell });
        }

        let smallest = if readings.block == Block::One { 1 } else { 2 };
        let block_at = |index| Some(self.row(index, colour)).filter(|row| row.len() >= smallest);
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

    /// The slots of the whole one-colour row that covers `index`.
    pub(super) fn row(&self, index: u32, colour: Colour) -> Range<u32> {
        let (mut left, mut right) = self.tape.outwards(index..index);
        index - left.skip(colour.0)..index + right.skip(colour.0)
    }

    pub(super) fn wedge(&mut self, index: u32, colour: Colour, report: &mut impl FnMut(Event)) {
        let end = self.tape.take_empty(index);
        self.tape.insert(index, colour.0);
        let pushed = self.span(index, end);
        self.ice.shift(pushed, Cell::right);
        report(Event::Wedged { colour, pushed });
    }

    /// All the blocks vanish first; then each gap's chain reaction runs, from the left.
    /// If they hold ice, that cracks instead.
    pub(super) fn clear_blocks(
        &mut self,
        blocks: impl Iterator<Item = Range<u32>> + Clone,
        colour: Colour,
        sides: ChainSides,
        report: &mut impl FnMut(Event),
    ) {
        if blocks.clone().any(|block| self.ice.crack(self.span(block.start, block.end))) {
            return;
        }
        for block in blocks.clone() {
            report(Event::Cleared { colour, block: self.span(block.start, block.end) });
            self.tape.clear(block);
        }
        for gap in blocks {
            let mut grown = self.chain_reaction(gap.clone(), report);
            while sides == ChainSides::Either
                && let Some(wider) = self.lone_rows(&grown, report)
            {
                grown = self.chain_reaction(wider, report);
            }
            if grown != gap {
                self.tape.clear(grown);
            }
        }
        self.trim();
    }

    /// A link that the two sides do not make together: each row that is long enough vanishes alone.
    fn lone_rows(&self, gap: &Range<u32>, report: &mut impl FnMut(Event)) -> Option<Range<u32>> {
        let (mut left, mut right) = self.tape.outwards(gap.clone());
        let mut wider = gap.clone();
        if let Some(colour) = ball(left.peek())
            && left.skip(colour.0) >= CHAIN_BALLS
        {
            report(Event::ChainedAlone { colour, row: self.span(left.index, gap.start) });
            wider.start = left.index;
        }
        if let Some(colour) = ball(right.peek())
            && right.skip(colour.0) >= CHAIN_BALLS
        {
            report(Event::ChainedAlone { colour, row: self.span(gap.end, right.index) });
            wider.end = right.index;
        }
        (wider != *gap).then_some(wider)
    }

    /// Walks outwards from a new gap, link by link, and tells how wide it gets.
    fn chain_reaction(&self, mut gap: Range<u32>, report: &mut impl FnMut(Event)) -> Range<u32> {
        let (mut left, mut right) = self.tape.outwards(gap.clone());
        // The colours are compared before a row is measured: a long row that stays costs nothing.
        while let Some(colour) = ball(left.peek())
            && right.peek() == colour.0
            && colour != Colour::STONE
            && left.skip(colour.0) + right.skip(colour.0) >= CHAIN_BALLS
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
