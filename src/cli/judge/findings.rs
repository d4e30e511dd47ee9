//! What there is to say about one student's program, for both the terminal and the student's page.
//!
//! A reading is a choice of meanings for the phrases that the contest's rules leave open. A
//! program's best reading is the one under which it passes the most tests.

use zuma_tools::judge::{Judgement, Verdict};

pub(super) enum Finding<'a> {
    Sentence(String),
    /// Lines of a file or of the program's output.
    Quote {
        heading: &'static str,
        text: &'a str,
    },
}

/// Whether a program that failed would pass every test under another reading of the rules.
pub(super) fn is_other_reading(Judgement { mark, verdict, .. }: &Judgement) -> bool {
    *verdict == Verdict::Wrong && mark.passed_with_best_reading == mark.total
}

/// The verdict and the mark, as in "wrong, 31 of 40".
pub(super) fn headline(judgement: &Judgement) -> String {
    let (passed, total) = (judgement.mark.passed, judgement.mark.total);
    match judgement.verdict {
        Verdict::NotMarked => "not marked".to_owned(),
        _ if is_other_reading(judgement) => {
            format!("{passed} of {total}, but right under another reading")
        }
        verdict => format!("{}, {passed} of {total}", verdict.name()),
    }
}

/// What is wrong with the shots' numbers, worded to follow "it".
pub(super) fn shot_number_note(judgement: &Judgement) -> Option<String> {
    let way = if judgement.shot_number_off_by? < 0 { "low" } else { "high" };
    Some(format!("always gives a shot's number one too {way}"))
}

pub(super) fn findings(judgement: &Judgement) -> Vec<Finding<'_>> {
    let Judgement { mark, verdict, diagnosis, departure, .. } = judgement;
    let (best, passed, total) = (&mark.best_reading, mark.passed_with_best_reading, mark.total);
    let mut sentences = Vec::new();
    sentences
        .extend(departure.as_ref().map(|how| format!("It departs from what was asked: it {how}.")));
    if let Some(note) = shot_number_note(judgement) {
        sentences.push(format!("It {note}. The first shot is number 1."));
    } else if passed > mark.passed {
        sentences.push(format!("Its best reading is {best}, with {passed} of {total}."));
        let meanings = judgement.reading_differences.iter();
        sentences.extend(meanings.map(|meaning| format!("In that reading, {meaning}.")));
    }
    sentences.extend(diagnosis.fails_only_where.map(|rule| format!("It fails only where {rule}.")));

    let mut quotes = Vec::new();
    if diagnosis.is_short {
        let heading = match verdict {
            Verdict::TimedOut => "The smallest test that it fails",
            _ => "The smallest failing case",
        };
        let given = diagnosis.given.as_deref();
        let given = given.map(|it| if it.trim().is_empty() { "(nothing)" } else { it });
        quotes.extend([
            (heading, diagnosis.smallest_failure.as_deref()),
            ("The right answer", diagnosis.expected.as_deref()),
            ("The program's answer", given),
        ]);
    } else if diagnosis.smallest_failure.is_some() {
        let heading = "Its first failure (--json has the smallest, which is long)";
        quotes.push((heading, mark.first_failure.as_deref()));
    }
    let fault =
        if diagnosis.smallest_failure.is_some() { "It gave no answer" } else { "The reason" };
    quotes.extend([
        (fault, diagnosis.fault.as_deref()),
        ("The end of its standard error", diagnosis.stderr.as_deref()),
        ("The trace", diagnosis.trace.as_deref()),
    ]);
    let quotes = quotes.into_iter().filter_map(|(heading, text)| {
        Some(Finding::Quote { heading, text: text.filter(|text| !text.is_empty())? })
    });
    sentences.into_iter().map(Finding::Sentence).chain(quotes).collect()
}
