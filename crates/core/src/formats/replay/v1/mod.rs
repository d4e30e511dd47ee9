//! The replay file, version 1: a line of JSON, and then lines of orders and checks.

mod header;
mod level;
mod lines;
mod tuning;

use std::fmt;

use serde::{Serialize, de::DeserializeOwned};

use self::header::Header;
pub(super) use self::level::Level;
use super::Lines;
use crate::{
    formats::{Problem, level::limits::Limits},
    game::{self, Replay, Steps},
};

/// A level as one version stores it. The rest of the file is the same in all.
pub(super) trait StoredLevel: Serialize + DeserializeOwned {
    const LIMITS: &Limits;

    /// `None` for a level that needs a later version.
    fn of(level: &crate::level::Level) -> Option<Self>;

    fn into_level(self) -> Result<crate::level::Level, Problem>;
}

pub(super) fn read<L: StoredLevel>(mut file: Lines<'_>) -> Result<Replay, Problem> {
    let Some((span, header)) = file.next() else {
        let end = file.text.len();
        return Err(file.damage(end..end, "it ends before its level does"));
    };
    let header: Header<L> = serde_json::from_str(header).map_err(|error| {
        let (at, said) = (span.start + error.column().saturating_sub(1), error.to_string());
        let cause = said.rsplit_once(" at line ").map_or(said.as_str(), |(cause, _)| cause);
        file.damage(at..at + 1, cause.chars().take(200).collect::<String>())
    })?;
    let mut replay = Replay::new(header.try_into()?);
    while let Some((span, line)) = file.next() {
        lines::read(line, &mut replay).map_err(|cause| file.damage(span, cause))?;
    }
    // An editor may drop the last line end. No part of a line reads as a whole one.
    let whole = replay.orders.len();
    if lines::read(file.rest(), &mut replay).is_err() {
        replay.orders.truncate(whole);
    }
    Ok(replay)
}

pub(super) fn write_header<L: StoredLevel>(header: &game::Header) -> Result<String, fmt::Error> {
    serde_json::to_string(&Header::<L>::of(header).ok_or(fmt::Error)?).map_err(|_| fmt::Error)
}

pub(super) fn write_lines(
    f: &mut fmt::Formatter<'_>,
    replay: &Replay,
    first: usize,
) -> fmt::Result {
    let mut from = first.checked_sub(1).map_or(Steps::ZERO, |before| replay.checks[before].step);
    for &check in &replay.checks[first..] {
        lines::write(f, from, replay.orders_between(from, check.step), check)?;
        from = check.step;
    }
    Ok(())
}

/// What no release can have written could cost any amount of time and memory.
pub(super) fn require(holds: bool, what: &str) -> Result<(), Problem> {
    let cause = format_args!("the replay is damaged: {what} outside the limits");
    if holds { Ok(()) } else { Err(Problem::new(cause)) }
}
