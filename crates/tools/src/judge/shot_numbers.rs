//! Recognises a program that counts its shots from another number, and is right otherwise.

use super::{run::RunResult, suite::Test};

/// With fewer answers than this that name a shot, a common error may be chance.
const MIN_ANSWERS: usize = 2;

/// 1 or -1, if every shot's number in `results` is off by that much under some reading.
pub(super) fn common_offset(tests: &[Test], results: &[RunResult]) -> Option<i64> {
    let runs = tests.iter().zip(results).filter(|(test, _)| !test.is_corner_case());
    let answers = Vec::from_iter(
        runs.filter_map(|(test, result)| Some((test, outcome_and_shot(result.as_ref().ok()?)?))),
    );
    [-1, 1].into_iter().filter(|_| answers.len() >= MIN_ANSWERS).find(|offset| {
        let corrected = answers.iter().map(|(test, (outcome, shot))| {
            test.fits(Some(format!("{outcome}\n{}\n", i64::from(*shot) - offset).as_bytes()))
        });
        let fit_all =
            corrected.reduce(|all, next| all.iter().zip(next).map(|(a, b)| a & b).collect());
        fit_all.is_some_and(|readings| readings.contains(&true))
    })
}

/// The two lines of an answer that says that the game was won or lost.
fn outcome_and_shot(answer: &[u8]) -> Option<(&str, i32)> {
    let mut lines = str::from_utf8(answer).ok()?.lines().map(str::trim_end);
    let outcome = lines.next().filter(|line| matches!(*line, "0" | "-1"))?;
    Some((outcome, lines.next()?.parse().ok()?))
}
