//! `zuma solve FILE [OUT]`: the fewest shots that win.
//!
//! FILE is a contest file: a row of balls, and the colours of the shots. The solver aims each shot
//! by choosing its cell, and the file is written back with those cells. `readings` are the chosen
//! meanings of the phrases that the contest's rules leave open.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use clap::Args;
use zuma_core::{
    game::{Answer, Contest},
    rules::Ruleset,
    sim::Runner,
    text::counted,
};
use zuma_tools::{
    solver::{self, Budget, Search},
    storage::{
        FileError, input_guard,
        read::{self, FileKind},
    },
};

use super::{Exit, Failure, ReadingFlags, terminal};

pub(super) const EXIT_CODES_HELP: &str = "\
Exit codes:
  0  solved, and no fewer shots win
  1  no solution exists
  2  a wrong call or a bad file
  3  the time or 256 MiB of memory ran out; a win found by then is marked as unproven";

/// Ends a solved file whose win may not be the shortest.
const UNPROVEN_COMMENT: &str = "# unproven: these shots win, but fewer might\n";

#[derive(Args)]
pub(super) struct SolveArgs {
    /// A contest file, or - for standard input. Its shots give the colours, and need no cells
    file: PathBuf,
    /// Where the file goes with the winning cells filled in. Left out or -, it is printed
    out: Option<PathBuf>,
    /// How long to search
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    time: Duration,
    #[command(flatten)]
    readings: ReadingFlags,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| *seconds > 0.0);
    let time = seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
    time.ok_or("expected a number of seconds above 0, such as 2 or 0.5")
}

pub(super) fn run(arguments: &SolveArgs) -> Result<Exit, Failure> {
    let (file, out) = (&arguments.file, arguments.out.as_deref());
    if FileKind::of(file) != FileKind::Contest {
        return Err(FileError::in_english(file, "only a contest file can be solved").into());
    }
    let (mut contest, readings) = (read::puzzle(file)?, arguments.readings.into());
    terminal::out_file(out).map(|out| check_out_is_replaceable(out, &contest)).transpose()?;

    let budget = Budget::time(arguments.time);
    let (cells, exit) = match solver::solve_file(&contest, readings, budget) {
        Search::Shortest(cells) => (cells, Exit::Success),
        Search::OutOfBudget { best: Some(cells) } => (cells, Exit::Undecided),
        Search::OutOfBudget { best: None } => {
            terminal::print_to_stderr(
                "undecided: no win was found before the time or the memory ran out",
            );
            return Ok(Exit::Undecided);
        }
        Search::Impossible => {
            let shots = counted(contest.shots().len(), "shot");
            terminal::print_to_stderr(format_args!(
                "no solution: no aims win with the file's {shots}"
            ));
            return Ok(Exit::Failed);
        }
    };
    solver::aim(&mut contest, &cells);
    confirm(&contest, readings, cells.len() as u32)?;
    let (comment, certainty) = match exit {
        Exit::Success => ("", "and no fewer win"),
        _ => (
            UNPROVEN_COMMENT,
            "unproven: the time or the memory ran out before fewer were ruled out",
        ),
    };
    terminal::write_result(out, format!("{contest}{comment}").as_bytes())?;
    terminal::print_to_stderr(format_args!(
        "solved in {}, {certainty}",
        counted(cells.len(), "shot")
    ));
    Ok(exit)
}

/// Aims a puzzle's shots so that they win. They stay as they are if no win is found in 10 seconds.
pub(super) fn aim_to_win(contest: &mut Contest, readings: Ruleset) {
    let search = solver::solve_file(contest, readings, Budget::time(Duration::from_secs(10)));
    solver::aim(contest, search.win().unwrap_or_default());
}

/// Checks that the game's own simulation wins `contest` with exactly `shots` shots.
pub(super) fn confirm(contest: &Contest, readings: Ruleset, shots: u32) -> Result<(), Failure> {
    if Runner::default().run_with_ruleset(contest, readings) == Answer::Won(shots) {
        Ok(())
    } else {
        Err(Failure::because("the simulation does not confirm the solution: this is a bug in zuma"))
    }
}

/// Refuses an OUT that is someone's input file, unless that differs from the result only in its
/// aims.
fn check_out_is_replaceable(out: &Path, contest: &Contest) -> Result<(), FileError> {
    let is_replaceable = || {
        let bytes = read::bytes(out, Contest::MAX_BYTES).ok()?;
        let old = Contest::parse(&bytes).ok()?;
        let mut same = contest.clone();
        solver::aim(&mut same, &old.shots().iter().map(|shot| shot.cell).collect::<Vec<_>>());
        let unmarked = bytes.strip_suffix(UNPROVEN_COMMENT.as_bytes()).unwrap_or(&bytes);
        Some(unmarked == same.to_string().as_bytes())
    };
    if input_guard::check_output_path(out).is_ok() || is_replaceable() == Some(true) {
        return Ok(());
    }
    Err(FileError::in_english(
        out,
        "it is an input, and more than its aims would be lost: name a new file",
    ))
}
