//! [`SimVersion`]: which release's simulation plays a game.

/// The version of the simulation. A change that would play a replay's stored inputs differently
/// needs a new variant. A game keeps the version that it began with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SimVersion {
    V1,
    /// Adds the features of version 2 levels, and the rule options `--chain` and `--lost-at`.
    V2,
    /// Rebuilds the boss fights, changes the chain's pace, and adds charms.
    V3,
}

impl SimVersion {
    pub const NEWEST: Self = Self::V3;

    /// What level files and replays call this version.
    pub const fn number(self) -> u8 {
        match self {
            Self::V1 => 1,
            Self::V2 => 2,
            Self::V3 => 3,
        }
    }

    pub(crate) const fn has_charms(self) -> bool {
        !matches!(self, Self::V1 | Self::V2)
    }

    pub fn from_number(number: u8) -> Option<Self> {
        [Self::V1, Self::V2, Self::V3].into_iter().find(|version| version.number() == number)
    }
}
