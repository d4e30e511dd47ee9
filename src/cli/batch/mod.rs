//! `zuma batch PATH...`

mod levels;
mod sheet;
mod table;

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use self::levels::LevelFlags;
use super::{Exit, Failure, ReadingFlags, terminal};
use crate::{
    headless::batch::{self, Batch, Found, Input, Row},
    storage::{FileError, read::Kind, signals, write},
    text::counted,
};

#[derive(Args)]
pub(super) struct Arguments {
    /// Files, and folders to search for .in, .txt, .toml and .replay files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Write each NAME.out and the bot's replays into this folder, mirroring the input folders
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Compare each answer with the NAME.out beside its input, and have the expert bot win each level
    #[arg(long)]
    check: bool,
    /// Mark a class: each folder holds one student's .out files
    #[arg(long, value_name = "DIR", num_args = 1.., conflicts_with_all = ["out", "check"])]
    answers: Vec<PathBuf>,
    /// Print JSON Lines instead of the table
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print CSV, for a spreadsheet, instead of the table
    #[arg(long)]
    csv: bool,
    /// How many files or games to run at once [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    jobs: Option<u16>,
    #[command(flatten)]
    levels: LevelFlags,
    #[command(flatten)]
    readings: ReadingFlags,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let mut found = batch::find(&arguments.paths);
    if !arguments.answers.is_empty() {
        let all = found.inputs.len();
        found.inputs.retain(|input| input.kind == Kind::Contest);
        found.passed_over += all - found.inputs.len();
    }
    if let Some(missing) =
        arguments.paths.first().filter(|_| arguments.paths.iter().all(|path| !path.exists()))
    {
        return Err(FileError::because(missing, "there is no such file or folder").into());
    }
    if found.inputs.is_empty() {
        let passed_over = counted(found.passed_over, "other file");
        return Err(Failure::because(format!(
            "found no contest file, level or replay ({passed_over} passed over)"
        )));
    }
    if let Some(folder) = arguments.answers.iter().find(|folder| !folder.is_dir()) {
        return Err(
            FileError::because(folder, "--answers takes folders, and this is not one").into()
        );
    }
    if let Some(folder) = &arguments.out {
        write::make_folder_for(&folder.join("NAME.out"))?;
        signals::listen();
    }
    let threads = arguments.jobs.map_or(0, |jobs| usize::from(jobs).min(256));
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().map_err(Failure::because)?;
    let is_well = pool.install(|| {
        if arguments.answers.is_empty() {
            run_files(arguments, &found)
        } else {
            mark_class(arguments, &found)
        }
    })?;
    Ok(if is_well { Exit::Fine } else { Exit::Negative })
}

fn run_files(arguments: &Arguments, found: &Found) -> Result<bool, Failure> {
    let batch = Batch {
        readings: arguments.readings.into(),
        check: arguments.check,
        out: arguments.out.clone(),
        study: arguments.levels.study()?,
    };
    let games =
        |input: &Input| if input.kind == Kind::Level { batch.study.games_per_level() } else { 1 };
    let bar = terminal::progress(found.inputs.iter().map(games).sum(), "games");
    let mut rows = batch.run(&found.inputs, || bar.inc(1));
    bar.finish_and_clear();
    if arguments.levels.each {
        rows = rows.into_iter().flat_map(Row::each_game).collect();
    }
    let errors = rows.iter().filter_map(|row| row.error.as_ref());
    report(arguments, &rows, errors, || table::of_files(&rows), &table::summary(&rows, found))?;
    Ok(rows.iter().all(Row::is_well))
}

fn mark_class(arguments: &Arguments, found: &Found) -> Result<bool, Failure> {
    let mut students = arguments.answers.clone();
    students.sort_by(|a, b| batch::natural_order(a, b));
    let bar = terminal::progress(found.inputs.len() as u64, "files");
    let (marks, errors) =
        batch::mark_class(&found.inputs, &students, arguments.readings.into(), || bar.inc(1));
    bar.finish_and_clear();
    let perfect = marks.iter().filter(|mark| mark.total > 0 && mark.passed == mark.total).count();
    let summary = format!(
        "{} on {}: {perfect} passed all; {} left out, {} passed over",
        counted(marks.len(), "student"),
        counted(found.inputs.len() - errors.len(), "file"),
        counted(errors.len(), "bad file"),
        found.passed_over,
    );
    report(arguments, &marks, errors.iter(), || table::of_class(&marks), &summary)?;
    Ok(errors.is_empty() && perfect == marks.len())
}

/// With `--json` or `--csv`, standard output holds the records and nothing else.
fn report<'a>(
    arguments: &Arguments,
    records: &[impl Serialize],
    errors: impl Iterator<Item = &'a FileError>,
    table: impl Fn() -> String,
    summary: &str,
) -> Result<(), Failure> {
    errors.for_each(|error| terminal::tell(format_args!("{}\n", error.report())));
    let sheet = match (arguments.json, arguments.csv) {
        (true, _) => sheet::json_lines(records),
        (_, true) => sheet::csv(records),
        _ => return terminal::print(format!("{}\n{summary}\n", table()).as_bytes()),
    };
    terminal::print(&sheet.map_err(Failure::because)?)?;
    terminal::tell(summary);
    Ok(())
}
