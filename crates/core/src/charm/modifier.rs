//! [`Modifier`]: a change that a charm makes to a whole game.

use super::amount::Amount;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Modifier {
    /// Changes the chains' speed by this percentage.
    Tempo(i16),
    /// Changes the chains' speed by this percentage while any of them has a gap.
    TempoWithGap(i16),
    /// Changes the shots' speed by this percentage.
    ShotSpeed(i16),
    /// Changes how often a power-up appears, by this percentage.
    PowerRate(i16),
    /// Changes how soon a gem follows the previous one, by this percentage.
    GemRate(i16),
    /// Adds to the number of colours.
    Colours(i8),
    /// Adds to the percent chance that a ball has its neighbour's colour.
    Repeat(i8),
    /// Adds to the percentage of the balls that are stones.
    Stone(u8),
    /// Adds to the percentage of the balls that are frozen.
    Frost(u8),
    /// Adds to the percentage of the balls that have a fuse.
    Fuse(u8),
    /// The level brings no power-ups.
    NoPowers,
    /// The shooter's balls cannot be swapped.
    NoSwap,
    /// The shooter holds three balls, and a swap brings each in turn.
    ThirdBall,
    /// A shot bursts with one ball of its colour.
    PairsBurst,
    /// Two balls of one colour burst when a gap closes between them.
    PairsLink,
    /// Every gap closes, whatever the colours at its ends.
    GapsClose,
    /// The field's edges are mirrors.
    EdgesBank,
    /// A ball that has flown through a gap is wild.
    WildThroughGap,
    /// A ball that has bounced off a mirror is wild.
    WildOffMirror,
    /// Triggers that wait for a colour count a wild ball's burst, whatever colour it had.
    WildIsEveryColour,
}

impl Modifier {
    pub(super) fn amount(self) -> Option<Amount> {
        Some(match self {
            Self::Tempo(percent) => Amount::new("tempo", percent, -80..=200),
            Self::TempoWithGap(percent) => Amount::new("tempo-with-gap", percent, -80..=200),
            Self::ShotSpeed(percent) => Amount::new("shot-speed", percent, -60..=150),
            Self::PowerRate(percent) => Amount::new("power-rate", percent, -90..=400),
            Self::GemRate(percent) => Amount::new("gem-rate", percent, -90..=400),
            Self::Colours(count) => Amount::new("colours", count, -3..=3),
            Self::Repeat(percent) => Amount::new("repeat", percent, -50..=50),
            Self::Stone(percent) => Amount::new("stone", percent, 1..=30),
            Self::Frost(percent) => Amount::new("frost", percent, 1..=30),
            Self::Fuse(percent) => Amount::new("fuse", percent, 1..=30),
            _ => return None,
        })
    }
}
