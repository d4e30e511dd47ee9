//! The search that proves a win shortest, by iterative deepening: it tries all games of one shot,
//! then of two, and so on.
//!
//! The shots' colours are given, so the search only chooses aims: the cells to shoot at. It skips a
//! position (a board between turns) that it has seen, or that [`LowerBound`] shows to need more
//! shots than are left.

use std::collections::HashSet;

use zuma_core::rules::{Board, Cell, Shot};

use super::{
    SearchInput, StepResult,
    bound::{LowerBound, ShotCounts},
    budget::{Budget, BudgetSpent},
    moves::{self, BoardKey},
};

/// A depth-first search that keeps its own stack, so it can pause and go to any depth.
#[derive(Default)]
pub(super) struct Prover {
    /// No game of this many shots wins. Those of one more are being tried.
    ruled_out: usize,
    stack: Vec<StackFrame>,
    /// Positions, with the shots fired before them, that are tried or waiting at this depth.
    seen: HashSet<(usize, BoardKey)>,
    bound: LowerBound,
}

/// A position in the game that is being tried.
struct StackFrame {
    board: Board,
    /// The aims that may still win. The last is the one being tried.
    aims: Vec<Cell>,
}

impl Prover {
    /// Tries every shot from one more position.
    pub fn step(
        &mut self,
        input: SearchInput<'_>,
        budget: &mut Budget,
    ) -> Result<StepResult, BudgetSpent> {
        let SearchInput { colours, readings, .. } = input;
        let depth = self.ruled_out + 1;
        let max_positions = budget.max_positions(input.cells_after(depth));
        if depth > colours.len() {
            return Ok(StepResult::Exhausted);
        }
        if depth > max_positions {
            return Ok(StepResult::OutOfMemory);
        }
        let fired = self.stack.len();
        let board = match self.stack.last().zip(self.cells().next_back()) {
            Some((frame, cell)) => {
                moves::after(&frame.board, Shot { colour: colours[fired - 1], cell }, readings)
            }
            None => input.board.clone(),
        };

        let shots_left = ShotCounts::of(&colours[fired + 1..depth]);
        let mut aims = Vec::new();
        let win = moves::explore(&board, colours[fired], readings, budget, |cell, next, key| {
            let position = (fired, key.clone());
            if !self.seen.contains(&position) && self.bound.may_clear(next, shots_left, readings) {
                // Emptying the table keeps memory bounded. It costs time, but never a result.
                if self.seen.len() >= max_positions {
                    self.seen.clear();
                }
                self.seen.insert(position);
                aims.push(cell);
            }
        })?;
        if let Some(cell) = win {
            return Ok(StepResult::Found(self.cells().chain([cell]).collect()));
        }
        self.stack.push(StackFrame { board, aims });
        self.backtrack();
        Ok(StepResult::Working)
    }

    /// The cells of the shots in the game that is being tried.
    fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        self.stack.iter().filter_map(|frame| frame.aims.last().copied())
    }

    /// Pops the positions that have no aim left. Once the stack is empty, the depth is ruled out.
    fn backtrack(&mut self) {
        while self.stack.pop_if(|frame| frame.aims.is_empty()).is_some() {
            if let Some(parent) = self.stack.last_mut() {
                parent.aims.pop();
            } else {
                self.ruled_out += 1;
                self.seen.clear();
            }
        }
    }
}
