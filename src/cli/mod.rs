//! The command line: parses the arguments, runs the command, and gives the exit code. Each command
//! has a module of its own.

mod agent;
mod answer;
mod batch;
#[cfg(feature = "window")]
mod edit;
mod expedition;
mod generate;
mod generate_levels;
mod jobs;
mod judge;
mod output;
#[cfg(feature = "window")]
mod play;
mod readings;
#[cfg(feature = "window")]
mod render;
mod solve;
#[cfg(feature = "window")]
mod source;
mod terminal;
mod tune;
mod tune_mode;
mod versus;

use std::{path::PathBuf, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};
use zuma_tools::storage::{FileError, FileOperation, warnings};

use self::{jobs::Jobs, readings::ReadingFlags, terminal::Failure};

#[cfg(not(feature = "window"))]
const NO_WINDOW: &str = "this zuma was built without its window, so it cannot play, edit, watch or render: \
                         build it without --no-default-features. `zuma --help` lists what it can do";

const EXAMPLES: &str = "\
Examples:
  zuma                          play the game
  zuma edit my-level.toml       make a level of your own
  zuma play gift.zip            play a pack of levels
  zuma render --last clip.gif   turn your last game into a GIF
  zuma task.in                  print a contest file's answer
  zuma task.in --trace          and show every roll and impact
  zuma batch tests --check      hold a folder's .out files to the right answers
  zuma judge programs/*         mark solutions, and show where each goes wrong
  zuma solve task.in            find the fewest shots that win
  zuma generate class-tests     write a set of test files with their answers";

/// A marble shooter on the rules of KöMaL problem I. 382, and a simulator of its contest files
#[derive(Parser)]
#[command(name = "zuma", bin_name = "zuma", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    answer: answer::AnswerArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Play a contest file turn by turn, or a level, a puzzle or a pack of your own
    #[cfg(feature = "window")]
    Play(play::PlayArgs),
    /// Make a level or a puzzle in the editor
    #[cfg(feature = "window")]
    Edit(edit::EditArgs),
    /// Watch a replay, an Expedition run, or a contest file's own shots
    #[cfg(feature = "window")]
    Watch(play::WatchArgs),
    /// Turn a replay, a run or a contest file into a GIF, an MP4 or a PNG, without a display
    #[cfg(feature = "window")]
    Render(render::RenderArgs),
    // Catches the four commands above, to explain why this build lacks them.
    #[cfg(not(feature = "window"))]
    #[command(hide = true, aliases = ["edit", "watch", "render"])]
    Play {
        #[arg(allow_hyphen_values = true)]
        _arguments: Vec<std::ffi::OsString>,
    },
    /// Run many contest files, arcade levels and replays, and check or mark them
    Batch(batch::BatchArgs),
    /// Run solutions of the contest's problem, mark them, and find their smallest failures
    #[command(after_help = judge::AFTER_HELP)]
    Judge(judge::JudgeArgs),
    /// Write an arcade level's par and stars, and its tempo too, from the bots' games
    Tune(tune::TuneArgs),
    /// Let a bot play whole Expedition runs, and show what each charm is worth
    Expedition(expedition::ExpeditionArgs),
    /// Let two bots play Versus matches, or play one with a friend over a network
    Versus(versus::VersusArgs),
    /// Find the fewest shots that win a contest file's board
    #[command(after_help = solve::EXIT_CODES_HELP)]
    Solve(solve::SolveArgs),
    /// Write a test set, puzzles of a proven par, or arcade levels
    Generate(generate::GenerateArgs),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Write the manual pages into a folder, for a package
    #[command(hide = true)]
    Manual { folder: PathBuf },
    /// Print a table of `assets/modes`, from the bots' games
    #[command(hide = true)]
    TuneMode(tune_mode::TuneModeArgs),
}

/// The program's exit codes, which scripts rely on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    Success = 0,
    /// A file was bad, a check failed, or there is no solution.
    Failed = 1,
    /// The arguments or the input are wrong, or the machine lacks something.
    Refused = 2,
    /// The solver's time or memory ran out.
    Undecided = 3,
}

/// Runs the `zuma` program with the process's arguments.
pub fn main() -> ExitCode {
    // Windows leaves wildcards to each program.
    #[cfg(windows)]
    let arguments = wild::args_os();
    #[cfg(not(windows))]
    let arguments = std::env::args_os();
    let exit = match Cli::try_parse_from(arguments) {
        #[cfg(feature = "window")]
        Ok(cli) if cli.opens_window() => run_with_window(cli),
        Ok(cli) => run_and_warn(cli).unwrap_or_else(|failure| failure.report()),
        Err(error) => terminal::report_usage(&error),
    };
    ExitCode::from(exit as u8)
}

#[cfg(feature = "window")]
impl Cli {
    fn opens_window(&self) -> bool {
        match self.command {
            None => self.answer.input.is_none(),
            Some(Command::Play(_) | Command::Edit(_) | Command::Watch(_)) => true,
            Some(Command::Versus(ref arguments)) => arguments.opens_window(),
            Some(_) => false,
        }
    }
}

/// Runs a command that opens the window. It may have been started from a menu, with no terminal to
/// show a failure.
#[cfg(feature = "window")]
fn run_with_window(cli: Cli) -> Exit {
    use crate::platform::{error_box, window};
    window::prepare_process();
    run_and_warn(cli).unwrap_or_else(|failure| {
        let exit = failure.report();
        error_box::show_if_enabled(&failure.message());
        exit
    })
}

/// Runs the command, and then prints the warnings about the files that it read.
fn run_and_warn(cli: Cli) -> Result<Exit, Failure> {
    let result = run(cli);
    for warning in warnings::take() {
        terminal::print_to_stderr(format_args!("warning: {warning}"));
    }
    result
}

fn run(cli: Cli) -> Result<Exit, Failure> {
    match cli.command {
        None => match &cli.answer.input {
            Some(input) => answer::run(input, &cli.answer),
            #[cfg(feature = "window")]
            None => play::open_title_screen(),
            #[cfg(not(feature = "window"))]
            None => Err(Failure::because(NO_WINDOW)),
        },
        #[cfg(feature = "window")]
        Some(Command::Play(arguments)) => play::play(arguments),
        #[cfg(feature = "window")]
        Some(Command::Edit(arguments)) => edit::run(&arguments),
        #[cfg(feature = "window")]
        Some(Command::Watch(arguments)) => play::watch(arguments),
        #[cfg(feature = "window")]
        Some(Command::Render(arguments)) => render::run(arguments),
        #[cfg(not(feature = "window"))]
        Some(Command::Play { .. }) => Err(Failure::because(NO_WINDOW)),
        Some(Command::Batch(arguments)) => batch::run(&arguments),
        Some(Command::Judge(arguments)) => judge::run(&arguments),
        Some(Command::Tune(arguments)) => tune::run(&arguments),
        Some(Command::TuneMode(arguments)) => tune_mode::run(&arguments),
        Some(Command::Expedition(arguments)) => expedition::run(&arguments),
        #[cfg(feature = "window")]
        Some(Command::Versus(arguments)) if arguments.opens_window() => {
            play::versus(arguments.join)
        }
        #[cfg(not(feature = "window"))]
        Some(Command::Versus(arguments)) if arguments.opens_window() => {
            Err(Failure::because(NO_WINDOW))
        }
        Some(Command::Versus(arguments)) => versus::run(&arguments),
        Some(Command::Solve(arguments)) => solve::run(&arguments),
        Some(Command::Generate(arguments)) => generate::run(&arguments),
        Some(Command::Manual { folder }) => {
            clap_mangen::generate_to(Cli::command(), &folder)
                .map_err(|error| FileError::io(&folder, FileOperation::Write, &error))?;
            Ok(Exit::Success)
        }
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "zuma", &mut script);
            terminal::print(&script).map(|()| Exit::Success)
        }
    }
}
