//! Generates puzzles of a given par, which is the fewest shots that clear the board. Random boards
//! are solved until one needs exactly that many.
//!
//! A puzzle is a [`Contest`]: a row of balls and the shots, whose colours are fixed and whose cells
//! the player chooses. `readings` is the chosen meaning of each ambiguous phrase of the rules.

use std::collections::HashSet;

use zuma_core::{
    game::Contest,
    rng::Rng,
    rules::{Cell, Colour, Ruleset, Shot},
};

use super::RandomSource;
use crate::solver::{Budget, Search, aim, solve};

pub const MAX_PAR: u32 = 10;
/// The shots that a puzzle gives beyond its par.
const SPARE_SHOTS: u32 = 3;
/// How many boards are tried for one puzzle.
const MAX_ATTEMPTS: u32 = 1_000_000;
/// The solver's budget for each board. It is not a time, so every machine finds the same puzzles.
const POSITIONS_PER_BOARD: u64 = 200_000;

/// An iterator over distinct puzzles of one par. It ends only if no new one turns up.
pub struct Puzzles {
    par: u32,
    readings: Ruleset,
    rng: Rng,
    /// The balls of the puzzles so far.
    made: HashSet<Vec<Colour>>,
}

impl Puzzles {
    pub fn new(par: u32, seed: u64, readings: Ruleset) -> Self {
        Self { par, readings, rng: Rng::new(seed, par.into()), made: HashSet::new() }
    }

    /// Draws a board whose size grows with the par. Returns it, with its shots aimed at the
    /// solution, if it is new and its shortest win is proven to be the par.
    fn attempt(&mut self) -> Option<Contest> {
        let par = self.par;
        let mut random = RandomSource::new(&mut self.rng, 3..=5);
        let count = random.within(par + 4..=(2 * par + 4).max(12));
        let length = count + random.within(par / 2 + 3..=par + 4);
        let balls = random.balls(count);
        let colours: Vec<_> = (0..par + SPARE_SHOTS).map(|_| random.colour()).collect();
        if self.made.contains(&balls) {
            return None;
        }
        let shots = colours.iter().map(|&colour| Shot { colour, cell: Cell(1) }).collect();
        let mut puzzle = Contest { title: None, length, balls, shots };
        let budget = Budget::positions(POSITIONS_PER_BOARD);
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
        (0..MAX_ATTEMPTS).find_map(|_| self.attempt())
    }
}
