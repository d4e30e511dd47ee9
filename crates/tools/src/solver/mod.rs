//! Finds the fewest shots that win a turn-based game, and generates puzzles and test sets.
//!
//! Two searches take turns. `Prover` rules out a win in one shot, then in two, and so on.
//! `Beam` looks for any win, so that there is one to offer if the budget runs out first. On a
//! large board one greedy game comes before both.
//!
//! A game is won when its row of balls is cleared. The shots' colours are given, so a solution is
//! the cell that each shot is aimed at. `readings` is the chosen meaning of each ambiguous phrase
//! of the rules.

mod beam;
mod bound;
mod budget;
pub mod generate;
mod greedy;
mod moves;
mod prover;
#[cfg(test)]
mod tests;

use zuma_core::{
    game::Contest,
    rules::{Board, Cell, Colour, Outcome, Ruleset},
};

use self::{beam::Beam, budget::BudgetSpent, prover::Prover};
pub use budget::Budget;

/// What a search found. The cells are those of the first shots, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Search {
    /// No fewer shots win.
    Shortest(Vec<Cell>),
    /// No aims win with these colours.
    Impossible,
    /// The budget or the memory cap ran out. `best` wins, but fewer shots might.
    OutOfBudget { best: Option<Vec<Cell>> },
}

impl Search {
    /// The best win that was found, proven shortest or not.
    pub fn win(&self) -> Option<&[Cell]> {
        match self {
            Self::Shortest(cells) | Self::OutOfBudget { best: Some(cells) } => Some(cells),
            Self::Impossible | Self::OutOfBudget { best: None } => None,
        }
    }
}

/// The position to solve, and the colours of the shots in their order.
#[derive(Clone, Copy)]
struct SearchInput<'a> {
    board: &'a Board,
    colours: &'a [Colour],
    readings: Ruleset,
    /// The most cells that `board` stores.
    cells: usize,
}

impl SearchInput<'_> {
    /// The most cells that a board stores after `shots` turns. However long the board, a turn
    /// lengthens the line of balls by one cell at most.
    fn cells_after(&self, shots: usize) -> usize {
        (self.cells + shots).min(self.board.length() as usize)
    }
}

/// What one step of a search came to.
enum StepResult {
    Working,
    /// The search cannot go on within the memory cap.
    OutOfMemory,
    /// A win in fewer shots than any before.
    Found(Vec<Cell>),
    /// There is no win in fewer shots than the best so far.
    Exhausted,
}

/// Searches for the shortest win from any position, firing `colours` in order.
pub fn solve(board: &Board, colours: &[Colour], readings: Ruleset, budget: Budget) -> Search {
    search(SearchInput { board, colours, readings, cells: board.length() as usize }, budget)
}

/// Searches for the shortest win of a file's board, with the colours of its shots.
pub fn solve_file(contest: &Contest, readings: Ruleset, budget: Budget) -> Search {
    let (board, colours) = (&contest.board(), &contest.shot_colours());
    search(SearchInput { board, colours, readings, cells: contest.balls.len() }, budget)
}

fn search(input: SearchInput<'_>, mut budget: Budget) -> Search {
    match input.board.outcome(input.readings.edge) {
        Some(Outcome::Won) => return Search::Shortest(Vec::new()),
        Some(Outcome::Lost) => return Search::Impossible,
        None => {}
    }
    let (fallback, mut best) = (greedy::play(input, budget.half()), None);
    match improve(input, &mut best, &mut budget) {
        Ok(()) => best.map_or(Search::Impossible, Search::Shortest),
        Err(BudgetSpent) => {
            Search::OutOfBudget { best: best.into_iter().chain(fallback).min_by_key(Vec::len) }
        }
    }
}

/// Aims a file's first shots at `cells`.
pub fn aim(contest: &mut Contest, cells: &[Cell]) {
    contest.shots.iter_mut().zip(cells).for_each(|(shot, &cell)| shot.cell = cell);
}

/// Alternates the two searches, and replaces `best` by ever shorter wins until none is left.
fn improve(
    mut input: SearchInput<'_>,
    best: &mut Option<Vec<Cell>>,
    budget: &mut Budget,
) -> Result<(), BudgetSpent> {
    let (mut prover, mut beam) = (Prover::default(), Beam::default());
    loop {
        let proof = prover.step(input, budget)?;
        let result = match proof {
            StepResult::Working | StepResult::OutOfMemory => beam.step(input, budget)?,
            StepResult::Found(cells) => {
                *best = Some(cells);
                return Ok(());
            }
            StepResult::Exhausted => return Ok(()),
        };
        match result {
            StepResult::Found(cells) => {
                // Only a shorter win is of interest from now on.
                input.colours = &input.colours[..cells.len() - 1];
                *best = Some(cells);
            }
            StepResult::Exhausted => return Ok(()),
            StepResult::OutOfMemory if matches!(proof, StepResult::OutOfMemory) => {
                return Err(BudgetSpent);
            }
            StepResult::Working | StepResult::OutOfMemory => {}
        }
    }
}
