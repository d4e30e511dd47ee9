//! The fewest shots that win a turn-based game, and the generators of puzzles and test sets.
//!
//! Two searches take turns. [`Prover`] rules out one shot, then two, and so on. [`Beam`] looks
//! for any win, so that there is one to offer when the budget ends first. On a large board
//! one greedy game comes before both.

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

use self::{beam::Beam, budget::Spent, prover::Prover};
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
    /// The best win that it found, proven or not.
    pub fn win(&self) -> Option<&[Cell]> {
        match self {
            Self::Shortest(cells) | Self::OutOfBudget { best: Some(cells) } => Some(cells),
            Self::Impossible | Self::OutOfBudget { best: None } => None,
        }
    }
}

/// The question that both searches work on.
#[derive(Clone, Copy)]
struct Task<'a> {
    board: &'a Board,
    colours: &'a [Colour],
    readings: Ruleset,
    /// The most cells that `board` stores.
    cells: usize,
}

impl Task<'_> {
    /// However long the board, a turn lengthens the line of balls by one cell at most.
    fn cells_after(&self, shots: usize) -> usize {
        (self.cells + shots).min(self.board.length() as usize)
    }
}

/// What one step of a search came to.
enum Progress {
    Working,
    /// It cannot go on within the memory cap.
    Full,
    /// A win in fewer shots than any before.
    Found(Vec<Cell>),
    /// There is no win in fewer shots than the best so far.
    Exhausted,
}

/// Searches for the shortest win from any position, firing `colours` in order.
pub fn solve(board: &Board, colours: &[Colour], readings: Ruleset, budget: Budget) -> Search {
    search(Task { board, colours, readings, cells: board.length() as usize }, budget)
}

/// Searches for the shortest win of a file's board, with the colours of its shots.
pub fn solve_file(contest: &Contest, readings: Ruleset, budget: Budget) -> Search {
    let (board, colours) = (&contest.board(), &contest.magazine());
    search(Task { board, colours, readings, cells: contest.balls.len() }, budget)
}

fn search(task: Task<'_>, mut budget: Budget) -> Search {
    match task.board.outcome(task.readings.edge) {
        Some(Outcome::Won) => return Search::Shortest(Vec::new()),
        Some(Outcome::Lost) => return Search::Impossible,
        None => {}
    }
    let (fallback, mut best) = (greedy::play(task, budget.half()), None);
    match improve(task, &mut best, &mut budget) {
        Ok(()) => best.map_or(Search::Impossible, Search::Shortest),
        Err(Spent) => {
            Search::OutOfBudget { best: best.into_iter().chain(fallback).min_by_key(Vec::len) }
        }
    }
}

/// Aims a file's first shots at `cells`.
pub fn aim(contest: &mut Contest, cells: &[Cell]) {
    contest.shots.iter_mut().zip(cells).for_each(|(shot, &cell)| shot.cell = cell);
}

/// Replaces `best` by ever shorter wins until there is none.
fn improve(
    mut task: Task<'_>,
    best: &mut Option<Vec<Cell>>,
    budget: &mut Budget,
) -> Result<(), Spent> {
    let (mut prover, mut beam) = (Prover::default(), Beam::default());
    loop {
        let proof = prover.step(task, budget)?;
        let progress = match proof {
            Progress::Working | Progress::Full => beam.step(task, budget)?,
            Progress::Found(cells) => {
                *best = Some(cells);
                return Ok(());
            }
            Progress::Exhausted => return Ok(()),
        };
        match progress {
            Progress::Found(cells) => {
                task.colours = &task.colours[..cells.len() - 1];
                *best = Some(cells);
            }
            Progress::Exhausted => return Ok(()),
            Progress::Full if matches!(proof, Progress::Full) => return Err(Spent),
            Progress::Working | Progress::Full => {}
        }
    }
}
