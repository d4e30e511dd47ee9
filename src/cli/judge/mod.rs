//! `zuma judge PROGRAM...`: checks the arguments, has each program judged, and prints the marks.
//!
//! Each program is someone's solution of the contest's problem. It is built if need be, and run on
//! a suite of contest files, and its answers are compared with the right ones.

mod feedback;
mod findings;
mod report;

use std::{env, io, path::PathBuf, time::Duration};

use clap::Args;
use rayon::prelude::*;
use zuma_core::text::counted;
use zuma_tools::{
    batch::natural_order,
    judge::{BuildRecipe, Class, CommandTemplate, Judge, TestSuite, Verdict},
    storage::{FileError, FileOperation, pack::Pack, printable_path, write},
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
  zuma judge class/* --tests exam --xlsx marks.xlsx --feedback pages
  zuma judge moodle.zip --strict
  zuma judge class/*.kt --build 'kotlinc {source} -d {dir}/a.jar' --run 'kotlin {dir}/a.jar'";

#[derive(Args)]
pub(super) struct JudgeArgs {
    /// A file, a folder or a zip for each student, or Moodle's zip of the whole class
    #[arg(required = true, value_name = "PROGRAM")]
    programs: Vec<PathBuf>,
    /// A folder of contest files, with or without their answers [default: 40 generated tests]
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// Expect programs that read standard input and print their answers, not PROGRAM IN OUT
    #[arg(long)]
    stdio: bool,
    /// Fail a program that gets its test or gives its answer in another way than expected
    #[arg(long)]
    strict: bool,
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
    /// Also write a web page for each student into this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    readings: ReadingFlags,
}

pub(super) fn run(arguments: &JudgeArgs) -> Result<Exit, Failure> {
    let programs = arguments.programs()?;
    arguments.check_templates()?;
    output::check_target(arguments.xlsx.as_deref(), &["xlsx"])?;
    if let Some(page) = arguments.feedback.as_ref().map(|folder| folder.join("page.html")) {
        write::make_folder_for(&page)?;
        output::check_target(Some(&page), &["html"])?;
    }
    let (judge, judgements) = arguments.jobs.run(|| {
        let class = Class::find(&programs).map_err(teachers_trouble)?;
        let students = &class.submissions;
        let judge = Judge {
            suite: arguments.suite()?,
            recipe: BuildRecipe::new(arguments.build.clone(), arguments.run.clone(), students),
            time: arguments.time,
            uses_stdio: arguments.stdio,
            is_strict: arguments.strict,
        };
        let steps = students.len() * (judge.suite.names().len() + 1);
        let bar = terminal::progress_bar(steps as u64, "runs");
        let judgements: io::Result<Vec<_>> = students
            .par_iter()
            .with_max_len(1)
            .map(|student| judge.judge(student, &|steps| bar.inc(steps as u64)))
            .collect();
        bar.finish_and_clear();
        Ok((judge, judgements.map_err(teachers_trouble)?))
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
    if let Some(folder) = &arguments.feedback {
        feedback::write_pages(folder, &judgements, &tests)?;
    }
    let are_right = judgements.iter().all(|judgement| judgement.verdict == Verdict::Right);
    Ok(if are_right && suite.errors.is_empty() { Exit::Success } else { Exit::Failed })
}

fn teachers_trouble(error: io::Error) -> Failure {
    let cause = FileError::io(&env::temp_dir(), FileOperation::Write, &error);
    Failure::because(format!("nobody was marked, because programs cannot be run here. {cause}"))
}

impl JudgeArgs {
    /// The programs in natural order, each once.
    fn programs(&self) -> Result<Vec<PathBuf>, FileError> {
        if let Some(missing) = self.programs.iter().find(|it| !it.is_file() && !it.is_dir()) {
            return Err(FileError::in_english(missing, "there is no such file"));
        }
        let mut programs = self.programs.clone();
        programs.sort_by(|a, b| natural_order(a, b));
        programs.dedup();
        Ok(programs)
    }

    /// Checks that `--build` and `--run` fit together.
    fn check_templates(&self) -> Result<(), Failure> {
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
        Ok(())
    }

    /// The tests in `--tests`, or else the generated ones.
    fn suite(&self) -> Result<TestSuite, Failure> {
        let Some(folder) = &self.tests else {
            return Ok(TestSuite::generated(self.readings.into()));
        };
        if Pack::is_zip(folder) {
            return Err(
                FileError::in_english(folder, "unpack the tests, and give their folder").into()
            );
        }
        let found = batch::find(std::slice::from_ref(folder), true)?;
        if found.passed_over > 0 {
            let (folder, files) = (printable_path(folder), counted(found.passed_over, "file"));
            terminal::print_to_stderr(format_args!(
                "warning: {folder}: {files} passed over, as neither a test nor a test's answer"
            ));
        }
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
