//! `zuma tune-mode MODE FILE...`: prints a table of `assets/modes`, from the bots' games on each
//! level. `scripts/tune-modes` runs it.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use zuma_core::level::{ChallengeParams, Level};
use zuma_tools::{
    difficulty::{self, PlaytestRunner},
    storage::{FileError, read},
};

use super::{
    Exit,
    terminal::{self, Failure},
};

#[derive(Args)]
pub(super) struct TuneModeArgs {
    mode: TunedMode,
    /// Arcade levels. Each gets a line, under its file's name
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum TunedMode {
    /// The tempo, and the scores for bronze, silver and gold
    Challenge,
    /// The scores for two and for three stars
    Hard,
}

pub(super) fn run(arguments: &TuneModeArgs) -> Result<Exit, Failure> {
    let mut files = Vec::from_iter(&arguments.files);
    files.sort_by(|a, b| natord::compare(&a.to_string_lossy(), &b.to_string_lossy()));
    for file in files {
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let value = tuned_value(arguments.mode, file)?;
        terminal::print(format!("{} = {value}\n", name.escape_debug()).as_bytes())?;
    }
    Ok(Exit::Success)
}

/// The level's numbers, as a TOML value.
fn tuned_value(mode: TunedMode, file: &Path) -> Result<String, FileError> {
    let level =
        Level::parse(&read::game_file(file)?).map_err(|problem| FileError::new(file, problem))?;
    let runner = PlaytestRunner::default();
    let value = match mode {
        TunedMode::Challenge => {
            difficulty::tune_challenge(&runner, &level).map(|ChallengeParams { tempo, medals }| {
                format!("{{ tempo = {tempo}, medals = {:?} }}", medals.0)
            })
        }
        TunedMode::Hard => difficulty::tune_hard(&runner, &level).map(|stars| format!("{stars:?}")),
    };
    value.ok_or_else(|| FileError::in_english(file, "the bots do not win often enough"))
}
