//! The text that `zuma judge` prints: what is wrong with each program, and then the table of marks.

use zuma_core::text::{counted, printable};
use zuma_tools::judge::{Judgement, Verdict};

use super::findings::{Finding, findings, headline, is_other_reading, shot_number_note};
use crate::cli::output::aligned_table;

pub(super) fn full_text(judgements: &[Judgement]) -> String {
    let line = |judgement: &Judgement| {
        let mark = &judgement.mark;
        let (verdict, passed) =
            (judgement.verdict.name(), format!("{}/{}", mark.passed, mark.total));
        let (verdict, passed) = match judgement.verdict {
            Verdict::NotMarked => ("not marked", "-".to_owned()),
            _ if is_other_reading(judgement) => ("other reading", passed),
            _ => (verdict, passed),
        };
        let best =
            format!("{}/{} with {}", mark.passed_with_best_reading, mark.total, mark.best_reading);
        let best = if mark.passed_with_best_reading > mark.passed { best } else { String::new() };
        let notes = [judgement.departure.clone(), shot_number_note(judgement)];
        let note = Vec::from_iter(notes.into_iter().flatten()).join("; ");
        [mark.student.clone(), verdict.to_owned(), passed, best, note]
    };
    let failed = judgements.iter().filter(|judgement| judgement.verdict != Verdict::Right);
    let has_notes = judgements.iter().map(line).any(|[.., note]| !note.is_empty());
    let table = aligned_table(
        ["STUDENT", "VERDICT", "PASSED", "BETTER READING", if has_notes { "NOTE" } else { "" }],
        judgements.iter().map(line),
    );
    failed.map(details).chain([table]).collect::<Vec<_>>().join("\n")
}

/// The paragraph about one program that failed.
fn details(judgement: &Judgement) -> String {
    let mut lines = vec![format!("{}: {}", printable(&judgement.program), headline(judgement))];
    for finding in findings(judgement) {
        match finding {
            Finding::Sentence(sentence) => lines.push(format!("  {}", printable(&sentence))),
            Finding::Quote { heading, text } => {
                lines.push(format!("  {heading}:"));
                lines.extend(text.lines().map(|line| format!("    {}", printable(line))));
            }
        }
    }
    lines.join("\n") + "\n"
}

/// The last line, which counts the verdicts.
pub(super) fn summary(judgements: &[Judgement], tests: usize, bad_files: usize) -> String {
    let count = |verdict| judgements.iter().filter(|it| it.verdict == verdict).count();
    let [right, wrong, crashed, timed_out] =
        [Verdict::Right, Verdict::Wrong, Verdict::Crashed, Verdict::TimedOut].map(count);
    let not_marked = match count(Verdict::NotMarked) {
        0 => String::new(),
        students => format!(", {students} not marked"),
    };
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
         {crashed} crashed, {timed_out} timed out{not_marked}{left_out}"
    )
}
