//! `zuma render FILE OUT`: tells what FILE is, and has `video` render it.
//!
//! Whatever FILE is, it is first read as one replay or several.

mod against;
mod cuts;
mod flaws;
mod job;
mod options;
mod run_reel;
mod versus;

use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
    sync::Arc,
};

use clap::Args;
use zuma_core::{game::Replay, versus::MatchReplay};
use zuma_tools::storage::{
    FileError,
    read::{self, FileKind},
};

pub(super) use self::options::RenderOptions;
use self::{cuts::DEFAULT_STILL_TIME, flaws::render_flaws, job::RenderJob};
use super::{Exit, Failure, ReadingFlags, source};
use crate::video::Format;

#[derive(Args)]
#[command(
    override_usage = "zuma render [OPTIONS] <FILE> <OUT>\n       zuma render [OPTIONS] --last <OUT>"
)]
pub(super) struct RenderArgs {
    /// A replay of a game or a Versus match, an Expedition run or a contest file; for a .png, also a level
    // With `--last` this holds OUT. Clap's `allow_missing_positional` would be the natural way, but
    // it fails when a flag stands between FILE and OUT.
    #[arg(required_unless_present = "last")]
    file: Option<PathBuf>,
    /// A .gif, an .mp4 (which needs ffmpeg) or a .png
    #[arg(required_unless_present = "last", conflicts_with = "last")]
    out: Option<PathBuf>,
    /// Take the newest recording for FILE
    #[arg(long)]
    last: bool,
    /// Draw a level with its flaws and the numbers of its points, even if it is faulty
    #[arg(long, conflicts_with_all = ["last", "at", "best"])]
    flaws: bool,
    /// Take only this game of a run, or this round of a Versus match, counted from 1
    #[arg(long, value_name = "N", conflicts_with = "flaws")]
    game: Option<NonZeroUsize>,
    /// Show this arcade replay beside FILE, with the lead in points
    #[arg(long, value_name = "REPLAY", conflicts_with_all = ["flaws", "game", "shot"])]
    against: Option<PathBuf>,
    #[command(flatten)]
    options: RenderOptions,
    #[command(flatten)]
    readings: ReadingFlags,
}

pub(super) fn run(arguments: RenderArgs) -> Result<Exit, Failure> {
    let RenderArgs { file, out, mut options, readings, flaws, game, against, .. } = arguments;
    // With `--last`, the only path is OUT, though clap has put it in `file`.
    let (file, out) = match (file, out) {
        (file, Some(out)) => (file, out),
        (Some(out), None) => (None, out),
        (None, None) => {
            return Err(Failure::because(
                "OUT is missing: write `zuma render --last clip.gif`, say",
            ));
        }
    };
    let format = options.checked_format(&out)?;
    let file = file.map_or_else(source::newest, Ok)?;
    if let Some(rival) = against {
        return against::render_against([&file, &rival], &out, &options).map(|()| Exit::Success);
    }
    if FileKind::of(&file) == FileKind::Level && format != Format::Png {
        let cause = "a level renders only to a .png; `zuma batch LEVEL --out DIR` records the bot playing it";
        return Err(FileError::in_english(&file, cause).into());
    }
    if FileKind::of(&file) == FileKind::Run && !flaws {
        return run_reel::render_run(&file, game, &out, &options).map(|()| Exit::Success);
    }
    // A picture of a level has no action for the camera to follow.
    options.whole |= FileKind::of(&file) == FileKind::Level && options.shape.is_none();
    if flaws {
        return render_flaws(&file, &out, &options).map(|()| Exit::Success);
    }
    // FILE may be a pipe, which can be read only once.
    let bytes = read::game_file(&file)?;
    if MatchReplay::has_signature(&bytes) {
        let replay =
            MatchReplay::parse(&bytes).map_err(|problem| FileError::new(&file, problem))?;
        return versus::render_match(&file, &replay, game, &out, &options).map(|()| Exit::Success);
    }
    if game.is_some() {
        let cause = "--game is for an Expedition run (.run) or a Versus match";
        return Err(FileError::in_english(&file, cause).into());
    }
    let idle = options.at.unwrap_or(DEFAULT_STILL_TIME);
    let replay = source::replay_in(&file, &bytes, readings.into(), idle)?;
    render(&file, replay, &out, &options).map(|()| Exit::Success)
}

/// Renders `replay` into `out`. `file` names the replay in error messages.
pub(super) fn render(
    file: &Path,
    replay: Replay,
    out: &Path,
    options: &RenderOptions,
) -> Result<(), Failure> {
    let job = RenderJob::new(out, options)?;
    job.render(vec![job.part(file, Arc::new(replay))?], |_, _| {})
}
