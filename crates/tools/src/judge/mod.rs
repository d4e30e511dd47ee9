//! `zuma judge`'s engine: runs students' solutions of the contest's problem on a test suite, marks
//! them, and finds out what is wrong with those that fail.
//!
//! The problem is the turn-based game: a program reads a row of balls and the shots, and writes the
//! result. Its rules have ambiguous phrases, so answers are tried under every *reading* of them.

mod diagnosis;
mod program;
mod run;
mod shrink;
mod suite;
mod template;

use std::{path::Path, time::Duration};

use rayon::prelude::*;
use serde::Serialize;
use zuma_core::formats::contest::first_difference;

pub use self::{
    diagnosis::Diagnosis, program::BuildRecipe, suite::TestSuite, template::CommandTemplate,
};
use self::{
    program::Program,
    run::{RunFailure, RunResult},
    suite::Test,
};
use crate::batch::{Attempt, StudentMark};

/// The tests and limits that every program is judged by.
pub struct Judge {
    pub suite: TestSuite,
    pub recipe: BuildRecipe,
    /// The time limit of one run.
    pub time: Duration,
}

/// How a program did overall: right on every test, or else its commonest way of failing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Right,
    TimedOut,
    Crashed,
    Wrong,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::TimedOut => "timed-out",
            Self::Crashed => "crashed",
            Self::Wrong => "wrong",
        }
    }

    /// The verdict on a run that failed its test.
    fn of(result: &RunResult) -> Self {
        match result {
            Err(RunFailure::Crashed { .. } | RunFailure::NotStarted(_)) => Self::Crashed,
            Err(RunFailure::TimedOut(_) | RunFailure::NotRun) => Self::TimedOut,
            Ok(_) | Err(RunFailure::NoAnswer(_) | RunFailure::TooMuchOutput) => Self::Wrong,
        }
    }
}

/// One program's result. The fields are the JSON and CSV output, so their names must not change.
#[derive(Serialize)]
pub struct Judgement {
    #[serde(flatten)]
    pub mark: StudentMark,
    pub program: String,
    pub verdict: Verdict,
    #[serde(flatten)]
    pub diagnosis: Diagnosis,
}

impl Judge {
    /// Builds the program in `source`, and runs it on every test. `on_progress` is called after
    /// each test and once more at the end, from any thread.
    pub fn judge(&self, source: &Path, on_progress: &(impl Fn() + Sync)) -> Judgement {
        let program = self.recipe.prepare(source);
        let results = match &program {
            Ok(program) => self.run_tests(program, on_progress),
            Err(failure) => self
                .suite
                .tests
                .iter()
                .map(|_| Err(failure.clone()))
                .inspect(|_| on_progress())
                .collect(),
        };
        let attempts: Vec<_> = self.suite.tests.iter().zip(&results).map(attempt).collect();
        let student = source.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let mark = StudentMark::new(student, &attempts, &self.suite.readings);
        let (verdict, diagnosis) = self.diagnose(program.as_ref().ok(), &mark, &attempts, &results);
        on_progress();
        Judgement { mark, program: source.to_string_lossy().into_owned(), verdict, diagnosis }
    }

    /// Runs the tests in parallel. If the two smallest and a middling one all time out, the rest
    /// are skipped, which saves minutes on a program that hangs.
    fn run_tests(&self, program: &Program, on_progress: &(impl Fn() + Sync)) -> Vec<RunResult> {
        let tests = &self.suite.tests;
        let mut by_size: Vec<_> = (0..tests.len()).collect();
        by_size.sort_by_key(|&test| tests[test].input.len());
        let (mut probes, mut rest) = (Vec::new(), Vec::new());
        for (place, &test) in by_size.iter().enumerate() {
            if place < 2 || place == tests.len() / 2 { probes.push(test) } else { rest.push(test) }
        }
        let run = |&test: &usize| {
            let result = program.run(&tests[test].input, tests[test].contest.length, self.time);
            on_progress();
            (test, result)
        };
        let mut results: Vec<_> = probes.par_iter().map(run).collect();
        if results.iter().all(|(_, result)| matches!(result, Err(RunFailure::TimedOut(_)))) {
            results.extend(
                rest.iter().map(|&test| (test, Err(RunFailure::NotRun))).inspect(|_| on_progress()),
            );
        } else {
            results.par_extend(rest.par_iter().with_max_len(1).map(run));
        }
        results.sort_by_key(|(test, _)| *test);
        results.into_iter().map(|(_, result)| result).collect()
    }
}

/// Compares a run's result with its test's answers.
fn attempt((test, result): (&Test, &RunResult)) -> Attempt {
    let failure = match result {
        Ok(given) => first_difference(test.expected(), given).map(|found| found.to_string()),
        Err(failure) => Some(failure.to_string()),
    };
    Attempt {
        fits: test.fits(result.as_deref().ok()),
        failure: failure.map(|failure| format!("{}: {failure}", test.name)),
    }
}
