//! Finds out what is wrong with a program: the rule that its failing tests share, and the smallest
//! contest file on which it fails.
//!
//! A *contest file* is one test of the programming contest's turn-based problem: a row of balls and
//! the shots to fire. A *reading* (a `Ruleset`) is one way to interpret the ambiguous phrases in
//! the contest's rules. Readings are named by their index in the suite: 0 is the chosen one, and an
//! attempt's `fits` says under which of them its answer is right. A [`Branch`] is one case of the
//! rules that a test can reach.

use std::{collections::BTreeSet, io, time::Instant};

use serde::Serialize;
use zuma_core::{game::Contest, rules::Ruleset, sim::Runner};

use super::{Calling, Judge, Program, RunFailure, RunResult, Test, Verdict, shrink::shrink};
use crate::{
    batch::{Attempt, StudentMark},
    solver::generate::{Branch, branches},
};

/// Shrinking stops after this many times the time limit of one run.
const SHRINK_TIME_FACTOR: u32 = 8;
const MAX_SHRINK_RUNS: usize = 3000;
/// With more cells and shots than this, a case and its trace are too long to read.
const MAX_TRACED_SIZE: usize = 400;

/// What is known about a program's failure. The fields are part of the JSON and CSV output.
#[derive(Default, Serialize)]
pub struct Diagnosis {
    /// The rule that every failing test uses, worded to follow "it fails only where".
    pub fails_only_where: Option<&'static str>,
    /// The text of the smallest contest file that the program fails on.
    pub smallest_failure: Option<String>,
    /// The right answer to that file.
    pub expected: Option<String>,
    /// The program's answer to that file.
    pub given: Option<String>,
    /// Why the program gave no answer.
    pub fault: Option<String>,
    pub exit_code: Option<i32>,
    /// The last lines of the program's standard error.
    pub stderr: Option<String>,
    /// Whether the smallest failure is short enough to read.
    #[serde(skip)]
    pub is_short: bool,
    /// The step-by-step trace of a short failure, if the program gave an answer to compare with it.
    #[serde(skip)]
    pub trace: Option<String>,
}

impl Judge {
    /// Picks the most telling failure, shrinks it, and describes it. `program` is `None` if it
    /// was not run.
    pub(super) fn diagnose(
        &self,
        program: Option<(&Program, &Calling)>,
        mark: &StudentMark,
        attempts: &[Attempt],
        results: &[RunResult],
    ) -> io::Result<(Verdict, Diagnosis)> {
        // A test that fails even under the program's best reading shows a real bug, and not just
        // another reading of the rules, so those tests are preferred.
        let fails_under = |reading: usize| {
            let fails = |&test: &usize| !attempts[test].fits[0] && !attempts[test].fits[reading];
            Some(Vec::from_iter((0..attempts.len()).filter(fails))).filter(|it| !it.is_empty())
        };
        let Some((reading, mut failed)) =
            [mark.best, 0].into_iter().find_map(|reading| Some((reading, fails_under(reading)?)))
        else {
            return Ok((Verdict::Right, Diagnosis::default()));
        };
        let count = |&verdict: &Verdict| {
            failed.iter().filter(|&&it| Verdict::of(&results[it]) == verdict).count()
        };
        let kinds = [Verdict::TimedOut, Verdict::Crashed, Verdict::Wrong];
        let verdict = kinds.into_iter().max_by_key(count).unwrap_or(Verdict::Wrong);

        let tests = &self.suite.tests;
        let fits_other_reading = |test: usize| attempts[test].fits.contains(&true);
        // The best example comes first: it fails in the commonest way, is wrong under every
        // reading, is no corner case, and is short.
        failed.sort_by_key(|&test| {
            let is_other_kind = Verdict::of(&results[test]) != verdict;
            (
                is_other_kind,
                fits_other_reading(test),
                tests[test].is_corner_case(),
                tests[test].input.len(),
            )
        });
        let (test, result) = (&tests[failed[0]], &results[failed[0]]);
        let (Some(program), false) = (program, matches!(result, Err(RunFailure::NotStarted(_))))
        else {
            return Ok((verdict, Diagnosis::of(result)));
        };
        // A smaller case must stay wrong under every reading if this one is, and otherwise under
        // the chosen one and `reading`.
        let wrong_under: Vec<_> = (0..self.suite.readings.len())
            .filter(|&it| !fits_other_reading(failed[0]) || it == 0 || it == reading)
            .collect();
        let shrunk = self.shrunk(program, test, result, &wrong_under)?;
        let (test, result) =
            shrunk.as_ref().map_or((test, result), |(test, result)| (test, result));

        let branches_of = |test: &Test| branches(&test.contest, self.suite.readings[reading]);
        let passed = tests.iter().zip(attempts).filter(|(_, attempt)| attempt.fits[reading]);
        let failures = failed.iter().map(|&test| &tests[test]).chain([test]);
        let rule = common_rule(
            failures.map(branches_of),
            &Vec::from_iter(passed.map(|it| branches_of(it.0))),
        );
        let is_short = test.contest.length as usize + test.contest.shots.len() <= MAX_TRACED_SIZE;
        let diagnosis = Diagnosis {
            fails_only_where: rule.map(Branch::clause),
            smallest_failure: Some(test.input.clone()),
            expected: Some(String::from_utf8_lossy(test.expected()).into_owned()),
            is_short,
            trace: (is_short && result.is_ok())
                .then(|| trace(&test.contest, self.suite.chosen()))
                .flatten(),
            ..Diagnosis::of(result)
        };
        Ok((verdict, diagnosis))
    }

    /// Searches for a smaller case on which the program fails in the same way, and is wrong under
    /// every reading whose index is in `wrong_under`.
    fn shrunk(
        &self,
        (program, calling): (&Program, &Calling),
        test: &Test,
        result: &RunResult,
        wrong_under: &[usize],
    ) -> io::Result<Option<(Test, RunResult)>> {
        // These failures are not shrunk, since each try could take the whole time limit.
        if matches!(
            result,
            Err(RunFailure::TimedOut(_) | RunFailure::NotRun | RunFailure::TooMuchOutput)
        ) {
            return Ok(None);
        }
        let (start, mut runs, mut smallest) = (Instant::now(), 0, Ok(None));
        shrink(test.contest.clone(), self.suite.chosen(), |contest| {
            runs += 1;
            if runs > MAX_SHRINK_RUNS || start.elapsed() > self.time * SHRINK_TIME_FACTOR {
                return None;
            }
            let test = Test::new(String::new(), contest.clone(), &self.suite.readings);
            let new_result = program.answer(&test, calling, self.time);
            let new_result = new_result.map_err(|trouble| smallest = Err(trouble)).ok()?;
            let fails_alike = match (result, &new_result) {
                (Ok(_), Ok(_)) => true,
                (
                    Err(RunFailure::Crashed { status, .. }),
                    Err(RunFailure::Crashed { status: now, .. }),
                ) => status == now,
                (Err(RunFailure::NoAnswer(_)), Err(RunFailure::NoAnswer(_))) => true,
                _ => false,
            };
            let fits = test.fits(new_result.as_deref().ok());
            let still_fails = fails_alike && !wrong_under.iter().any(|&reading| fits[reading]);
            if still_fails {
                smallest = Ok(Some((test, new_result)));
            }
            Some(still_fails)
        });
        smallest
    }
}

impl Diagnosis {
    fn of(result: &RunResult) -> Self {
        const MAX_ANSWER_BYTES: usize = 4096;
        match result {
            Ok(given) => {
                let given = String::from_utf8_lossy(&given[..given.len().min(MAX_ANSWER_BYTES)]);
                Self { given: Some(given.into_owned()), ..Self::default() }
            }
            Err(fault @ RunFailure::Crashed { status, stderr, .. }) => Self {
                fault: Some(fault.to_string()),
                exit_code: status.code(),
                stderr: Some(stderr.clone()),
                ..Self::default()
            },
            Err(fault) => Self { fault: Some(fault.to_string()), ..Self::default() },
        }
    }
}

/// Of the branches that every failure takes, the one that the fewest passed tests take.
fn common_rule(
    failures: impl Iterator<Item = BTreeSet<Branch>>,
    passed: &[BTreeSet<Branch>],
) -> Option<Branch> {
    let common = failures.reduce(|common, next| &common & &next)?;
    let passes = |branch: &Branch| passed.iter().filter(|taken| taken.contains(branch)).count();
    // A tie goes to the later branch, since the outcomes come first and a rule tells more.
    common.into_iter().rev().min_by_key(passes).filter(|branch| passes(branch) < passed.len())
}

fn trace(contest: &Contest, readings: Ruleset) -> Option<String> {
    let mut trace = Vec::new();
    Runner::with_thread_local(|runner| runner.trace(contest, readings, &mut trace)).ok()?;
    String::from_utf8(trace).ok()
}
