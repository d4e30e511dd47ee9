//! Puzzles of a given par: random boards are solved until one needs just that many shots.

use std::collections::HashSet;

use zuma_core::{
    game::Contest,
    rng::Rng,
    rules::{Cell, Colour, Ruleset, Shot},
};

use super::Dealer;
use crate::solver::{Budget, Search, aim, solve};

pub const MAX_PAR: u32 = 10;
const SPARE_SHOTS: u32 = 3;
/// The boards to try for one puzzle, and the positions to look at for one board.
const ATTEMPTS: u32 = 1_000_000;
const POSITIONS: u64 = 200_000;

/// Different puzzles of one par. It ends only if no new one turns up.
pub struct Puzzles {
    par: u32,
    readings: Ruleset,
    rng: Rng,
    made: HashSet<Vec<Colour>>,
}

impl Puzzles {
    pub fn new(par: u32, seed: u64, readings: Ruleset) -> Self {
        Self { par, readings, rng: Rng::new(seed, par.into()), made: HashSet::new() }
    }

    fn attempt(&mut self) -> Option<Contest> {
        let par = self.par;
        let mut dealer = Dealer::new(&mut self.rng, 3..=5);
        let count = dealer.within(par + 4..=(2 * par + 4).max(12));
        let length = count + dealer.within(par / 2 + 3..=par + 4);
        let balls = dealer.balls(count);
        let colours: Vec<_> = (0..par + SPARE_SHOTS).map(|_| dealer.colour()).collect();
        if self.made.contains(&balls) {
            return None;
        }
        let shots = colours.iter().map(|&colour| Shot { colour, cell: Cell(1) }).collect();
        let mut puzzle = Contest { title: None, length, balls, shots };
        let budget = Budget::positions(POSITIONS);
        match solve(&puzzle.board(), &colours[..par as usize], self.readings, budget) {
            Search::Shortest(cells) if cells.len() == par as usize => {
                aim(&mut puzzle, &cells);
                self.made.insert(puzzle.balls.clone());
                Some(puzzle)
            }
            _ => None,
        }
    }
}

impl Iterator for Puzzles {
    type Item = Contest;

    fn next(&mut self) -> Option<Contest> {
        (0..ATTEMPTS).find_map(|_| self.attempt())
    }
}
