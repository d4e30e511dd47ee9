//! `zuma judge PROGRAM...`: checks the arguments, has each program judged, and prints the marks.
//!
//! Each program is someone's solution of the contest's problem. It is built if need be, and run on
//! a suite of contest files, and its answers are compared with the right ones.

mod report;

use std::{path::PathBuf, time::Duration};

use clap::Args;
use rayon::prelude::*;
use zuma_tools::{
    batch::natural_order,
    judge::{BuildRecipe, CommandTemplate, Judge, TestSuite, Verdict},
    storage::{FileError, printable_path},
};

use super::{
    Exit, Failure, Jobs, ReadingFlags, batch,
    output::{self, OutputFlags},
    terminal,
};

pub(super) const AFTER_HELP: &str = "\
This is no sandbox: the programs run with your rights. Use a spare account or a container for code
that you do not trust.

A template is split into words, and no shell sees it. It may hold {source}, the program's file;
{name}, that without its folder and extension; {dir}, a folder to build in; {exe}, a file in that;
and in --run {in} and {out}, which otherwise are added at the end.

Examples:
  zuma judge mine.py
  zuma judge programs/* --tests exam --xlsx marks.xlsx
  zuma judge programs/*.cpp --build 'g++ -O2 {source} -o {exe}' --stdio";

#[derive(Args)]
pub(super) struct JudgeArgs {
    /// Executables, scripts, or source files for --build. Each is called as PROGRAM IN OUT
    #[arg(required = true, value_name = "PROGRAM")]
    programs: Vec<PathBuf>,
    /// A folder of contest files, with or without their answers [default: 40 generated tests]
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// The programs read standard input and print their answers
    #[arg(long)]
    stdio: bool,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = terminal::parse_time_limit)]
    time: Duration,
    /// The command that builds a program
    #[arg(long, value_name = "TEMPLATE")]
    build: Option<CommandTemplate>,
    /// The command that runs a program [default after --build: {exe}]
    #[arg(long, value_name = "TEMPLATE")]
    run: Option<CommandTemplate>,
    /// Also write the marks to an Excel workbook
    #[arg(long, value_name = "FILE")]
    xlsx: Option<PathBuf>,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    readings: ReadingFlags,
}

pub(super) fn run(arguments: &JudgeArgs) -> Result<Exit, Failure> {
    let programs = arguments.programs()?;
    let recipe = arguments.recipe()?;
    output::check_target(arguments.xlsx.as_deref(), &["xlsx"])?;
    let (judge, judgements) = arguments.jobs.run(|| {
        let judge = Judge { suite: arguments.suite()?, recipe, time: arguments.time };
        let steps = programs.len() * (judge.suite.names().len() + 1);
        let bar = terminal::progress_bar(steps as u64, "runs");
        let judgements: Vec<_> = programs
            .par_iter()
            .with_max_len(1)
            .map(|program| judge.judge(program, &|| bar.inc(1)))
            .collect();
        bar.finish_and_clear();
        Ok((judge, judgements))
    })?;

    let (suite, tests) = (&judge.suite, judge.suite.names());
    let summary = report::summary(&judgements, tests.len(), suite.errors.len());
    arguments.output.print(
        &judgements,
        suite.errors.iter(),
        || report::full_text(&judgements),
        &summary,
    )?;
    if let Some(file) = &arguments.xlsx {
        output::write_workbook(file, &judgements, |judgement| &judgement.mark, &tests)?;
    }
    let are_right = judgements.iter().all(|judgement| judgement.verdict == Verdict::Right);
    Ok(if are_right && suite.errors.is_empty() { Exit::Success } else { Exit::Failed })
}

impl JudgeArgs {
    /// The programs in natural order, each once.
    fn programs(&self) -> Result<Vec<PathBuf>, FileError> {
        if let Some(program) = self.programs.iter().find(|program| !program.is_file()) {
            let cause = if program.is_dir() {
                format!(
                    "it is a folder: name the programs in it, as in {}",
                    printable_path(&program.join("*"))
                )
            } else {
                "there is no such file".to_owned()
            };
            return Err(FileError::in_english(program, cause));
        }
        let mut programs = self.programs.clone();
        programs.sort_by(|a, b| natural_order(a, b));
        programs.dedup();
        Ok(programs)
    }

    /// Checks that `--build` and `--run` fit together.
    fn recipe(&self) -> Result<BuildRecipe, Failure> {
        let lacks = |template: &Option<CommandTemplate>, placeholders| {
            template.as_ref().is_some_and(|it| !it.has_any(placeholders))
        };
        if lacks(&self.build, &["source"]) {
            return Err(Failure::because("--build must name the program's file, as {source}"));
        }
        if self.build.is_none() && lacks(&self.run, &["source"]) {
            return Err(Failure::because("--run must name the program's file, as {source}"));
        }
        if self.run.is_none() && lacks(&self.build, &["exe"]) {
            return Err(Failure::because(
                "--build must write {exe}, unless --run says what to run",
            ));
        }
        Ok(BuildRecipe::new(self.build.clone(), self.run.clone(), self.stdio, &self.programs))
    }

    /// The tests in `--tests`, or else the generated ones.
    fn suite(&self) -> Result<TestSuite, Failure> {
        let Some(folder) = &self.tests else {
            return Ok(TestSuite::generated(self.readings.into()));
        };
        let found = batch::find(std::slice::from_ref(folder), true)?;
        let suite = TestSuite::of_files(&found, self.readings.into());
        if suite.errors.len() == found.inputs.len() {
            suite
                .errors
                .iter()
                .for_each(|error| terminal::print_to_stderr(format_args!("{}\n", error.report())));
            return Err(FileError::in_english(folder, "it holds no good test").into());
        }
        for (test, conflict) in suite.answer_conflicts() {
            terminal::print_to_stderr(format_args!(
                "warning: {test}: its answer file counts, but disagrees with the rules: {conflict}"
            ));
        }
        Ok(suite)
    }
}
