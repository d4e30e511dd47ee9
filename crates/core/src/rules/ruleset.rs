//! The library's three readings together with two more, for [`Readings`] can gain no field.

use std::fmt;

use super::{Block, Edge, Match, Readings};

/// What "altogether at least 3 on the two sides" of a gap asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ChainSides {
    /// The colour must be on both sides.
    #[default]
    Both,
    /// A row of three on one side vanishes too.
    Either,
}

impl ChainSides {
    pub const ALL: [Self; 2] = [Self::Both, Self::Either];

    pub fn name(self) -> &'static str {
        match self {
            Self::Both => "both",
            Self::Either => "either",
        }
    }
}

/// Which shot's number a lost game's answer gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LostAt {
    /// The time unit's own.
    #[default]
    Fired,
    /// The last that landed, which is one less after a fatal roll.
    Landed,
}

impl LostAt {
    pub const ALL: [Self; 2] = [Self::Fired, Self::Landed];

    pub fn name(self) -> &'static str {
        match self {
            Self::Fired => "fired",
            Self::Landed => "landed",
        }
    }
}

/// One choice for each of the five phrases. It displays as the flags that select it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ruleset {
    pub matching: Match,
    pub block: Block,
    pub edge: Edge,
    pub chain: ChainSides,
    pub lost_at: LostAt,
}

impl From<Readings> for Ruleset {
    fn from(readings: Readings) -> Self {
        Self::default().with(readings)
    }
}

impl Ruleset {
    /// Three in a row, and the pit on the last cell.
    pub const ARCADE: Self = Self {
        matching: Match::Joined,
        block: Block::Two,
        edge: Edge::LastCell,
        chain: ChainSides::Both,
        lost_at: LostAt::Fired,
    };

    /// All 48, the default first.
    pub fn all() -> impl Iterator<Item = Self> {
        let pairs = ChainSides::ALL.map(|chain| LostAt::ALL.map(|lost_at| (chain, lost_at)));
        let twelve = |(chain, lost_at)| Self { chain, lost_at, ..Self::default() }.twelve();
        pairs.into_iter().flatten().flat_map(twelve)
    }

    /// Those with the same `chain` and `lost_at`.
    pub fn twelve(self) -> impl Iterator<Item = Self> {
        Readings::all().map(move |readings| self.with(readings))
    }

    /// All 48, those most like this one first, which begins with itself and its twelve.
    pub fn nearest_first(self) -> Vec<Self> {
        let mut all: Vec<_> = Self::all().collect();
        all.sort_by_key(|other| {
            let rarer =
                u8::from(self.chain != other.chain) + u8::from(self.lost_at != other.lost_at);
            (rarer > 0, rarer + self.readings().distance(other.readings()))
        });
        all
    }

    pub fn readings(self) -> Readings {
        Readings { matching: self.matching, block: self.block, edge: self.edge }
    }

    fn with(self, Readings { matching, block, edge }: Readings) -> Self {
        Self { matching, block, edge, ..self }
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.readings().fmt(f)?;
        if self.chain != ChainSides::default() {
            write!(f, " --chain {}", self.chain.name())?;
        }
        if self.lost_at != LostAt::default() {
            write!(f, " --lost-at {}", self.lost_at.name())?;
        }
        Ok(())
    }
}
