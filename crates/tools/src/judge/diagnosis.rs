//! What is wrong with a program: the rule that its failures share, and the smallest of them.

use std::{collections::BTreeSet, time::Instant};

use serde::Serialize;
use zuma_core::{game::Contest, rules::Ruleset, sim::Runner};

use super::{Fault, Judge, Program, Reply, Test, Verdict, shrink::shrink};
use crate::{
    batch::{Attempt, Mark},
    solver::generate::{Branch, branches},
};

/// Shrinking stops after this many times the limit of one run, or after so many runs.
const SHRINKING_LIMITS: u32 = 8;
const SHRINKING_RUNS: usize = 3000;
/// With more cells and shots than this, a case and its trace are too long to read.
const LARGEST_SHOWN: usize = 400;

#[derive(Default, Serialize)]
pub struct Diagnosis {
    /// Completes "it fails only where".
    pub fails_only_where: Option<&'static str>,
    /// A contest file.
    pub smallest_failure: Option<String>,
    /// The right answer to that, and the program's.
    pub expected: Option<String>,
    pub given: Option<String>,
    /// Why the program gave none.
    pub fault: Option<String>,
    pub exit_code: Option<i32>,
    /// Its last lines.
    pub stderr: Option<String>,
    /// Of the smallest failure, if it is short enough to read.
    #[serde(skip)]
    pub trace: Option<String>,
}

impl Judge {
    pub(super) fn diagnose(
        &self,
        program: Option<&Program>,
        mark: &Mark,
        attempts: &[Attempt],
        replies: &[Reply],
    ) -> (Verdict, Diagnosis) {
        // A slip that the best reading leaves tells more than a difference of readings does.
        let fails_under = |reading: usize| {
            let fails = |&test: &usize| !attempts[test].fits[0] && !attempts[test].fits[reading];
            Some(Vec::from_iter((0..attempts.len()).filter(fails))).filter(|it| !it.is_empty())
        };
        let Some((reading, mut failed)) =
            [mark.best, 0].into_iter().find_map(|reading| Some((reading, fails_under(reading)?)))
        else {
            return (Verdict::Right, Diagnosis::default());
        };
        let count = |&verdict: &Verdict| {
            failed.iter().filter(|&&it| Verdict::of(&replies[it]) == verdict).count()
        };
        let kinds = [Verdict::TimedOut, Verdict::Crashed, Verdict::Wrong];
        let verdict = kinds.into_iter().max_by_key(count).unwrap_or(Verdict::Wrong);

        let tests = &self.suite.tests;
        let is_excused = |test: usize| attempts[test].fits.contains(&true);
        failed.sort_by_key(|&test| {
            let is_other_kind = Verdict::of(&replies[test]) != verdict;
            (
                is_other_kind,
                is_excused(test),
                is_corner(&tests[test].contest),
                tests[test].input.len(),
            )
        });
        let (test, reply) = (&tests[failed[0]], &replies[failed[0]]);
        let (Some(program), false) = (program, matches!(reply, Err(Fault::NotStarted(_)))) else {
            return (verdict, Diagnosis::of(reply));
        };
        let barred: Vec<_> = (0..self.suite.readings.len())
            .filter(|&it| !is_excused(failed[0]) || it == 0 || it == reading)
            .collect();
        let shrunk = self.shrunk(program, test, reply, &barred);
        let (test, reply) = shrunk.as_ref().map_or((test, reply), |(test, reply)| (test, reply));

        let taken = |test: &Test| branches(&test.contest, self.suite.readings[reading]);
        let passed = tests.iter().zip(attempts).filter(|(_, attempt)| attempt.fits[reading]);
        let failures = failed.iter().map(|&test| &tests[test]).chain([test]);
        let rule = common_rule(failures.map(taken), &Vec::from_iter(passed.map(|it| taken(it.0))));
        let diagnosis = Diagnosis {
            fails_only_where: rule.map(Branch::clause),
            smallest_failure: Some(Contest { title: None, ..test.contest.clone() }.to_string()),
            expected: Some(String::from_utf8_lossy(test.expected()).into_owned()),
            trace: trace(&test.contest, self.suite.chosen()),
            ..Diagnosis::of(reply)
        };
        (verdict, diagnosis)
    }

    /// A smaller case that fails in the same way, and is right under none of the `barred` readings.
    fn shrunk(
        &self,
        program: &Program,
        test: &Test,
        reply: &Reply,
        barred: &[usize],
    ) -> Option<(Test, Reply)> {
        // Each try would cost the whole limit.
        if matches!(reply, Err(Fault::TimedOut(_) | Fault::NotRun | Fault::Flooded)) {
            return None;
        }
        let (start, mut runs, mut smallest) = (Instant::now(), 0, None);
        shrink(test.contest.clone(), self.suite.chosen(), |contest| {
            runs += 1;
            if runs > SHRINKING_RUNS || start.elapsed() > self.time * SHRINKING_LIMITS {
                return None;
            }
            let input = contest.to_string().into_bytes();
            let again = program.run(&input, contest.length, self.time);
            let is_alike = match (reply, &again) {
                (Ok(_), Ok(_)) => true,
                (Err(Fault::Crashed { status, .. }), Err(Fault::Crashed { status: now, .. })) => {
                    status == now
                }
                (Err(Fault::NoAnswer(_)), Err(Fault::NoAnswer(_))) => true,
                _ => false,
            };
            let test = Test::new(String::new(), contest.clone(), input, &self.suite.readings);
            let fits = test.fits(again.as_deref().ok());
            let still_fails = is_alike && !barred.iter().any(|&reading| fits[reading]);
            if still_fails {
                smallest = Some((test, again));
            }
            Some(still_fails)
        });
        smallest
    }
}

impl Diagnosis {
    fn of(reply: &Reply) -> Self {
        const LONGEST_ANSWER: usize = 4096;
        match reply {
            Ok(given) => {
                let given = String::from_utf8_lossy(&given[..given.len().min(LONGEST_ANSWER)]);
                Self { given: Some(given.into_owned()), ..Self::default() }
            }
            Err(fault @ Fault::Crashed { status, stderr, .. }) => Self {
                fault: Some(fault.to_string()),
                exit_code: status.code(),
                stderr: Some(stderr.clone()),
                ..Self::default()
            },
            Err(fault) => Self { fault: Some(fault.to_string()), ..Self::default() },
        }
    }
}

fn is_corner(contest: &Contest) -> bool {
    contest.balls.is_empty()
        || contest.shots.is_empty()
        || contest.balls.len() == contest.length as usize
}

/// Of the branches that every failure takes, the one that the fewest passed tests take.
fn common_rule(
    failures: impl Iterator<Item = BTreeSet<Branch>>,
    passed: &[BTreeSet<Branch>],
) -> Option<Branch> {
    let common = failures.reduce(|common, taken| &common & &taken)?;
    let passes = |branch: &Branch| passed.iter().filter(|taken| taken.contains(branch)).count();
    // Of equals the later, which is a rule rather than an outcome.
    common.into_iter().rev().min_by_key(passes).filter(|branch| passes(branch) < passed.len())
}

fn trace(contest: &Contest, readings: Ruleset) -> Option<String> {
    if contest.length as usize + contest.shots.len() > LARGEST_SHOWN {
        return None;
    }
    let mut trace = Vec::new();
    Runner::of_thread(|runner| runner.trace(contest, readings, &mut trace)).ok()?;
    String::from_utf8(trace).ok()
}
