//! `zuma batch PATH...`: runs many files and prints a row for each, or with `--answers` marks a
//! class.
//!
//! The files are contest files (turn-based boards with their shots), arcade levels, which bots
//! play, and replays. To mark a class is to compare each student's `.out` files with the right
//! answers.

mod levels;
mod report;
mod table;

use std::path::PathBuf;

use clap::Args;
use zuma_core::text::{counted, printable};
use zuma_tools::{
    batch::{self, Batch, BatchInput, BatchRow, ClassMarks, FoundInputs},
    storage::{FileError, printable_path, read::FileKind, signals, write},
};

use self::levels::LevelFlags;
use super::{
    Exit, Failure, Jobs, ReadingFlags,
    output::{self, OutputFlags},
    terminal,
};

#[derive(Args)]
pub(super) struct BatchArgs {
    /// Files, packs, and folders to search for .in, .txt, .toml and .replay files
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
    /// Also write the class's marks to an Excel workbook
    #[arg(long, value_name = "FILE", requires = "answers")]
    xlsx: Option<PathBuf>,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    levels: LevelFlags,
    #[command(flatten)]
    readings: ReadingFlags,
}

pub(super) fn run(arguments: &BatchArgs) -> Result<Exit, Failure> {
    let is_class = !arguments.answers.is_empty();
    let found = find(&arguments.paths, is_class)?;
    if let Some(folder) = &arguments.out {
        // The name is a stand-in: only the folder is made, so that a bad one fails before the run.
        write::make_folder_for(&folder.join("NAME.out"))?;
        signals::listen();
    }
    output::check_target(arguments.xlsx.as_deref(), &["xlsx"])?;
    output::check_target(arguments.levels.report.as_deref(), &["html", "htm"])?;
    let work = if is_class { mark_class } else { run_files };
    let is_success = arguments.jobs.run(|| work(arguments, &found))?;
    Ok(if is_success { Exit::Success } else { Exit::Failed })
}

/// Finds the input files below `paths`. Finding none is an error.
pub(super) fn find(paths: &[PathBuf], only_contests: bool) -> Result<FoundInputs, Failure> {
    if let Some(missing) = paths.first().filter(|_| paths.iter().all(|path| !path.exists())) {
        return Err(FileError::in_english(missing, "there is no such file or folder").into());
    }
    let mut found = batch::find(paths);
    if only_contests {
        found.keep_contests();
    }
    if found.inputs.is_empty() {
        let passed_over = counted(found.passed_over, "other file");
        let kinds = if only_contests { "contest file" } else { "contest file, level or replay" };
        return Err(Failure::because(format!("found no {kinds} ({passed_over} passed over)")));
    }
    Ok(found)
}

/// Returns whether every file was good and passed its check.
fn run_files(arguments: &BatchArgs, found: &FoundInputs) -> Result<bool, Failure> {
    let batch = Batch {
        readings: arguments.readings.into(),
        check: arguments.check,
        out: arguments.out.clone(),
        plan: arguments.levels.plan()?,
        solve: super::solve::aim_to_win,
    };
    if arguments.levels.report.is_some()
        && found.inputs.iter().all(|input| input.kind != FileKind::Level)
    {
        return Err(Failure::because(
            "--report is about arcade levels, and there is none among the files",
        ));
    }
    let games = |input: &BatchInput| {
        if input.kind == FileKind::Level { batch.plan.games_per_level() } else { 1 }
    };
    let bar = terminal::progress_bar(found.inputs.iter().map(games).sum(), "games");
    let mut rows = batch.run(found, || bar.inc(1));
    bar.finish_and_clear();
    if let Some(file) = &arguments.levels.report {
        write::atomically(file, report::page(&rows).as_bytes())?;
    }
    if arguments.levels.each {
        rows = rows.into_iter().flat_map(BatchRow::each_game).collect();
    }
    for row in &rows {
        for warning in &row.warnings {
            terminal::print_to_stderr(format_args!("warning: {}: {warning}", printable(&row.file)));
        }
    }
    let errors = rows.iter().filter_map(|row| row.error.as_ref());
    arguments.output.print(
        &rows,
        errors,
        || table::of_files(&rows),
        &table::summary(&rows, found),
    )?;
    Ok(rows.iter().all(BatchRow::is_success))
}

/// Returns whether every file was good and every student passed all of them.
fn mark_class(arguments: &BatchArgs, found: &FoundInputs) -> Result<bool, Failure> {
    if let Some(folder) = arguments.answers.iter().find(|folder| !folder.is_dir()) {
        return Err(
            FileError::in_english(folder, "--answers takes folders, and this is not one").into()
        );
    }
    if let Some(folder) = batch::folder_of_folders(found, &arguments.answers) {
        let each = printable_path(&folder.join("*"));
        let cause =
            format!("it holds no answers itself, but the students' folders: use --answers {each}");
        return Err(FileError::in_english(folder, cause).into());
    }
    let mut students = arguments.answers.clone();
    students.sort_by(|a, b| batch::natural_order(a, b));
    let bar = terminal::progress_bar(found.inputs.len() as u64, "files");
    let ClassMarks { marks, tests, errors } =
        batch::mark_class(found, &students, arguments.readings.into(), || bar.inc(1));
    bar.finish_and_clear();
    let perfect = marks.iter().filter(|mark| mark.is_perfect()).count();
    let summary = format!(
        "{} on {}: {perfect} passed all; {} left out, {} passed over",
        counted(marks.len(), "student"),
        counted(tests.len(), "file"),
        counted(errors.len(), "bad file"),
        found.passed_over,
    );
    arguments.output.print(&marks, errors.iter(), || table::of_class(&marks), &summary)?;
    if let Some(file) = &arguments.xlsx {
        output::write_workbook(file, &marks, |mark| mark, &tests)?;
    }
    Ok(errors.is_empty() && perfect == marks.len())
}
