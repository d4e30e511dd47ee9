//! From a [`GameMode`] to the built-in game that it names.
//!
//! A mode may come from a file of a later release, with more levels than this one has. Every
//! function here takes any mode.
//!
//! A [`GameHeader`] is all that a game starts from: its title, its mode and its setup. Arcade games run
//! in real time on a level. Puzzles are turn-based, and use the default [`Readings`], the choices
//! for what the contest's rules leave open.

use std::sync::Arc;

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use zuma_core::{
    game::{GameHeader, GameMode, ScoreVersion, Setup},
    level::{Level, MedalScores, Theme},
    rules::Readings,
};

use super::{
    daily::{self, DailyEdition},
    derived_levels,
    level_order::{level_after, level_at, level_ids, marathon_levels},
    list::{puzzle, puzzle_count, puzzle_files, worlds},
    mode_tables::CHALLENGES,
    puzzle::Puzzle,
};

/// Whether the mode names a game that is built into this release.
pub(crate) fn contains(mode: GameMode) -> bool {
    match mode {
        GameMode::Level(id) | GameMode::Hard(id) | GameMode::Challenge(id) => {
            level_ids().any(|other| other == id)
        }
        GameMode::Daily(_) => true,
        GameMode::Endless(world) => world < worlds().len(),
        GameMode::Marathon { kind, stage } => stage < kind.stage_count(),
        GameMode::Puzzle(index) => index < puzzle_count(),
        GameMode::Expedition { .. } => false,
        GameMode::Custom(_) | GameMode::CustomPuzzle { .. } => false,
    }
}

/// The date of today's Daily, which is in UTC so that it is the same everywhere.
pub(crate) fn today() -> Date {
    Timestamp::now().to_zoned(TimeZone::UTC).date()
}

/// The built-in game that winning `mode` leads on to.
pub(crate) fn next(mode: GameMode) -> Option<GameMode> {
    match mode {
        GameMode::Level(id) => level_after(id).map(GameMode::Level),
        GameMode::Hard(id) => level_after(id).map(GameMode::Hard),
        GameMode::Puzzle(index) => Some(GameMode::Puzzle(index + 1)).filter(|&next| contains(next)),
        _ => None,
    }
}

/// The level that a built-in arcade mode is played on. `None` for any other mode.
pub(crate) fn level_of(mode: GameMode) -> Option<Arc<Level>> {
    Some(match mode {
        _ if !contains(mode) => return None,
        GameMode::Level(id) => level_at(id).clone(),
        GameMode::Hard(id) => derived_levels::hard(id).into(),
        GameMode::Challenge(id) => derived_levels::challenge(id).into(),
        GameMode::Daily(date) => DailyEdition::NEWEST.level(date).into(),
        GameMode::Endless(world) => derived_levels::endless(world).into(),
        GameMode::Marathon { kind, stage } => {
            let level = level_at(*marathon_levels(kind).get(stage)?);
            Level { hints: Vec::new(), ..Level::clone(level) }.into()
        }
        GameMode::Expedition { .. } => return None,
        GameMode::Puzzle(_) | GameMode::Custom(_) | GameMode::CustomPuzzle { .. } => return None,
    })
}

/// The header of a new game of a built-in mode. `None` for any other mode.
pub(crate) fn header(mode: GameMode) -> Option<GameHeader> {
    let header = match mode {
        GameMode::Puzzle(index) if contains(mode) => {
            let puzzle = puzzle(index);
            let setup = Setup::turns(puzzle.contest.clone(), Readings::default());
            GameHeader { title: puzzle.name.clone(), mode_key: None, setup }
        }
        GameMode::Daily(date) => DailyEdition::NEWEST.header(date),
        _ => GameHeader::for_level(level_of(mode)?),
    };
    Some(header.with_mode(mode))
}

/// The medal scores of a new game of `mode`. `None` for a mode without medals.
pub(crate) fn medal_scores(mode: GameMode) -> Option<MedalScores> {
    match mode {
        GameMode::Challenge(id) if contains(mode) => Some(CHALLENGES[id].medals),
        GameMode::Daily(date) => Some(daily::medal_scores(date)),
        _ => None,
    }
}

/// The medal scores of a game. One that an earlier release began has another pace, and so no medals.
pub(crate) fn medal_scores_of_game(header: &GameHeader) -> Option<MedalScores> {
    medal_scores(header.mode().filter(|_| header.score_version() == ScoreVersion::Current)?)
}

/// The theme of the hall, which is the scenery of a turn-based game. A built-in puzzle has its
/// world's, and any other file has the first world's.
pub(crate) fn hall_theme(header: &GameHeader) -> Theme {
    let own_world = match header.mode() {
        Some(GameMode::Puzzle(index)) => puzzle_files().nth(index).map(|(world, _)| world),
        Some(GameMode::Expedition { world, .. }) => worlds().get(world),
        _ => None,
    };
    own_world.unwrap_or(&worlds()[0]).theme
}

/// The puzzle, built-in or custom, that a game is of.
pub(crate) fn puzzle_of(header: &GameHeader) -> Option<Puzzle> {
    match (header.mode()?, &header.setup) {
        (mode @ GameMode::Puzzle(index), _) if contains(mode) => Some(puzzle(index).clone()),
        (GameMode::CustomPuzzle { par, .. }, Setup::Turns { contest, .. }) => {
            Some(Puzzle::new(contest.clone(), par))
        }
        _ => None,
    }
}
