//! The text that `zuma judge` prints: what is wrong with each program, and then the table of marks.
//!
//! A reading is a choice of meanings for the phrases that the contest's rules leave open. A
//! program's best reading is the one under which it passes the most tests.

use std::collections::HashSet;

use zuma_core::text::{counted, printable};
use zuma_tools::judge::{Judgement, Verdict};

use crate::cli::output::aligned_table;

pub(super) fn full_text(judgements: &[Judgement]) -> String {
    // When each student has a folder the files share a name, so the table shows their paths.
    let students = HashSet::<_>::from_iter(judgements.iter().map(|it| &it.mark.student));
    let has_duplicate_names = students.len() < judgements.len();
    let line = |judgement: &Judgement| {
        let mark = &judgement.mark;
        let best =
            format!("{}/{} with {}", mark.passed_with_best_reading, mark.total, mark.best_reading);
        [
            if has_duplicate_names { &judgement.program } else { &mark.student }.clone(),
            if is_other_reading(judgement) { "other reading" } else { judgement.verdict.name() }
                .to_owned(),
            format!("{}/{}", mark.passed, mark.total),
            if mark.passed_with_best_reading > mark.passed { best } else { String::new() },
        ]
    };
    let failed = judgements.iter().filter(|judgement| judgement.verdict != Verdict::Right);
    let table = aligned_table(
        ["STUDENT", "VERDICT", "PASSED", "BETTER READING"],
        judgements.iter().map(line),
    );
    failed.map(details).chain([table]).collect::<Vec<_>>().join("\n")
}

/// Whether a program that failed would pass every test under another reading of the rules.
fn is_other_reading(Judgement { mark, verdict, .. }: &Judgement) -> bool {
    *verdict != Verdict::Right && mark.passed_with_best_reading == mark.total
}

/// The paragraph about one program that failed.
fn details(judgement: &Judgement) -> String {
    let Judgement { mark, program, verdict, diagnosis } = judgement;
    let (program, passed, total) = (printable(program), mark.passed, mark.total);
    let mut lines = Vec::new();
    if is_other_reading(judgement) {
        lines.push(format!("{program}: {passed} of {total}, but right under another reading"));
    } else {
        lines.push(format!("{program}: {}, {passed} of {total}", verdict.name()));
    }
    if mark.passed_with_best_reading > 0 {
        let (best, passed) = (&mark.best_reading, mark.passed_with_best_reading);
        lines.push(format!("  Its best reading is {best}, with {passed} of {total}."));
    }
    lines.extend(diagnosis.fails_only_where.map(|rule| format!("  It fails only where {rule}.")));
    let mut quote = |heading: &str, text: Option<&str>| {
        if let Some(text) = text.filter(|text| !text.is_empty()) {
            lines.push(format!("  {heading}:"));
            lines.extend(text.lines().map(|line| format!("    {}", printable(line))));
        }
    };
    // Only a failing case that is short enough to print comes with a trace.
    let is_short = diagnosis.trace.is_some();
    if is_short {
        let heading = match verdict {
            Verdict::TimedOut => "The smallest test that it fails",
            _ => "The smallest failing case",
        };
        quote(heading, diagnosis.smallest_failure.as_deref());
        quote("The right answer", diagnosis.expected.as_deref());
        let given = diagnosis.given.as_deref();
        quote(
            "The program's answer",
            given.map(|it| if it.trim().is_empty() { "(nothing)" } else { it }),
        );
    } else if diagnosis.smallest_failure.is_some() {
        quote(
            "Its first failure (--json has the smallest, which is long)",
            mark.first_failure.as_deref(),
        );
    }
    quote("It gave no answer", diagnosis.fault.as_deref());
    quote("The end of its standard error", diagnosis.stderr.as_deref());
    quote("The trace", diagnosis.trace.as_deref().filter(|_| *verdict != Verdict::TimedOut));
    lines.join("\n") + "\n"
}

/// The last line, which counts the verdicts.
pub(super) fn summary(judgements: &[Judgement], tests: usize, bad_files: usize) -> String {
    let [right, wrong, crashed, timed_out] =
        [Verdict::Right, Verdict::Wrong, Verdict::Crashed, Verdict::TimedOut].map(|verdict| {
            judgements.iter().filter(|judgement| judgement.verdict == verdict).count()
        });
    let others = judgements.iter().filter(|judgement| is_other_reading(judgement)).count();
    let (programs, tests, wrong) =
        (counted(judgements.len(), "program"), counted(tests, "test"), wrong - others);
    let left_out = if bad_files > 0 {
        format!("; {} left out", counted(bad_files, "bad file"))
    } else {
        String::new()
    };
    format!(
        "{programs} on {tests}: {right} right, {others} right under another reading, {wrong} wrong, \
         {crashed} crashed, {timed_out} timed out{left_out}"
    )
}
