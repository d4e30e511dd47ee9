//! The limits on a contest that is played in the window or stored in a replay.
//!
//! A contest is a turn-based game's input: a row of cells with balls on it, and a list of shots.

use crate::{
    formats::{Problem, error::ReplayError},
    game::Contest,
};

const MAX_CELLS: u32 = 10_000;
const MAX_SHOTS: u32 = 100_000;

/// Refuses a contest that is too large for the window and for a replay. It can still be run headless.
pub fn check_contest_size(contest: &Contest) -> Result<(), Problem> {
    let (cells, shots) = (contest.length, contest.shots.len() as u32);
    if cells > MAX_CELLS {
        Err(Problem::new(ReplayError::TooManyCells { count: cells, max: MAX_CELLS }))
    } else if shots > MAX_SHOTS {
        Err(Problem::new(ReplayError::TooManyShots { count: shots, max: MAX_SHOTS }))
    } else {
        Ok(())
    }
}
