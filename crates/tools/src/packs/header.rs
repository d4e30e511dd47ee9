//! Makes the [`GameHeader`] of a new game from a user's level, puzzle or contest file. A header
//! holds a game's title, its setup, and the mode that its result counts towards.
//!
//! A contest file describes a turn-based game: a row of balls and a list of shots, each with a
//! colour and a target cell. A puzzle has the same format, but may leave the target cells out. Its
//! par is the number of shots of the shortest known win, against which the player earns stars.

use std::{path::Path, time::Duration};

use zuma_core::{
    formats::{Problem, puzzle::PuzzleDocument, replay::check_contest_size},
    game::{Answer, ContentHash, Contest, GameHeader, GameMode},
    rules::Ruleset,
    sim::Runner,
};

use crate::{
    media,
    solver::{self, Budget},
    storage::{FileError, MediaFolder, read::FileKind},
};

/// How long the solver looks for a puzzle's par. The shortest win that it has by then counts.
const SOLVER_TIME: Duration = Duration::from_secs(4);

/// The header for the level, puzzle or contest file in `bytes`. A contest file is played as a
/// puzzle if its shots have no target cells, or if it has a title and its shots win.
pub fn header_of_file(
    file: &Path,
    bytes: &[u8],
    ruleset: Ruleset,
) -> Result<GameHeader, FileError> {
    let parse = || {
        if FileKind::of(file) == FileKind::Level {
            let level = media::parse_level(bytes, &MediaFolder::beside(file))?;
            return Ok(GameHeader::for_level(level.into()));
        }
        let puzzle = PuzzleDocument::parse(bytes)?;
        check_contest_size(&puzzle.contest)?;
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let is_puzzle = !puzzle.has_cells
            || (puzzle.contest.title.is_some()
                && shots_to_win_as_written(&puzzle, ruleset).is_some());
        if is_puzzle {
            solve_for_par(puzzle, &name, ruleset)
        } else {
            Ok(GameHeader::of_contest(puzzle.contest, &name, ruleset))
        }
    };
    parse().map_err(|problem| FileError::new(file, problem))
}

/// How many shots the file's own list takes to win. `None` if it has no target cells, or no win.
fn shots_to_win_as_written(puzzle: &PuzzleDocument, ruleset: Ruleset) -> Option<u32> {
    match Runner::default().run_with_ruleset(&puzzle.contest, ruleset) {
        Answer::Won(shots @ 1..) if puzzle.has_cells => Some(shots),
        _ => None,
    }
}

/// The header of a puzzle whose par is the shortest win known: the solver's, or the file's own.
pub(super) fn solve_for_par(
    puzzle: PuzzleDocument,
    name: &str,
    ruleset: Ruleset,
) -> Result<GameHeader, Problem> {
    check_contest_size(&puzzle.contest)?;
    let search = solver::solve_file(&puzzle.contest, ruleset, Budget::time(SOLVER_TIME));
    let found = search.win().map(|cells| cells.len() as u32);
    let par = found.into_iter().chain(shots_to_win_as_written(&puzzle, ruleset)).min();
    Ok(puzzle_header(puzzle.contest, name, ruleset, par))
}

/// The header of a user's puzzle. Without a `par` it earns no stars, like any contest file.
pub fn puzzle_header(
    contest: Contest,
    name: &str,
    ruleset: Ruleset,
    par: Option<u32>,
) -> GameHeader {
    let hash = ContentHash(contest.fingerprint());
    let mode_key = par.map(|par| GameMode::CustomPuzzle { hash, par }.into());
    GameHeader { mode_key, ..GameHeader::of_contest(contest, name, ruleset) }
}
