//! [`Ruleset`]: a meaning for each of the five ambiguous phrases in the contest problem that the
//! rules come from, KöMaL I. 382.
//!
//! It extends [`Readings`], which has three of them, and which is released and so cannot gain a
//! field.
//!
//! In each *time unit* of the problem, the balls roll one cell on, and then a shot lands. A *fatal
//! roll* loses the game before that shot can land.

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
    /// The shot of the time unit in which the game was lost.
    #[default]
    Fired,
    /// The last shot that landed, which is one less after a fatal roll.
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
        Self::default().with_readings(readings)
    }
}

impl Ruleset {
    /// The arcade's rules: three in a row clear, and a ball on the last cell loses the game.
    pub const ARCADE: Self = Self {
        matching: Match::Joined,
        block: Block::Two,
        edge: Edge::LastCell,
        chain: ChainSides::Both,
        lost_at: LostAt::Fired,
    };

    /// All 48 rulesets, the default first.
    pub fn all() -> impl Iterator<Item = Self> {
        let pairs = ChainSides::ALL.map(|chain| LostAt::ALL.map(|lost_at| (chain, lost_at)));
        let with_pair = |(chain, lost_at)| Self { chain, lost_at, ..Self::default() };
        pairs.into_iter().flatten().map(with_pair).flat_map(Self::with_each_readings)
    }

    /// This ruleset's `chain` and `lost_at`, combined with each of the twelve [`Readings`].
    pub fn with_each_readings(self) -> impl Iterator<Item = Self> {
        Readings::all().map(move |readings| self.with_readings(readings))
    }

    /// All 48 rulesets, the most similar first: this one, then the others with the same `chain` and
    /// `lost_at`, and then the rest.
    pub fn nearest_first(self) -> Vec<Self> {
        let mut all: Vec<_> = Self::all().collect();
        all.sort_by_key(|other| {
            let extra_differences =
                u8::from(self.chain != other.chain) + u8::from(self.lost_at != other.lost_at);
            (extra_differences > 0, extra_differences + self.readings().distance(other.readings()))
        });
        all
    }

    /// The three choices that the library offers.
    pub fn readings(self) -> Readings {
        Readings { matching: self.matching, block: self.block, edge: self.edge }
    }

    fn with_readings(self, Readings { matching, block, edge }: Readings) -> Self {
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
