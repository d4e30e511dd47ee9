//! `zuma generate DIR --levels`: arcade levels from a seed, balanced by the bots.

use std::{
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use clap::{Args, value_parser};
use rayon::prelude::*;
use zuma_core::{
    generator::{Family, GoalKind, LevelRecipe},
    level::Theme,
    rng::Rng,
    text::counted,
};
use zuma_tools::{
    difficulty::{PlaytestRunner, generate_balanced},
    storage::{FileError, ProvisionalFiles, printable_path, signals, write},
};

use super::{Exit, Failure, terminal};

/// Levels are made this many at a time, and then written, so that a full disk is noticed early.
const CHUNK_SIZE: usize = 256;

#[derive(Args)]
pub(super) struct LevelFlags {
    /// Write arcade levels, 01.toml and so on, not contest files
    #[arg(long, conflicts_with_all = ["balls", "shots", "disputed", "known_readings", "par", "matching", "block", "edge", "chain", "lost_at"])]
    pub levels: bool,
    /// The levels' world [default: any]
    #[arg(long, value_enum, requires = "levels")]
    theme: Option<Theme>,
    /// The levels' kind of track [default: any]
    #[arg(long, value_enum, requires = "levels")]
    family: Option<Family>,
    /// What wins a level: clearing a fixed chain, reaching a quota, or lasting a time [default: any]
    #[arg(long, value_enum, requires = "levels")]
    goal: Option<GoalKind>,
    /// From 0, which the average bot nearly always wins, to 100 [default: 10 to 80]
    #[arg(long, value_name = "N", requires = "levels", value_parser = value_parser!(u8).range(as_flag_range(LevelRecipe::DIFFICULTY)))]
    difficulty: Option<u8>,
    /// About how long the average bot takes to win a level, from 45 to 240 [default: 75 to 120]
    #[arg(long, value_name = "N", requires = "levels", value_parser = value_parser!(u16).range(as_flag_range(LevelRecipe::SECONDS)))]
    seconds: Option<u16>,
}

fn as_flag_range<T: Into<i64>>(range: RangeInclusive<T>) -> RangeInclusive<i64> {
    let (start, end) = range.into_inner();
    start.into()..=end.into()
}

impl LevelFlags {
    /// The recipe of one level of a set. It does not depend on how many levels the set has.
    fn recipe(&self, set_seed: u64, number: u32) -> LevelRecipe {
        let mut rng = Rng::new(set_seed, number.into());
        let [high, low] = [(); 2].map(|()| u64::from(rng.below(u32::MAX)));
        let varied = LevelRecipe::varied((high << 32) | low);
        LevelRecipe {
            theme: self.theme,
            family: self.family,
            goal: self.goal.unwrap_or(varied.goal),
            difficulty: self.difficulty.unwrap_or(varied.difficulty),
            seconds: self.seconds.unwrap_or(varied.seconds),
            ..varied
        }
    }
}

/// Writes a level to each of `files`, which lie in `dir` and do not exist yet.
pub(super) fn run(
    flags: &LevelFlags,
    seed: u64,
    dir: &Path,
    files: &[PathBuf],
) -> Result<Exit, Failure> {
    signals::listen();
    let (bar, runner) =
        (terminal::progress_bar(files.len() as u64, "levels"), PlaytestRunner::default());
    // After an error or Ctrl+C the files are removed again, or they would block the next try.
    let mut set = ProvisionalFiles::default();
    for chunk in Vec::from_iter((1..).zip(files)).chunks(CHUNK_SIZE) {
        let documents: Vec<_> = (chunk.par_iter().with_max_len(1))
            .map(|&(number, _)| generate_balanced(&runner, flags.recipe(seed, number)))
            .inspect(|_| bar.inc(1))
            .collect();
        for (&(_, path), document) in chunk.iter().zip(documents) {
            let document = document
                .ok_or_else(|| FileError::in_english(path, "the level could not be balanced"))?;
            set.add(path);
            write::atomically(path, document.to_bytes())?;
        }
    }
    bar.finish_and_clear();
    set.keep();
    let report = format!("{} in {}\n", counted(files.len() as u32, "level"), printable_path(dir));
    terminal::print(report.as_bytes()).map(|()| Exit::Success)
}
