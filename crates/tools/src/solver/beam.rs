//! Beam search: turn by turn, only the tidiest positions are kept, and twice as many on each pass.
//!
//! A pass that had to drop nothing has seen every game. That settles boards with few positions,
//! however many shots there are.

use std::collections::BTreeMap;

use zuma_core::rules::{Board, Cell};

use super::{
    Progress, Task,
    bound::Stock,
    budget::{Budget, Spent},
    moves::{self, Key},
};

#[derive(Default)]
pub(super) struct Beam {
    /// The most positions that this pass keeps for a turn.
    width: usize,
    pass: Option<Pass>,
}

struct Pass {
    fired: usize,
    /// The shots after the one being aimed.
    stock: Stock,
    /// This turn's positions that are still to be looked at, each with its place in `trail`.
    layer: Vec<(Board, Option<u32>)>,
    next: BTreeMap<(Clutter, Key), (Board, Step)>,
    trail: Vec<Step>,
    has_dropped: bool,
}

/// A shot, and where in the trail the one before it is.
#[derive(Clone, Copy)]
struct Step {
    cell: Cell,
    before: Option<u32>,
}

/// A guess at the work that a board still needs; less is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Clutter {
    rows: u32,
    front: Cell,
}

impl Clutter {
    /// A row of one colour counts two and a lone ball three, since it needs a partner first.
    pub fn of(board: &Board) -> Self {
        let mut clutter = Self { rows: 0, front: Cell(0) };
        let mut behind = [None; 2];
        board.balls().for_each(|(cell, colour)| {
            match behind.map(|ball| ball == Some(colour)) {
                [_, false] => clutter.rows += 3,
                [false, true] => clutter.rows -= 1,
                [true, true] => {}
            }
            (behind, clutter.front) = ([behind[1], Some(colour)], cell);
        });
        clutter
    }
}

impl Beam {
    /// Looks at every shot from one more position.
    pub fn step(&mut self, task: Task<'_>, budget: &mut Budget) -> Result<Progress, Spent> {
        let Some(pass) = &mut self.pass else { return Ok(self.widen(task, budget)) };
        let progress = match (pass.layer.pop(), task.colours.get(pass.fired)) {
            (Some((board, before)), Some(_)) => {
                match pass.expand(&board, before, self.width, task, budget)? {
                    Some(win) => Progress::Found(pass.cells_to(win)),
                    None => return Ok(Progress::Working),
                }
            }
            (None, Some(_)) if !pass.next.is_empty() => {
                // A vector may have twice the room that it uses.
                if 2 * size_of::<Step>() * (pass.trail.len() + pass.next.len()) > budget.share() {
                    return Ok(Progress::Full);
                }
                pass.advance(task);
                return Ok(Progress::Working);
            }
            _ if pass.has_dropped => Progress::Working,
            _ => Progress::Exhausted,
        };
        self.pass = None;
        Ok(progress)
    }

    fn widen(&mut self, task: Task<'_>, budget: &Budget) -> Progress {
        let width = (2 * self.width).max(1);
        // There are two layers at a time.
        if 2 * width > budget.room_for(task.cells_after(task.colours.len())) {
            return Progress::Full;
        }
        self.width = width;
        self.pass = Some(Pass {
            fired: 0,
            stock: Stock::of(task.colours.get(1..).unwrap_or_default()),
            layer: vec![(task.board.clone(), None)],
            next: BTreeMap::new(),
            trail: Vec::new(),
            has_dropped: false,
        });
        Progress::Working
    }
}

impl Pass {
    /// Offers the next turn what `board` leads to, or finds a shot that wins.
    fn expand(
        &mut self,
        board: &Board,
        before: Option<u32>,
        width: usize,
        task: Task<'_>,
        budget: &mut Budget,
    ) -> Result<Option<Step>, Spent> {
        let Task { colours, readings, .. } = task;
        let win =
            moves::explore(board, colours[self.fired], readings, budget, |cell, next, key| {
                if !self.stock.has_colours_for(next, readings) {
                    return;
                }
                let place = self.next.entry((Clutter::of(next), key.clone()));
                place.or_insert_with(|| (next.clone(), Step { cell, before }));
                if self.next.len() > width {
                    self.next.pop_last();
                    self.has_dropped = true;
                }
            })?;
        Ok(win.map(|cell| Step { cell, before }))
    }

    /// Starts the next turn, whose best position is looked at first.
    fn advance(&mut self, task: Task<'_>) {
        self.fired += 1;
        if let Some(&colour) = task.colours.get(self.fired) {
            self.stock.take(colour);
        }
        for (board, step) in std::mem::take(&mut self.next).into_values().rev() {
            self.layer.push((board, Some(self.trail.len() as u32)));
            self.trail.push(step);
        }
    }

    fn cells_to(&self, last: Step) -> Vec<Cell> {
        let earlier = |step: &Step| step.before.map(|index| self.trail[index as usize]);
        let mut cells: Vec<_> =
            std::iter::successors(Some(last), earlier).map(|step| step.cell).collect();
        cells.reverse();
        cells
    }
}
