//! `zuma judge`'s engine: runs students' solutions of the contest's problem on a test suite, marks
//! them, and finds out what is wrong with those that fail.
//!
//! The problem is the turn-based game: a program reads a row of balls and the shots, and writes the
//! result. Its rules have ambiguous phrases, so answers are tried under every *reading* of them.

mod build;
mod c;
mod calling;
mod diagnosis;
mod java;
mod language;
mod printed_answer;
mod program;
mod reading_words;
mod run;
mod shot_numbers;
mod shrink;
mod submission;
mod suite;
mod template;
mod trial;

use std::{io, time::Duration};

use rayon::prelude::*;
use serde::Serialize;
use zuma_core::formats::contest::first_difference;

pub use self::{
    build::BuildRecipe,
    diagnosis::Diagnosis,
    submission::{Class, Submission},
    suite::TestSuite,
    template::CommandTemplate,
};
use self::{
    calling::Calling,
    program::Program,
    run::{RunFailure, RunResult},
    submission::Source,
    suite::Test,
};
use crate::batch::{Attempt, StudentMark};

/// The tests and limits that every program is judged by.
pub struct Judge {
    pub suite: TestSuite,
    pub recipe: BuildRecipe,
    /// The time limit of one run.
    pub time: Duration,
    /// Whether programs are expected to use standard input and output in place of files.
    pub uses_stdio: bool,
    /// Whether a program that must be called in another way than expected fails every test.
    pub is_strict: bool,
}

/// How a program did overall: right on every test, or else its commonest way of failing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Right,
    TimedOut,
    Crashed,
    Wrong,
    /// The program could not be found, or the teacher's computer cannot run its language.
    NotMarked,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::TimedOut => "timed-out",
            Self::Crashed => "crashed",
            Self::Wrong => "wrong",
            Self::NotMarked => "not-marked",
        }
    }

    /// The verdict on a run that failed its test.
    fn of(result: &RunResult) -> Self {
        match result {
            Err(RunFailure::Crashed { .. } | RunFailure::NotStarted(_)) => Self::Crashed,
            Err(RunFailure::TimedOut(_) | RunFailure::NotRun) => Self::TimedOut,
            Err(RunFailure::ToolMissing(_)) => Self::NotMarked,
            Err(RunFailure::NoAnswer(_) | RunFailure::TooMuchOutput | RunFailure::Departs(_))
            | Ok(_) => Self::Wrong,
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
    /// How the program departs from the statement, worded to follow "it".
    pub departure: Option<String>,
    /// 1 or -1, if every shot's number in the answers is off by that much.
    pub shot_number_off_by: Option<i64>,
    /// How the best reading differs from the chosen one, worded to follow "in that reading,".
    #[serde(skip)]
    pub reading_differences: Vec<&'static str>,
}

/// A program's results, in the order of the tests.
struct TestRuns {
    results: Vec<RunResult>,
    /// The program and how it was called, if it was run on the tests.
    program: Option<(Program, Calling)>,
    departure: Option<String>,
}

impl Judge {
    /// Builds a student's program, and runs it on every test. `on_progress` is called from any
    /// thread with a number of further steps. They add up to one more than there are tests.
    ///
    /// # Errors
    /// The teacher's own trouble, such as a full disk, which must never become a student's mark.
    pub fn judge(
        &self,
        submission: &Submission,
        on_progress: &(impl Fn(usize) + Sync),
    ) -> io::Result<Judgement> {
        let judgement = match &submission.source {
            Ok(source) => self.mark(submission, self.run_source(source, on_progress)?)?,
            Err(fault) => {
                on_progress(self.suite.tests.len());
                self.not_marked(submission, fault.to_string())
            }
        };
        if judgement.verdict != Verdict::Right {
            run::check_free_space()?;
        }
        on_progress(1);
        Ok(judgement)
    }

    fn not_marked(&self, submission: &Submission, cause: String) -> Judgement {
        let mark = StudentMark::new(submission.student.clone(), &[], &self.suite.readings);
        Judgement {
            mark: StudentMark { best_reading: String::new(), ..mark },
            program: submission.path.to_string_lossy().into_owned(),
            verdict: Verdict::NotMarked,
            diagnosis: Diagnosis { fault: Some(cause), ..Diagnosis::default() },
            departure: None,
            shot_number_off_by: None,
            reading_differences: Vec::new(),
        }
    }

    fn mark(&self, submission: &Submission, runs: TestRuns) -> io::Result<Judgement> {
        let TestRuns { results, program, departure } = runs;
        if let Some(Err(RunFailure::ToolMissing(cause))) = results.first() {
            return Ok(self.not_marked(submission, cause.clone()));
        }
        let attempts: Vec<_> = self.suite.tests.iter().zip(&results).map(attempt).collect();
        let mut mark =
            StudentMark::new(submission.student.clone(), &attempts, &self.suite.readings);
        let shot_number_off_by = shot_numbers::common_offset(&self.suite.tests, &results)
            .filter(|_| mark.passed_with_best_reading < mark.total);
        if shot_number_off_by.is_some() {
            mark.forget_best_reading(self.suite.chosen());
        } else if results.iter().all(Result::is_err) {
            mark.best_reading.clear();
        }
        let called = program.as_ref().map(|(program, calling)| (program, calling));
        let (verdict, mut diagnosis) = self.diagnose(called, &mark, &attempts, &results)?;
        diagnosis.fails_only_where.take_if(|_| shot_number_off_by.is_some());
        let program = submission.path.to_string_lossy().into_owned();
        let reading_differences =
            reading_words::differences(self.suite.readings[mark.best], self.suite.chosen());
        Ok(Judgement {
            mark,
            program,
            verdict,
            diagnosis,
            departure,
            shot_number_off_by,
            reading_differences,
        })
    }

    /// Runs the tests in parallel, after a trial on the two smallest and a middling one. If those all
    /// time out, the rest are skipped, which saves minutes on a program that hangs.
    fn run_source(
        &self,
        source: &Source,
        on_progress: &(impl Fn(usize) + Sync),
    ) -> io::Result<TestRuns> {
        let tests = &self.suite.tests;
        let all_failing = |failure: RunFailure, departure| {
            on_progress(tests.len());
            Ok(TestRuns { results: vec![Err(failure); tests.len()], program: None, departure })
        };
        let program = match self.recipe.prepare(source)? {
            Ok(program) => program,
            Err(failure) => return all_failing(failure, None),
        };
        let mut by_size: Vec<_> = (0..tests.len()).collect();
        by_size.sort_by_key(|&test| tests[test].input.len());
        let (mut tried, mut rest) = (Vec::new(), Vec::new());
        for (place, &test) in by_size.iter().enumerate() {
            if place < 2 || place == tests.len() / 2 { tried.push(test) } else { rest.push(test) }
        }
        let trial_tests = Vec::from_iter(tried.iter().map(|&test| &tests[test]));
        let trial = self.best_trial(&program, source, &trial_tests)?;
        let has_answered = trial.results.iter().any(Result::is_ok);
        let expected = Calling::expected(self.uses_stdio);
        let departure = trial.calling.departure(&expected, has_answered && trial.has_read_keyboard);
        if let Some(how) = departure.clone().filter(|_| self.is_strict) {
            return all_failing(RunFailure::Departs(how), departure);
        }
        on_progress(tried.len());

        let is_given_up = trial.has_only_timeouts();
        let run = |&test: &usize| {
            let result = match is_given_up {
                true => Err(RunFailure::NotRun),
                false => program.answer(&tests[test], &trial.calling, self.time)?,
            };
            on_progress(1);
            Ok((test, result))
        };
        let mut results =
            rest.par_iter().with_max_len(1).map(run).collect::<io::Result<Vec<_>>>()?;
        results.extend(tried.into_iter().zip(trial.results));
        results.sort_by_key(|(test, _)| *test);
        let results = results.into_iter().map(|(_, result)| result).collect();
        Ok(TestRuns { results, program: Some((program, trial.calling)), departure })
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
