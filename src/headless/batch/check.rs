//! Holding a given answer file to the right answer.

use std::path::{Path, PathBuf};

use crate::{
    formats::{contest::first_difference, encoding::decode},
    game::{Answer, Contest},
    headless::Runner,
    rules::Readings,
    storage::{FileError, read, shown},
};

/// `NAME.out` for `NAME.in`, or `NAME.OUT` where that is what there is.
pub(super) fn answer_file(input: &Path) -> PathBuf {
    let (lower, upper) = (input.with_extension("out"), input.with_extension("OUT"));
    if !lower.exists() && upper.exists() { upper } else { lower }
}

/// An answer file's decoded text, or why there is none.
pub(super) fn read_given(path: &Path) -> Result<Vec<u8>, String> {
    if !path.is_file() {
        return Err(format!("the answer {} is missing", shown(path)));
    }
    let bytes = read::bytes(path, Contest::MAX_BYTES).map_err(|error| error.to_string())?;
    decode(&bytes)
        .map(|text| text.into_owned())
        .map_err(|problem| FileError::new(path, problem).to_string())
}

/// Every reading, those most like `chosen` first.
pub(super) fn readings_near(chosen: Readings) -> Vec<Readings> {
    let mut all: Vec<_> = Readings::all().collect();
    all.sort_by_key(|readings| readings.distance(chosen));
    all
}

pub(super) fn against(
    file: &Path,
    right: &Answer,
    contest: &Contest,
    chosen: Readings,
    runner: &mut Runner,
) -> Result<(), String> {
    let given = read_given(file)?;
    let differs = |answer: &Answer| first_difference(answer.text().as_bytes(), &given);
    let Some(difference) = differs(right) else { return Ok(()) };
    let mut others = readings_near(chosen).into_iter().skip(1);
    Err(match others.find(|&readings| differs(&runner.run(contest, readings)).is_none()) {
        Some(readings) => format!("{difference}; it would be right with {readings}"),
        None => difference.to_string(),
    })
}
