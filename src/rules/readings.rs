//! The three phrases of the problem's statement that can be read in several ways.

use std::fmt;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

/// Which block is "adjacent to the impact position".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, ValueEnum, Serialize, Deserialize)]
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

/// The fewest balls that make a block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, ValueEnum, Serialize, Deserialize)]
pub enum Block {
    /// Two touching balls of one colour
    #[default]
    #[value(name = "2")]
    #[serde(rename = "2")]
    Two,
    /// A single ball
    #[value(name = "1")]
    #[serde(rename = "1")]
    One,
}

/// When a ball has "reached the edge".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Edge {
    /// It stands on the last cell
    #[default]
    LastCell,
    /// It is pushed beyond the last cell
    PastEnd,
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
    /// Three in a row, and the pit on the last cell.
    pub(crate) const ARCADE: Self =
        Self { matching: Match::Joined, block: Block::Two, edge: Edge::LastCell };

    /// All twelve readings, the default first.
    pub fn all() -> impl Iterator<Item = Self> {
        Match::value_variants().iter().flat_map(|&matching| {
            Block::value_variants().iter().flat_map(move |&block| {
                Edge::value_variants().iter().map(move |&edge| Self { matching, block, edge })
            })
        })
    }

    /// How many of the three choices differ.
    pub(crate) fn distance(self, other: Self) -> u8 {
        u8::from(self.matching != other.matching)
            + u8::from(self.block != other.block)
            + u8::from(self.edge != other.edge)
    }
}

impl fmt::Display for Readings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn name(choice: impl ValueEnum) -> String {
            choice.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
        }
        let (matching, block, edge) = (name(self.matching), name(self.block), name(self.edge));
        write!(f, "--match {matching} --block {block} --edge {edge}")
    }
}
