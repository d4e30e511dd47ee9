//! The replay file: a line with the version, a header of JSON, and then lines of orders and checks.
//! `docs/replay-format.md` describes it.
//!
//! Versions 1 and 2 are played by the simulations of the same numbers, and version 3 names its
//! simulation. `v1`, `v2` and `v3` hold the headers' wire types, which never change once they are
//! released. A new version needs wire types of its own, their conversions in `read_header` and
//! `write_header`, and a line in each of those files' tables.
//!
//! The header says what is played. An order is one input of the player. A check is the score and a
//! checksum of the state after a step, which playback must reproduce. Wire types are the structs
//! that serde reads and writes.

mod contest_limits;
mod contest_text;
mod file_lines;
mod look;
mod order_lines;
mod read_header;
#[cfg(test)]
mod tests;
mod v1;
mod v2;
mod v3;
mod versus;
mod write_header;

use std::fmt;

pub use self::contest_limits::check_contest_size;
pub(super) use self::file_lines::FileLines;
use self::read_header::HEADER_READERS;
use super::{
    Problem, encoding,
    error::{ReplayDamage, ReplayError, VersionError},
};
use crate::game::{Replay, Steps};

/// A replay's first line is this and the version.
const MAGIC: &str = "zuma replay ";

impl Replay {
    /// The size of the largest replay file that is read.
    pub const MAX_BYTES: u64 = 32 << 20;

    /// Whether a file begins as a replay does, whatever its name.
    pub fn has_signature(bytes: &[u8]) -> bool {
        encoding::decode(bytes).is_ok_and(|text| text.starts_with(MAGIC.as_bytes()))
    }

    /// Reads up to the last whole line, so a file that was cut short still plays.
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let text = encoding::text(bytes)?;
        let damage =
            |span, damage| Problem::at(text.as_bytes(), span, ReplayError::Damaged(damage));
        let mut lines = FileLines::new(&text);
        let version = read_version(&text, &mut lines)?;
        let (span, _) =
            lines.next().ok_or_else(|| damage(text.len()..text.len(), ReplayDamage::NoHeader))?;
        let mut replay = HEADER_READERS[version - 1](&text, span)?;
        for (span, line) in &mut lines {
            order_lines::read(line, &mut replay).map_err(|cause| damage(span, cause))?;
        }
        // What follows the last line end is a whole line if a text editor dropped its line end. If
        // it was cut short, it cannot be read, and its orders are dropped.
        if order_lines::read(lines.unfinished_line(), &mut replay).is_err() {
            replay.discard_orders_after(replay.length());
        }
        Ok(replay)
    }

    /// The lines of the checks from the index `first_check` on, to append to a growing file.
    pub fn lines_from(&self, first_check: usize) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let previous_check = self.checks[..first_check].last();
            let mut previous_step = previous_check.map_or(Steps::ZERO, |check| check.step);
            for &check in &self.checks[first_check..] {
                let orders = self.orders_in(previous_step, check.step);
                order_lines::write(f, previous_step, orders, check)?;
                previous_step = check.step;
            }
            Ok(())
        })
    }
}

/// Reads the first line. The version that it returns has an entry in [`HEADER_READERS`].
fn read_version(text: &str, lines: &mut FileLines<'_>) -> Result<usize, Problem> {
    let (newest, (span, line)) = (HEADER_READERS.len(), lines.next().unwrap_or_default());
    match line.strip_prefix(MAGIC).and_then(|version| version.parse().ok()) {
        Some(found) if found > newest => {
            Err(Problem::at(text.as_bytes(), span, VersionError::Newer { found, newest }))
        }
        Some(version @ 1..) => Ok(version),
        _ => Err(Problem::at(text.as_bytes(), span, ReplayError::NotAReplay { newest })),
    }
}

/// Writes the whole file, in the oldest version that can hold the game.
impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (version, header) = write_header::version_and_json(self).ok_or(fmt::Error)?;
        write!(f, "{MAGIC}{version}\n{header}\n{}", self.lines_from(0))
    }
}
