//! Move generation for the solver: the positions that one shot can lead to.
//!
//! A turn has two halves: `begin_turn` rolls the leftmost group of balls one cell right, and
//! `end_turn` lands the shot. Either may end the game. `readings` is the chosen meaning of each
//! ambiguous phrase of the rules.

use zuma_core::rules::{Board, Cell, Colour, Outcome, Ruleset, Shot};

use super::budget::{Budget, BudgetSpent};

/// A board as a value that can be hashed and ordered: a number for each ball.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct BoardKey(Box<[u32]>);

impl BoardKey {
    pub fn of(board: &Board) -> Self {
        let mut balls = Vec::with_capacity(board.ball_count() as usize);
        // The colour takes the lowest three bits.
        board.balls().for_each(|(cell, colour)| balls.push(cell.0 << 3 | colour.index() as u32));
        Self(balls.into())
    }
}

/// The board after one whole turn.
pub(super) fn after(board: &Board, shot: Shot, readings: Ruleset) -> Board {
    let mut board = board.clone();
    board.play_with_ruleset(shot, readings, &mut |_| {});
    board
}

/// Calls `visit` with each board that a shot of `colour` can leave without losing, and a cell that
/// leaves it. Stops at a shot that wins, and returns its cell.
pub(super) fn explore(
    board: &Board,
    colour: Colour,
    readings: Ruleset,
    budget: &mut Budget,
    mut visit: impl FnMut(Cell, &Board, &BoardKey),
) -> Result<Option<Cell>, BudgetSpent> {
    budget.spend()?;
    let mut rolled = board.clone();
    if rolled.begin_turn(readings, &mut |_| {}).is_some() {
        return Ok(None);
    }
    let mut previous = None;
    for cell in aims(&rolled) {
        budget.spend()?;
        let mut next = rolled.clone();
        match next.end_turn(Shot { colour, cell }, readings, &mut |_| {}) {
            Some(Outcome::Won) => return Ok(Some(cell)),
            Some(Outcome::Lost) => {}
            None => {
                let key = BoardKey::of(&next);
                // Neighbouring cells often leave the same board, which is then visited once.
                if previous.as_ref() != Some(&key) {
                    visit(cell, &next, &key);
                    previous = Some(key);
                }
            }
        }
    }
    Ok(None)
}

/// The cells to aim at: each one on or beside a ball, and one that is neither, since all misses are
/// alike.
fn aims(rolled: &Board) -> impl Iterator<Item = Cell> {
    // The first cell that has not been given yet, since neighbouring balls share cells.
    let mut first_untried = 1;
    let near = rolled.balls().flat_map(move |(ball, _)| {
        let from = first_untried.max(ball.left().0);
        first_untried = ball.0 + 2;
        (from..first_untried.min(rolled.length() + 1)).map(Cell)
    });
    let is_miss = |cell: &Cell| {
        [cell.left(), *cell, cell.right()].into_iter().all(|near| rolled.get(near).is_none())
    };
    near.chain((1..=rolled.length()).rev().map(Cell).filter(is_miss).take(1))
}
