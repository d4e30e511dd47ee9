//! `zuma IN [OUT]`: runs one contest file and writes its answer.
//!
//! A contest file holds a row of balls and the shots to fire at it. Its answer says how that game
//! ends. A reading is a choice of meanings for the phrases that the contest's rules leave open.

use std::{
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use clap::{Args, CommandFactory};
use zuma_core::sim::Runner;
use zuma_tools::storage::{
    FileError, input_guard,
    read::{self, FileKind},
};

use super::{Cli, Exit, Failure, ReadingFlags, terminal};

#[derive(Args)]
pub(super) struct AnswerArgs {
    /// A contest file, or - for standard input. Without one, the game opens
    #[arg(value_name = "IN")]
    pub input: Option<PathBuf>,
    /// Where the answer goes. Left out or -, it is printed
    out: Option<PathBuf>,
    // Further arguments are accepted only to advise `zuma batch`.
    #[arg(hide = true)]
    surplus: Vec<PathBuf>,
    /// Show each roll and impact, and the rule that applied, on standard error
    #[arg(long, requires = "input")]
    trace: bool,
    #[command(flatten)]
    pub readings: ReadingFlags,
}

/// Refuses an `input` that looks like a mistake, with advice on the command that was meant.
/// Otherwise runs the file, traces it if asked, and writes the answer.
pub(super) fn run(input: &Path, arguments: &AnswerArgs) -> Result<Exit, Failure> {
    let is_bare_word = input.extension().is_none() && input != Path::new("-") && !input.exists();
    let advice = match FileKind::of(input) {
        _ if is_bare_word && Cli::command().find_subcommand(input).is_some() => {
            Some("a command comes first, and its options after it")
        }
        _ if is_bare_word => {
            Some("there is no such file or command: `zuma --help` lists the commands")
        }
        _ if !arguments.surplus.is_empty() => {
            Some("to run several files, use `zuma batch FILE...`")
        }
        _ if input.is_dir() => Some("it is a folder: `zuma batch FOLDER` runs the files in it"),
        FileKind::Level => Some("it is an arcade level: use `zuma play` or `zuma batch`"),
        FileKind::Replay => Some("it is a replay: use `zuma watch`, `zuma render` or `zuma batch`"),
        FileKind::Run => Some("it is a run: use `zuma watch`, `zuma render` or `zuma batch`"),
        FileKind::Contest => None,
    };
    if let Some(advice) = advice {
        return Err(FileError::in_english(input, advice).into());
    }
    let out = arguments.out.as_deref();
    terminal::out_file(out).map(input_guard::check_output_path).transpose()?;

    let (contest, readings) = (read::contest(input)?, arguments.readings.into());
    let mut runner = Runner::default();
    if arguments.trace {
        let mut errors = BufWriter::new(io::stderr().lock());
        // A reader that stops listening ends the trace, not the run.
        _ = runner.trace(&contest, readings, &mut errors).and_then(|()| errors.flush());
    }
    let answer = runner.run_with_ruleset(&contest, readings);
    drop(contest);
    terminal::write_result(out, answer.text().as_bytes()).map(|()| Exit::Success)
}
