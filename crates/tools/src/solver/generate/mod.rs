//! `zuma generate`: test sets and puzzles from a seed. A seed gives the same files on every system
//! and in every release, so the order of the random draws here must never change.

mod case;
mod coverage;
mod puzzle;
mod test_set;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use zuma_core::{
    rng::Rng,
    rules::{Board, Colour, Event, Span},
};

pub use case::CaseSize;
pub use coverage::{Branch, branches};
pub use puzzle::{MAX_PAR, Puzzles};
pub use test_set::TestSet;

/// Plays the first half of a turn, in which the leftmost group of balls rolls one cell right, and
/// returns where that group now is. The board must have a ball.
fn roll(board: &mut Board) -> Span {
    let mut moved = None;
    board.roll(&mut |event| {
        if let Event::Rolled { group } = event {
            moved = Some(Span { first: group.first.right(), last: group.last.right() });
        }
    });
    moved.expect("a board with a ball has a group to roll")
}

/// Draws numbers and colours for one file.
struct RandomSource<'a> {
    rng: &'a mut Rng,
    palette: &'static [Colour],
}

impl<'a> RandomSource<'a> {
    /// The chance that a ball has its neighbour's colour.
    const REPEAT_PERCENT: u32 = 45;

    /// Draws the size of the palette from the range `colours`.
    fn new(rng: &'a mut Rng, colours: RangeInclusive<u32>) -> Self {
        let mut random = Self { rng, palette: &Colour::ALL };
        random.palette = &Colour::ALL[..random.within(colours) as usize];
        random
    }

    fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        range.start() + self.rng.below(range.end() + 1 - range.start())
    }

    fn colour(&mut self) -> Colour {
        self.palette[self.rng.below(self.palette.len() as u32) as usize]
    }

    /// A random colour that is not `taken`. The palette must have one.
    fn colour_except(&mut self, taken: &[Option<Colour>]) -> Colour {
        loop {
            let colour = self.colour();
            if !taken.contains(&Some(colour)) {
                return colour;
            }
        }
    }

    /// A line of `count` balls.
    fn balls(&mut self, count: u32) -> Vec<Colour> {
        let mut last = None;
        let mut deal = || {
            let repeated = last.filter(|_| self.rng.percent(Self::REPEAT_PERCENT));
            let colour = repeated.unwrap_or_else(|| self.colour_except(&[last]));
            *last.insert(colour)
        };
        (0..count).map(|_| deal()).collect()
    }
}
