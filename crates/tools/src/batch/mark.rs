//! A student's mark, under the chosen reading of the rules and under the reading that fits best.
//!
//! A *reading* (a `Ruleset`) is one way to interpret the ambiguous phrases in the contest's rules.
//! Trying them all tells a student who read the rules differently from one who made a mistake.

use serde::Serialize;
use zuma_core::rules::Ruleset;

/// One student's answer to one test.
#[derive(Clone, Default)]
pub struct Attempt {
    /// For each reading, the chosen one first, whether the answer is right under it.
    pub fits: Vec<bool>,
    /// What is wrong with the answer under the chosen reading.
    pub failure: Option<String>,
}

/// One student's result. The fields are the JSON and CSV output, so their names must not change.
#[derive(Debug, Serialize)]
pub struct StudentMark {
    pub student: String,
    pub passed: usize,
    pub total: usize,
    /// The flags of the one reading under which the most answers are right.
    pub best_reading: String,
    pub passed_with_best_reading: usize,
    pub first_failure: Option<String>,
    /// The best reading's index among the readings.
    #[serde(skip)]
    pub best: usize,
    /// For each test, whether it was passed.
    #[serde(skip)]
    pub passes: Vec<bool>,
}

impl StudentMark {
    pub fn new(student: String, attempts: &[Attempt], readings: &[Ruleset]) -> Self {
        let passes = |reading: usize| attempts.iter().filter(|it| it.fits[reading]).count();
        // `readings` has the chosen one first and then the most similar, so a tie goes to the
        // earliest.
        let best = (0..readings.len()).rev().max_by_key(|&reading| passes(reading)).unwrap_or(0);
        Self {
            student,
            passed: passes(0),
            total: attempts.len(),
            best_reading: readings[best].to_string(),
            passed_with_best_reading: passes(best),
            first_failure: attempts.iter().find_map(|attempt| attempt.failure.clone()),
            best,
            passes: attempts.iter().map(|attempt| attempt.fits[0]).collect(),
        }
    }

    /// Takes back the best reading, when something else explains the failures.
    pub fn forget_best_reading(&mut self, chosen: Ruleset) {
        (self.best, self.passed_with_best_reading) = (0, self.passed);
        self.best_reading = chosen.to_string();
    }

    pub fn is_perfect(&self) -> bool {
        self.total > 0 && self.passed == self.total
    }
}
