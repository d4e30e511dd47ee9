//! The command line: arguments, exit codes and messages.

mod answer;
mod batch;
mod generate;
mod solve;
mod terminal;

use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand};

use self::terminal::Failure;
use crate::rules::{Block, Edge, Match, Readings};

const EXAMPLES: &str = "\
Examples:
  zuma                          play the game
  zuma task.in                  print a contest file's answer
  zuma task.in --trace          and show every roll and impact
  zuma batch tests --check      hold a folder's .out files to the right answers";

/// A marble shooter on the rules of KöMaL problem I. 382, and a simulator of its contest files
#[derive(Parser)]
#[command(name = "zuma", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    answer: answer::Arguments,
}

#[derive(Subcommand)]
enum Command {
    /// Run many contest files, arcade levels and replays, and check or mark them
    Batch(batch::Arguments),
    /// Find the fewest shots that win a contest file's board
    #[command(after_help = solve::RESULTS)]
    Solve(solve::Arguments),
    /// Write a test set, or puzzles of a proven par, with their answers
    Generate(generate::Arguments),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Readings of the contest's rules")]
struct ReadingFlags {
    /// Which block is adjacent to the impact
    #[arg(long = "match", value_name = "WHICH", value_enum, default_value_t)]
    matching: Match,
    /// The fewest balls that make a block
    #[arg(long, value_name = "BALLS", value_enum, default_value_t)]
    block: Block,
    /// When a ball has reached the edge
    #[arg(long, value_name = "WHERE", value_enum, default_value_t)]
    edge: Edge,
}

impl From<ReadingFlags> for Readings {
    fn from(ReadingFlags { matching, block, edge }: ReadingFlags) -> Self {
        Self { matching, block, edge }
    }
}

/// How a command that could run came out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    Fine = 0,
    /// A file was bad, a check failed, or there is no solution.
    Negative = 1,
    /// A wrong call, bad input, or something missing on the machine.
    Refused = 2,
    /// The solver's time or memory ran out.
    Undecided = 3,
}

/// The `zuma` program.
pub fn main() -> ExitCode {
    let exit = match Cli::try_parse() {
        Ok(cli) => run(cli).unwrap_or_else(|failure| {
            failure.tell();
            Exit::Refused
        }),
        Err(error) => terminal::tell_usage(&error),
    };
    ExitCode::from(exit as u8)
}

fn run(cli: Cli) -> Result<Exit, Failure> {
    match cli.command {
        None => match &cli.answer.input {
            Some(input) => answer::run(input, &cli.answer),
            None => Err(Failure::because("give a contest file; `zuma --help` says more")),
        },
        Some(Command::Batch(arguments)) => batch::run(&arguments),
        Some(Command::Solve(arguments)) => solve::run(&arguments),
        Some(Command::Generate(arguments)) => generate::run(&arguments),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "zuma", &mut script);
            terminal::print(&script).map(|()| Exit::Fine)
        }
    }
}
