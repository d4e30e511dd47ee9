//! `zuma play FILE`, `zuma watch FILE`, and `zuma` alone.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use clap::Args;

use super::{Exit, Failure, ReadingFlags, render, source, terminal};
use crate::{
    bot::Skill,
    formats::replay::Setup,
    screens::{self, Extras, Opening, RecordTo},
    sim::Simulation,
    storage::{
        FileError,
        read::{self, Kind},
        write,
    },
    video::{self, Format},
};

#[derive(Args)]
pub(super) struct Play {
    /// A contest file, played turn by turn, or an arcade level (.toml), loaded again when it is saved
    file: PathBuf,
    /// Also write the game to a .replay, .gif or .mp4, or a turn-based game's shots to a .in
    #[arg(long, value_name = "OUT")]
    record: Option<PathBuf>,
    /// Watch the bot play an arcade level, over and over
    #[arg(long, value_name = "SKILL", value_enum)]
    bot: Option<Skill>,
    #[command(flatten)]
    readings: ReadingFlags,
}

#[derive(Args)]
pub(super) struct Watch {
    /// A replay, or a contest file with its own shots
    #[arg(required_unless_present = "last", conflicts_with = "last")]
    file: Option<PathBuf>,
    /// The newest recording
    #[arg(long)]
    last: bool,
    #[command(flatten)]
    readings: ReadingFlags,
}

fn open(opening: Opening) -> Result<Exit, Failure> {
    write::tidy_up_on_interrupt();
    screens::run(opening).map(|()| Exit::Fine).map_err(Failure::because)
}

pub(super) fn title() -> Result<Exit, Failure> {
    open(Opening::Title)
}

pub(super) fn play(arguments: Play) -> Result<Exit, Failure> {
    let Play { file, record, bot, readings } = arguments;
    if Kind::of(&file) == Kind::Replay {
        return Err(FileError::because(
            &file,
            "it is a replay: `zuma watch` shows it, and can take over from any moment",
        )
        .into());
    }
    let header = source::header(&file, &read::game(&file)?, readings.into())?;
    let is_arcade = matches!(header.game, Setup::Arcade { .. });
    if bot.is_some() && !is_arcade {
        return Err(FileError::because(
            &file,
            "the bot plays arcade levels; `zuma solve` solves a contest file",
        )
        .into());
    }
    record.as_deref().map(|out| check_record(out, &file, is_arcade)).transpose()?;
    let record_to = record.clone().map(RecordTo::new);
    open(Opening::Play(
        header,
        Extras { source: is_arcade.then_some(file), record_to: record_to.clone(), bot },
    ))?;

    let replay = record_to.map(RecordTo::finish).transpose()?.flatten();
    if let (Some(out), Some(replay)) = (record.filter(|out| Format::of(out).is_some()), replay) {
        terminal::tell(format_args!("Rendering {}", crate::storage::shown(&out)));
        render::render(&out, replay, &out, &render::Options::default())?;
    }
    Ok(Exit::Fine)
}

/// Whatever would keep the recording from being written is said before the game, not after it.
fn check_record(out: &Path, played: &Path, is_arcade: bool) -> Result<(), Failure> {
    let cause = match read::extension(out).as_str() {
        _ if out
            .canonicalize()
            .is_ok_and(|out| played.canonicalize().is_ok_and(|played| out == played)) =>
        {
            Some("it is the file that is being played")
        }
        "in" if is_arcade => Some("only a turn-based game can be written as a contest file"),
        "in" | "replay" | "gif" => None,
        "mp4" => video::require_ffmpeg().map(|()| None).map_err(Failure::because)?,
        _ => Some("--record writes .replay, .gif, .mp4 or .in"),
    };
    cause.map_or(Ok(()), |cause| Err(FileError::because(out, cause)))?;
    Ok(write::Draft::new(out).map(drop).map_err(|error| FileError::io(out, "write", &error))?)
}

pub(super) fn watch(arguments: Watch) -> Result<Exit, Failure> {
    let file = arguments.file.map_or_else(source::newest, Ok)?;
    if Kind::of(&file) == Kind::Level {
        return Err(FileError::because(
            &file,
            "it is a level: `zuma play FILE --bot expert` shows the bot playing it",
        )
        .into());
    }
    let replay = source::replay(&file, arguments.readings.into(), Default::default())?;
    Simulation::default().verify(&replay).map_err(|desync| source::out_of_step(&file, &desync))?;
    open(Opening::Watch(Arc::new(replay)))
}
