//! Beam search for any win: each turn keeps only the most promising positions, and each pass keeps
//! twice as many as the one before.
//!
//! A pass that had to drop nothing has seen every game. That settles boards with few positions,
//! however many shots there are.
//!
//! A position is the board between two turns. The shots' colours are given, so the search only
//! chooses the cell that each is aimed at.

use std::collections::BTreeMap;

use zuma_core::rules::{Board, Cell};

use super::{
    SearchInput, StepResult,
    bound::ShotCounts,
    budget::{Budget, BudgetSpent},
    moves::{self, BoardKey},
};

#[derive(Default)]
pub(super) struct Beam {
    /// The most positions that this pass keeps for a turn.
    width: usize,
    pass: Option<BeamPass>,
}

/// One run of the beam from the first shot to the last.
struct BeamPass {
    /// How many shots lead to the positions in `layer`.
    fired: usize,
    /// The shots that follow the one being aimed.
    shots_left: ShotCounts,
    /// This turn's positions that are still to be looked at, each with its place in `trail`.
    layer: Vec<(Board, Option<u32>)>,
    /// The best positions of the next turn so far, cheapest first.
    next: BTreeMap<(BoardCost, BoardKey), (Board, TrailStep)>,
    /// Every kept shot, from which a win's cells are read backwards.
    trail: Vec<TrailStep>,
    /// Whether the width has forced a position out, so that finding no win proves nothing.
    has_dropped: bool,
}

/// A shot, and where in the trail the one before it is.
#[derive(Clone, Copy)]
struct TrailStep {
    cell: Cell,
    before: Option<u32>,
}

/// A heuristic for how much work a board still needs; less is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BoardCost {
    /// The summed cost of the rows, which are runs of balls of one colour, ignoring gaps.
    rows: u32,
    /// The rightmost ball, which breaks ties: the further from the losing edge, the better.
    front: Cell,
}

impl BoardCost {
    /// A row of one colour costs two, and a lone ball three, since it needs a partner first.
    pub fn of(board: &Board) -> Self {
        let mut cost = Self { rows: 0, front: Cell(0) };
        let mut previous_two = [None; 2];
        board.balls().for_each(|(cell, colour)| {
            // A row's first ball adds three, its second takes one off, and the rest are free.
            match previous_two.map(|ball| ball == Some(colour)) {
                [_, false] => cost.rows += 3,
                [false, true] => cost.rows -= 1,
                [true, true] => {}
            }
            (previous_two, cost.front) = ([previous_two[1], Some(colour)], cell);
        });
        cost
    }
}

impl Beam {
    /// Tries every shot from one more position.
    pub fn step(
        &mut self,
        input: SearchInput<'_>,
        budget: &mut Budget,
    ) -> Result<StepResult, BudgetSpent> {
        let Some(pass) = &mut self.pass else { return Ok(self.widen(input, budget)) };
        let result = match (pass.layer.pop(), input.colours.get(pass.fired)) {
            (Some((board, before)), Some(_)) => {
                match pass.expand(&board, before, self.width, input, budget)? {
                    Some(win) => StepResult::Found(pass.cells_to(win)),
                    None => return Ok(StepResult::Working),
                }
            }
            (None, Some(_)) if !pass.next.is_empty() => {
                // A vector may have twice the room that it uses.
                if 2 * size_of::<TrailStep>() * (pass.trail.len() + pass.next.len())
                    > budget.memory_per_store()
                {
                    return Ok(StepResult::OutOfMemory);
                }
                pass.advance(input);
                return Ok(StepResult::Working);
            }
            _ if pass.has_dropped => StepResult::Working,
            _ => StepResult::Exhausted,
        };
        self.pass = None;
        Ok(result)
    }

    /// Starts the next pass, with twice the width.
    fn widen(&mut self, input: SearchInput<'_>, budget: &Budget) -> StepResult {
        let width = (2 * self.width).max(1);
        // There are two layers at a time.
        if 2 * width > budget.max_positions(input.cells_after(input.colours.len())) {
            return StepResult::OutOfMemory;
        }
        self.width = width;
        self.pass = Some(BeamPass {
            fired: 0,
            shots_left: ShotCounts::of(input.colours.get(1..).unwrap_or_default()),
            layer: vec![(input.board.clone(), None)],
            next: BTreeMap::new(),
            trail: Vec::new(),
            has_dropped: false,
        });
        StepResult::Working
    }
}

impl BeamPass {
    /// Adds the positions that `board` leads to to the next turn, or returns a shot that wins.
    fn expand(
        &mut self,
        board: &Board,
        before: Option<u32>,
        width: usize,
        input: SearchInput<'_>,
        budget: &mut Budget,
    ) -> Result<Option<TrailStep>, BudgetSpent> {
        let SearchInput { colours, readings, .. } = input;
        let win =
            moves::explore(board, colours[self.fired], readings, budget, |cell, next, key| {
                if !self.shots_left.has_colours_for(next, readings) {
                    return;
                }
                let place = self.next.entry((BoardCost::of(next), key.clone()));
                place.or_insert_with(|| (next.clone(), TrailStep { cell, before }));
                if self.next.len() > width {
                    self.next.pop_last();
                    self.has_dropped = true;
                }
            })?;
        Ok(win.map(|cell| TrailStep { cell, before }))
    }

    /// Starts the next turn, whose best position is looked at first.
    fn advance(&mut self, input: SearchInput<'_>) {
        self.fired += 1;
        if let Some(&colour) = input.colours.get(self.fired) {
            self.shots_left.take(colour);
        }
        for (board, step) in std::mem::take(&mut self.next).into_values().rev() {
            self.layer.push((board, Some(self.trail.len() as u32)));
            self.trail.push(step);
        }
    }

    fn cells_to(&self, last: TrailStep) -> Vec<Cell> {
        let earlier = |step: &TrailStep| step.before.map(|index| self.trail[index as usize]);
        let mut cells: Vec<_> =
            std::iter::successors(Some(last), earlier).map(|step| step.cell).collect();
        cells.reverse();
        cells
    }
}
