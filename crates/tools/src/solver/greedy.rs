//! The solver's quick first win on a large board: one game, in which each shot takes the best of a
//! few likely cells.
//!
//! The other searches try every cell of every position, which on a board of thousands of balls does
//! not get to the end of even one game.

use zuma_core::rules::{Board, Cell, Colour, Outcome, Shot};

use super::{SearchInput, beam::BoardCost, budget::Budget};

/// On a smaller board the beam search finds a better win just as quickly.
const MIN_BALLS: u32 = 200;
/// How many cells of each kind in [`likely_cells`] are tried.
const CELLS_TRIED: usize = 3;

/// Touching balls of one colour.
struct ColourRun {
    first: Cell,
    colour: Colour,
    balls: u32,
}

/// Plays the game, and returns the shots' cells if it is won.
pub(super) fn play(input: SearchInput<'_>, mut budget: Budget) -> Option<Vec<Cell>> {
    let readings = input.readings;
    let mut board = (input.board.ball_count() >= MIN_BALLS).then(|| input.board.clone())?;
    let mut cells = Vec::new();
    for &colour in input.colours {
        budget.spend().ok()?;
        // The balls roll before the shot lands, which may already lose the game.
        if board.begin_turn(readings, &mut |_| {}).is_some() {
            return None;
        }
        let try_cell = |cell| {
            let mut next = board.clone();
            let outcome = next.end_turn(Shot { colour, cell }, readings, &mut |_| {});
            (outcome != Some(Outcome::Lost)).then_some((cell, next))
        };
        let tried = likely_cells(&board, colour).into_iter().filter_map(try_cell);
        let (cell, next) = tried.min_by_key(|(_, next)| BoardCost::of(next))?;
        cells.push(cell);
        board = next;
        if board.ball_count() == 0 {
            return Some(cells);
        }
    }
    None
}

/// The cells worth trying, each kind from the right: blocks (runs of two or more) of the shot's
/// colour between two runs of one colour, which may start a chain reaction; any of its blocks; any
/// ball of it; and both ends of the board, where the shot may miss.
fn likely_cells(board: &Board, colour: Colour) -> Vec<Cell> {
    let mut rows: Vec<ColourRun> = Vec::new();
    board.balls().for_each(|(cell, colour)| match rows.last_mut() {
        Some(row) if row.colour == colour && row.first.0 + row.balls == cell.0 => row.balls += 1,
        _ => rows.push(ColourRun { first: cell, colour, balls: 1 }),
    });
    let of_shot_colour = || rows.iter().rev().filter(|row| row.colour == colour);
    let chain_starters = rows.array_windows().rev().filter_map(|[behind, row, ahead]| {
        (row.colour == colour && row.balls > 1 && behind.colour == ahead.colour).then_some(row)
    });
    let blocks = of_shot_colour().filter(|row| row.balls > 1);
    let likely = chain_starters
        .take(CELLS_TRIED)
        .chain(blocks.take(CELLS_TRIED))
        .chain(of_shot_colour().take(1));
    likely.map(|row| row.first).chain([Cell(1), Cell(board.length())]).collect()
}
