//! From a file of the player's own to a game.

use std::{path::Path, time::Duration};

use zuma_core::{
    formats::{Problem, puzzle::PuzzleDocument, replay::check_contest},
    game::{Answer, ContentHash, Contest, GameMode, Header},
    level::Level,
    rules::Ruleset,
    sim::Runner,
};

use crate::{
    solver::{self, Budget},
    storage::{FileError, read::Kind},
};

/// After this the best win so far is a puzzle's par.
const SOLVING: Duration = Duration::from_secs(4);

/// A level, a puzzle or a contest file. It is a puzzle if its shots have no cells, or if it has a
/// title and they win.
pub fn header_of_file(file: &Path, bytes: &[u8], readings: Ruleset) -> Result<Header, FileError> {
    let parse = || {
        if Kind::of(file) == Kind::Level {
            return Ok(Header::of_level(Level::parse(bytes)?.into()));
        }
        let puzzle = PuzzleDocument::parse(bytes)?;
        check_contest(&puzzle.contest)?;
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        if !puzzle.has_cells
            || (puzzle.contest.title.is_some() && own_win(&puzzle, readings).is_some())
        {
            solved(puzzle, &name, readings)
        } else {
            Ok(Header::of_contest(puzzle.contest, &name, readings))
        }
    };
    parse().map_err(|problem| FileError::new(file, problem))
}

/// The shots that the file's own aims take to win.
fn own_win(puzzle: &PuzzleDocument, readings: Ruleset) -> Option<u32> {
    match Runner::default().run_by(&puzzle.contest, readings) {
        Answer::Won(shots @ 1..) if puzzle.has_cells => Some(shots),
        _ => None,
    }
}

pub(super) fn solved(
    puzzle: PuzzleDocument,
    name: &str,
    readings: Ruleset,
) -> Result<Header, Problem> {
    check_contest(&puzzle.contest)?;
    let search = solver::solve_file(&puzzle.contest, readings, Budget::time(SOLVING));
    let found = search.win().map(|cells| cells.len() as u32);
    let par = found.into_iter().chain(own_win(&puzzle, readings)).min();
    Ok(puzzle_header(puzzle.contest, name, readings, par))
}

/// Without a par it plays as any contest file does.
pub fn puzzle_header(contest: Contest, name: &str, readings: Ruleset, par: Option<u32>) -> Header {
    let hash = ContentHash(contest.fingerprint());
    let mode_key = par.map(|par| GameMode::CustomPuzzle { hash, par }.into());
    Header { mode_key, ..Header::of_contest(contest, name, readings) }
}
