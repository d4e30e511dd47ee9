//! `zuma tune FILE`: sets a level's par, stars and tempo from the bots' games, and prints how they
//! fare on it.
//!
//! Par is the time under which a win earns extra points, the stars are the scores that earn a
//! second and a third star, and tempo is the chain's speed, held in hundredths of a cell a second.
//! To bake a level's document is to check it and turn it into a playable [`Level`].

use std::{path::PathBuf, sync::Arc};

use clap::Args;
use zuma_core::{bot::Skill, formats::level::LevelDocument, level::Level, text::thousands};
use zuma_tools::{
    difficulty::{self, PlaytestResults, PlaytestRunner, SEEDS, TunedValues, WinRate},
    storage::{
        FileError, printable_path,
        read::{self, FileKind},
        signals, write,
    },
};

use super::{
    Exit,
    terminal::{self, Failure},
};

#[derive(Args)]
pub(super) struct TuneArgs {
    /// An arcade level. Only its tuned keys change
    file: PathBuf,
    /// Also find the fastest tempo at which the bot wins this percent of its games
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=100))]
    win_rate: Option<u8>,
    /// The bot whose win rate that is
    #[arg(long, default_value_t = Skill::Average, requires = "win_rate", value_enum)]
    skill: Skill,
    /// Only show how the bots fare on the level as it is, and change nothing
    #[arg(long, conflicts_with = "win_rate")]
    verdict: bool,
}

pub(super) fn run(arguments: &TuneArgs) -> Result<Exit, Failure> {
    let file = &arguments.file;
    if FileKind::of(file) != FileKind::Level {
        let cause = "only an arcade level (.toml) is tuned; `zuma solve` finds a puzzle's par";
        return Err(FileError::in_english(file, cause).into());
    }
    let in_file = |problem| FileError::new(file, problem);
    let bytes = read::game_file(file)?;
    let document = LevelDocument::parse(&bytes).map_err(in_file)?;
    let level = document.bake().map_err(in_file)?;
    if arguments.verdict {
        return print_difficulty(level);
    }

    let win_rate = arguments.win_rate.map(|percent| WinRate { skill: arguments.skill, percent });
    let print_progress = |tempo| {
        terminal::print_to_stderr(format_args!("trying a tempo of {}", f64::from(tempo) / 100.0))
    };
    let Some(tuned) =
        difficulty::tune(&PlaytestRunner::default(), &level, win_rate, print_progress)
    else {
        terminal::print_to_stderr(match win_rate {
            Some(_) => "not tuned: the bots do not win that often at any tempo",
            None => "not tuned: the expert bot never wins; `--win-rate 80` also finds a tempo",
        });
        return Ok(Exit::Failed);
    };
    let mut data = document.level_data().map_err(in_file)?;
    tuned.apply_to(&mut data);
    let document = document.with_data(&data).map_err(in_file)?;
    if read::game_file(file)? != bytes {
        return Err(FileError::in_english(
            file,
            "it changed while it was being tuned: run this again",
        )
        .into());
    }
    signals::listen();
    if document.to_bytes() != bytes {
        write::save_edited(file, document.to_bytes())?;
    }
    terminal::print(format!("{}: {}\n", printable_path(file), describe(tuned)).as_bytes())?;
    print_difficulty(document.bake().map_err(in_file)?)
}

/// The keys that were set, as in "par 45 s, stars at 9,000 and 12,000".
fn describe(TunedValues { tempo, par, stars }: TunedValues) -> String {
    let keys = [
        tempo.map(|tempo| format!("tempo {}", f64::from(tempo) / 100.0)),
        par.map(|par| format!("par {par} s")),
        stars.map(|[two, three]| format!("stars at {} and {}", thousands(two), thousands(three))),
    ];
    let keys: Vec<_> = keys.into_iter().flatten().collect();
    if keys.is_empty() {
        "an endless level has no par and no stars".to_owned()
    } else {
        keys.join(", ")
    }
}

/// Prints one line as soon as every bot has played the level's own seed, and one for each bot when
/// all the games are done.
fn print_difficulty(level: Level) -> Result<Exit, Failure> {
    let mut first_line_result = None;
    let report = PlaytestRunner::default().playtest(Arc::new(level), &Skill::ALL, |report| {
        if first_line_result.is_none() {
            first_line_result = own_seed_line(report).map(|line| terminal::print(line.as_bytes()));
        }
    });
    first_line_result.transpose()?;
    let line = |report: &PlaytestResults, skill| {
        let (wins, time) =
            (report.wins(skill), report.median_length(skill).unwrap_or_default().format_clock());
        format!("{skill} bot: wins {wins}/{SEEDS}, in {time}\n")
    };
    let lines: String =
        report.iter().flat_map(|it| Skill::ALL.map(|skill| line(it, skill))).collect();
    terminal::print(lines.as_bytes()).map(|()| Exit::Success)
}

/// `None` until every bot has played the level's own seed.
fn own_seed_line(report: &PlaytestResults) -> Option<String> {
    let result = |&skill: &Skill| {
        let word = if report.is_win(report.game(skill, 0)?) { "wins" } else { "fails" };
        Some(format!("{skill} {word}"))
    };
    let results: Vec<_> = Skill::ALL.iter().map(result).collect::<Option<_>>()?;
    Some(format!("on the level's own seed: {}\n", results.join(", ")))
}
