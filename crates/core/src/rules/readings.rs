//! [`Readings`]: the rules come from a contest problem, KöMaL I. 382, whose text is ambiguous. A
//! *reading* is a choice of what its phrases mean. These are the three phrases that the `zuma`
//! library lets its user choose a meaning for. `Ruleset` adds two more.
//!
//! A *missile* is the fired ball, and a *block* is a run of one colour that it can clear.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Which block is "adjacent to the impact position".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Match {
    /// A block that covers the hit cell or touches it on either side
    #[default]
    Adjacent,
    /// A block that covers the hit cell or ends just left of it
    Joined,
    /// Only a block that covers the hit cell
    Hit,
}

impl Match {
    #[doc(hidden)]
    pub const ALL: [Self; 3] = [Self::Adjacent, Self::Joined, Self::Hit];

    #[doc(hidden)]
    pub fn name(self) -> &'static str {
        match self {
            Self::Adjacent => "adjacent",
            Self::Joined => "joined",
            Self::Hit => "hit",
        }
    }
}

/// The fewest balls that make a block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Block {
    /// Two touching balls of one colour
    #[default]
    #[serde(rename = "2")]
    Two,
    /// A single ball
    #[serde(rename = "1")]
    One,
}

impl Block {
    #[doc(hidden)]
    pub const ALL: [Self; 2] = [Self::Two, Self::One];

    #[doc(hidden)]
    pub fn name(self) -> &'static str {
        match self {
            Self::Two => "2",
            Self::One => "1",
        }
    }
}

/// When a ball has "reached the edge".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Edge {
    /// It stands on the last cell
    #[default]
    LastCell,
    /// It is pushed beyond the last cell
    PastEnd,
}

impl Edge {
    #[doc(hidden)]
    pub const ALL: [Self; 2] = [Self::LastCell, Self::PastEnd];

    #[doc(hidden)]
    pub fn name(self) -> &'static str {
        match self {
            Self::LastCell => "last-cell",
            Self::PastEnd => "past-end",
        }
    }
}

/// One choice for each of the three phrases. It displays as the flags that select it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Readings {
    /// Which block a missile clears.
    #[serde(rename = "match")]
    pub matching: Match,
    /// The smallest block.
    pub block: Block,
    /// Where the game is lost.
    pub edge: Edge,
}

impl Readings {
    /// All twelve readings, the default first.
    pub fn all() -> impl Iterator<Item = Self> {
        Match::ALL.into_iter().flat_map(|matching| {
            Block::ALL
                .into_iter()
                .flat_map(move |block| Edge::ALL.map(|edge| Self { matching, block, edge }))
        })
    }

    /// How many of the three choices differ.
    #[doc(hidden)]
    pub fn distance(self, other: Self) -> u8 {
        u8::from(self.matching != other.matching)
            + u8::from(self.block != other.block)
            + u8::from(self.edge != other.edge)
    }
}

impl fmt::Display for Readings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (matching, block, edge) = (self.matching.name(), self.block.name(), self.edge.name());
        write!(f, "--match {matching} --block {block} --edge {edge}")
    }
}
