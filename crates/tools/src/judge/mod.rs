//! Running solutions of the contest's problem, marking them, and finding out what is wrong with them.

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

pub use self::{diagnosis::Diagnosis, program::Recipe, suite::Suite, template::Template};
use self::{
    program::Program,
    run::{Fault, Reply},
    suite::Test,
};
use crate::batch::{Attempt, Mark};

pub struct Judge {
    pub suite: Suite,
    pub recipe: Recipe,
    /// For one run.
    pub time: Duration,
}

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

    /// Of a run that failed its test.
    fn of(reply: &Reply) -> Self {
        match reply {
            Err(Fault::Crashed { .. } | Fault::NotStarted(_)) => Self::Crashed,
            Err(Fault::TimedOut(_) | Fault::NotRun) => Self::TimedOut,
            Ok(_) | Err(Fault::NoAnswer(_) | Fault::Flooded) => Self::Wrong,
        }
    }
}

/// One program's result. Its fields are the JSON and CSV output, so they are promised.
#[derive(Serialize)]
pub struct Judgement {
    #[serde(flatten)]
    pub mark: Mark,
    pub program: String,
    pub verdict: Verdict,
    #[serde(flatten)]
    pub diagnosis: Diagnosis,
}

impl Judge {
    /// `done` is called once for each test, and once more at the end, from any thread.
    pub fn judge(&self, source: &Path, done: &(impl Fn() + Sync)) -> Judgement {
        let program = self.recipe.prepare(source);
        let replies = match &program {
            Ok(program) => self.run_tests(program, done),
            Err(fault) => {
                self.suite.tests.iter().map(|_| Err(fault.clone())).inspect(|_| done()).collect()
            }
        };
        let attempts: Vec<_> = self.suite.tests.iter().zip(&replies).map(attempt).collect();
        let student = source.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let mark = Mark::new(student, &attempts, &self.suite.readings);
        let (verdict, diagnosis) = self.diagnose(program.as_ref().ok(), &mark, &attempts, &replies);
        done();
        Judgement { mark, program: source.to_string_lossy().into_owned(), verdict, diagnosis }
    }

    /// A program that runs out of time on the two smallest tests and a middling one is not run on.
    fn run_tests(&self, program: &Program, done: &(impl Fn() + Sync)) -> Vec<Reply> {
        let tests = &self.suite.tests;
        let mut by_size: Vec<_> = (0..tests.len()).collect();
        by_size.sort_by_key(|&test| tests[test].input.len());
        let (mut probes, mut rest) = (Vec::new(), Vec::new());
        for (place, &test) in by_size.iter().enumerate() {
            if place < 2 || place == tests.len() / 2 { probes.push(test) } else { rest.push(test) }
        }
        let run = |&test: &usize| {
            let reply = program.run(&tests[test].input, tests[test].contest.length, self.time);
            done();
            (test, reply)
        };
        let mut replies: Vec<_> = probes.par_iter().map(run).collect();
        if replies.iter().all(|(_, reply)| matches!(reply, Err(Fault::TimedOut(_)))) {
            replies.extend(rest.iter().map(|&test| (test, Err(Fault::NotRun))).inspect(|_| done()));
        } else {
            replies.par_extend(rest.par_iter().with_max_len(1).map(run));
        }
        replies.sort_by_key(|(test, _)| *test);
        replies.into_iter().map(|(_, reply)| reply).collect()
    }
}

fn attempt((test, reply): (&Test, &Reply)) -> Attempt {
    let failure = match reply {
        Ok(given) => first_difference(test.expected(), given).map(|found| found.to_string()),
        Err(fault) => Some(fault.to_string()),
    };
    Attempt {
        fits: test.fits(reply.as_deref().ok()),
        failure: failure.map(|failure| format!("{}: {failure}", test.name)),
    }
}
