//! The replay file. Its version is that of the simulation that plays it.

#[cfg(test)]
mod tests;
mod v1;
mod v2;

use std::{fmt, ops::Range};

use super::{Problem, encoding, versioned};
use crate::{
    game::{Contest, Replay, SimVersion},
    text::thousands,
};

const MAGIC: &str = "zuma replay ";
/// Version 1 first.
const READERS: &[fn(Lines<'_>) -> Result<Replay, Problem>] =
    &[v1::read::<v1::Level>, v1::read::<v2::Level>];

impl Replay {
    pub const MAX_BYTES: u64 = 32 << 20;

    pub fn starts_like_one(bytes: &[u8]) -> bool {
        encoding::decode(bytes).is_ok_and(|text| text.starts_with(MAGIC.as_bytes()))
    }

    /// Reads up to the last whole line, so a file that was cut short still plays.
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let text = encoding::text(bytes)?;
        let mut lines = Lines { text: &text, next: 0 };
        let (span, first) = lines.next().unwrap_or_default();
        let cause = match first.strip_prefix(MAGIC).and_then(|version| version.parse().ok()) {
            Some(version) if version > READERS.len() => versioned::newer(version, READERS.len()),
            Some(version @ 1..) => return READERS[version - 1](lines),
            _ => format!("this is not a replay: one begins with `{MAGIC}{}`", READERS.len()),
        };
        Err(Problem::at(text.as_bytes(), span, cause))
    }

    /// The lines of the checks from `first` on, which a growing file appends.
    pub fn lines_from(&self, first: usize) -> impl fmt::Display {
        fmt::from_fn(move |f| v1::write_lines(f, self, first))
    }
}

/// A game is written in the version that it began with.
impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.header.game.version() {
            SimVersion::V1 => {
                writeln!(f, "{MAGIC}1\n{}", v1::write_header::<v1::Level>(&self.header)?)?
            }
            SimVersion::V2 => {
                writeln!(f, "{MAGIC}2\n{}", v1::write_header::<v2::Level>(&self.header)?)?
            }
        }
        self.lines_from(0).fmt(f)
    }
}

/// Refuses a contest that is too large to be played in the window, or stored in a replay.
pub fn check_contest(contest: &Contest) -> Result<(), Problem> {
    let limits =
        [(contest.length, "cells", 10_000), (contest.shots.len() as u32, "shots", 100_000)];
    match limits.into_iter().find(|(count, _, limit)| count > limit) {
        None => Ok(()),
        Some((count, what, limit)) => Err(Problem::new(format!(
            "it has {} {what}, and the window shows at most {}; `zuma FILE` runs it headless",
            thousands(count),
            thousands(limit),
        ))),
    }
}

/// A file's whole lines that are not blank, each with its place.
struct Lines<'a> {
    text: &'a str,
    next: usize,
}

impl Lines<'_> {
    /// What follows the last line end that was read.
    fn rest(&self) -> &str {
        &self.text[self.next..]
    }

    fn damage(&self, span: Range<usize>, cause: impl fmt::Display) -> Problem {
        Problem::at(self.text.as_bytes(), span, format_args!("the replay is damaged: {cause}"))
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (Range<usize>, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (start, (line, _)) = (self.next, self.text[self.next..].split_once('\n')?);
            self.next += line.len() + 1;
            let line = line.trim_end();
            if !line.is_empty() {
                return Some((start..start + line.len(), line));
            }
        }
    }
}
