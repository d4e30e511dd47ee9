//! One game, in which each shot takes the best of a few likely cells.
//!
//! The other searches try every cell of every position, which on a board of thousands of balls
//! does not get to the end of even one game.

use zuma_core::rules::{Board, Cell, Colour, Outcome, Shot};

use super::{Task, beam::Clutter, budget::Budget};

/// On a smaller board the beam finds a better win as soon.
const FEWEST_BALLS: u32 = 200;
/// Of each kind.
const CELLS_TRIED: usize = 3;

/// Touching balls of one colour.
struct Row {
    first: Cell,
    colour: Colour,
    balls: u32,
}

/// The cells of a win, if it finds one.
pub(super) fn play(task: Task<'_>, mut budget: Budget) -> Option<Vec<Cell>> {
    let readings = task.readings;
    let mut board = (task.board.ball_count() >= FEWEST_BALLS).then(|| task.board.clone())?;
    let mut cells = Vec::new();
    for &colour in task.colours {
        budget.spend().ok()?;
        if board.begin_turn(readings, &mut |_| {}).is_some() {
            return None;
        }
        let try_cell = |cell| {
            let mut next = board.clone();
            let outcome = next.end_turn(Shot { colour, cell }, readings, &mut |_| {});
            (outcome != Some(Outcome::Lost)).then_some((cell, next))
        };
        let tried = likely_cells(&board, colour).into_iter().filter_map(try_cell);
        let (cell, next) = tried.min_by_key(|(_, next)| Clutter::of(next))?;
        cells.push(cell);
        board = next;
        if board.ball_count() == 0 {
            return Some(cells);
        }
    }
    None
}

/// Rows of the shot's colour, from the front: between two of a kind, blocks, and any. Then both
/// ends of the board, where it may miss.
fn likely_cells(board: &Board, colour: Colour) -> Vec<Cell> {
    let mut rows: Vec<Row> = Vec::new();
    board.balls().for_each(|(cell, colour)| match rows.last_mut() {
        Some(row) if row.colour == colour && row.first.0 + row.balls == cell.0 => row.balls += 1,
        _ => rows.push(Row { first: cell, colour, balls: 1 }),
    });
    let own = || rows.iter().rev().filter(|row| row.colour == colour);
    let between_twins = rows.array_windows().rev().filter_map(|[behind, row, ahead]| {
        (row.colour == colour && row.balls > 1 && behind.colour == ahead.colour).then_some(row)
    });
    let blocks = own().filter(|row| row.balls > 1);
    let likely =
        between_twins.take(CELLS_TRIED).chain(blocks.take(CELLS_TRIED)).chain(own().take(1));
    likely.map(|row| row.first).chain([Cell(1), Cell(board.length())]).collect()
}
