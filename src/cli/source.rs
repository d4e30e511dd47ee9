//! Reads the FILE of `zuma watch` and `zuma render`, whatever its kind, as a replay.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use zuma_core::{
    formats::{Problem, replay::check_contest_size},
    game::{Contest, GameHeader, Replay, Steps},
    rules::Ruleset,
    sim::{
        Simulation,
        replay::{Desync, record_contest},
    },
};
use zuma_tools::{
    media,
    packs::find_replay_media,
    storage::{
        FileError, MediaFolder,
        read::{self, FileKind},
        user::{ReplayLibrary, UserFolders},
    },
};

use super::Failure;

/// The title and setup of a game of the level or contest file in `bytes`. `readings` settle what
/// the contest's rules leave open.
fn header(file: &Path, bytes: &[u8], readings: Ruleset) -> Result<GameHeader, FileError> {
    let parse = || -> Result<GameHeader, Problem> {
        if FileKind::of(file) == FileKind::Level {
            let level = media::parse_level(bytes, &MediaFolder::beside(file))?;
            return Ok(GameHeader::for_level(Arc::new(level)));
        }
        let contest = Contest::parse(bytes)?;
        check_contest_size(&contest)?;
        Ok(GameHeader::of_contest(
            contest,
            &file.file_name().unwrap_or_default().to_string_lossy(),
            readings,
        ))
    };
    parse().map_err(|problem| FileError::new(file, problem))
}

/// Reads a replay as it is. A contest file is played with its own shots, and a level runs for
/// `idle` steps with nobody shooting.
pub(super) fn replay(file: &Path, readings: Ruleset, idle: Steps) -> Result<Replay, FileError> {
    replay_in(file, &read::game_file(file)?, readings, idle)
}

/// Like [`replay`], for a file whose `bytes` have been read.
pub(super) fn replay_in(
    file: &Path,
    bytes: &[u8],
    readings: Ruleset,
    idle: Steps,
) -> Result<Replay, FileError> {
    if FileKind::of(file) == FileKind::Replay || Replay::has_signature(bytes) {
        let mut replay = Replay::parse(bytes).map_err(|problem| FileError::new(file, problem))?;
        find_replay_media(&mut replay.header, Some(file), &UserFolders::of_user());
        return Ok(replay);
    }
    let header = header(file, bytes, readings)?;
    if !header.setup.is_arcade() {
        return Ok(record_contest(header));
    }
    let (mut simulation, mut replay) = (Simulation::new(&header.setup), Replay::new(header));
    while simulation.now() < idle.min(Replay::MAX_LENGTH) && simulation.ending().is_none() {
        simulation.step_recorded(&[], &mut replay);
    }
    simulation.add_final_check(&mut replay);
    Ok(replay)
}

/// The path of the newest recording, for `--last`.
pub(super) fn newest() -> Result<PathBuf, Failure> {
    ReplayLibrary::new(&UserFolders::of_user())
        .newest()
        .ok_or_else(|| Failure::because("there is no recording yet: play a game first"))
}

/// The error for a replay that fails its verification.
pub(super) fn desync_error(file: &Path, desync: &Desync) -> FileError {
    FileError::in_english(file, format!("the replay does not play as it was recorded: {desync}"))
}
