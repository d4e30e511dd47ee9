//! `--check` for a contest file: compares the answer file beside it with the right answer.
//!
//! A *contest file* is one test of the programming contest's turn-based problem: a row of balls and
//! the shots to fire. A *reading* (a `Ruleset`) is one way to interpret the ambiguous phrases in
//! the contest's rules.

use std::path::Path;

use zuma_core::{
    formats::{contest::first_difference, encoding::decode},
    game::{Answer, Contest},
    rules::Ruleset,
    sim::Runner,
};

use crate::storage::{FileError, printable_path, read};

/// Reads and decodes an answer file. The error says why that failed.
pub fn read_given(path: &Path) -> Result<Vec<u8>, String> {
    if !path.is_file() {
        return Err(format!("the answer {} is missing", printable_path(path)));
    }
    let bytes = read::text_file(path, Contest::MAX_BYTES).map_err(|error| error.to_string())?;
    decode(&bytes)
        .map(|text| text.into_owned())
        .map_err(|problem| FileError::new(path, problem).to_string())
}

/// Compares the answer in `file` with the `right` one. The error gives the first difference, and
/// names another reading of the rules if the answer is right under that.
pub fn against(
    file: &Path,
    right: &Answer,
    contest: &Contest,
    chosen: Ruleset,
    runner: &mut Runner,
) -> Result<(), String> {
    let given = read_given(file)?;
    let differs = |answer: &Answer| first_difference(answer.text().as_bytes(), &given);
    let Some(difference) = differs(right) else { return Ok(()) };
    let mut others = chosen.nearest_first().into_iter().skip(1);
    Err(
        match others
            .find(|&readings| differs(&runner.run_with_ruleset(contest, readings)).is_none())
        {
            Some(readings) => format!("{difference}; it would be right with {readings}"),
            None => difference.to_string(),
        },
    )
}
