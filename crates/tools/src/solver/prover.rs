//! Iterative deepening: all games of one shot, then of two, and so on. Its first win is a shortest.

use std::collections::HashSet;

use zuma_core::rules::{Board, Cell, Shot};

use super::{
    Progress, Task,
    bound::{Bound, Stock},
    budget::{Budget, Spent},
    moves::{self, Key},
};

/// A depth-first search that keeps its own stack, so it can pause and go to any depth.
#[derive(Default)]
pub(super) struct Prover {
    /// No game of this many shots wins. Those of one more are being tried.
    ruled_out: usize,
    line: Vec<Fork>,
    /// Positions, with the shots fired before them, that are tried or waiting at this depth.
    seen: HashSet<(usize, Key)>,
    bound: Bound,
}

/// A position on the line being tried.
struct Fork {
    board: Board,
    /// The aims that may still win. The last is the one being tried.
    aims: Vec<Cell>,
}

impl Prover {
    /// Looks at every shot from one more position.
    pub fn step(&mut self, task: Task<'_>, budget: &mut Budget) -> Result<Progress, Spent> {
        let Task { colours, readings, .. } = task;
        let depth = self.ruled_out + 1;
        let room = budget.room_for(task.cells_after(depth));
        if depth > colours.len() {
            return Ok(Progress::Exhausted);
        }
        if depth > room {
            return Ok(Progress::Full);
        }
        let fired = self.line.len();
        let board = match self.line.last().zip(self.cells().next_back()) {
            Some((fork, cell)) => {
                moves::after(&fork.board, Shot { colour: colours[fired - 1], cell }, readings)
            }
            None => task.board.clone(),
        };

        let stock = Stock::of(&colours[fired + 1..depth]);
        let mut aims = Vec::new();
        let win = moves::explore(&board, colours[fired], readings, budget, |cell, next, key| {
            let position = (fired, key.clone());
            if !self.seen.contains(&position) && self.bound.may_clear(next, stock, readings) {
                // Forgetting costs time, never a result.
                if self.seen.len() >= room {
                    self.seen.clear();
                }
                self.seen.insert(position);
                aims.push(cell);
            }
        })?;
        if let Some(cell) = win {
            return Ok(Progress::Found(self.cells().chain([cell]).collect()));
        }
        self.line.push(Fork { board, aims });
        self.backtrack();
        Ok(Progress::Working)
    }

    /// The aims of the line being tried.
    fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        self.line.iter().filter_map(|fork| fork.aims.last().copied())
    }

    fn backtrack(&mut self) {
        while self.line.pop_if(|fork| fork.aims.is_empty()).is_some() {
            if let Some(parent) = self.line.last_mut() {
                parent.aims.pop();
            } else {
                self.ruled_out += 1;
                self.seen.clear();
            }
        }
    }
}
