//! The contest file of KöMaL problem I. 382: a board and the shots fired at it. `docs/rules.md`
//! describes the format.

mod answer;
mod lines;
mod read;
#[cfg(test)]
mod tests;

use std::fmt;

pub use self::answer::first_difference;
use super::Problem;
use crate::game::Contest;

// `Contest` is part of the stable library. Its hidden items are for Zuma's own crates.
impl Contest {
    #[doc(hidden)]
    pub const MAX_SHOTS: u32 = 10_000_000;
    #[doc(hidden)]
    pub const MAX_BYTES: u64 = 256 << 20;

    /// Reads a contest file in any of the forms that people save it in.
    ///
    /// # Errors
    /// The first fault in the file, with its place.
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        read::parse_contest(&super::encoding::decode(bytes)?)
    }

    /// Whether the first bytes of a file have a contest file's header where it belongs.
    #[doc(hidden)]
    pub fn starts_like_one(bytes: &[u8]) -> bool {
        super::encoding::decode(bytes).is_ok_and(|text| read::has_header(&text))
    }
}

impl fmt::Display for Contest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(title) = &self.title {
            writeln!(f, "{title}")?;
        }
        writeln!(f, "{} {} {}", self.length, self.balls.len(), self.shots.len())?;
        writeln!(f, "{}", self.balls.iter().map(|colour| colour.letter()).collect::<String>())?;
        self.shots.iter().try_for_each(|shot| writeln!(f, "{} {}", shot.colour, shot.cell))
    }
}
