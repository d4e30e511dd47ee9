//! [`Effect`]: what a charm's rule does once its trigger has happened.
//!
//! *The spot* is where the trigger happened. A *dart* flies from the spot to one ball, and bursts
//! it. A *cell* is one ball's length of track.

use super::amount::Amount;
use crate::level::{Power, Weapon};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Bursts the balls within this many balls' widths of the spot, on any track.
    Blast(u8),
    /// Bursts this many balls on each side of the spot, along its track.
    Burn(u8),
    /// Gives this many balls on each side of the spot the trigger's colour.
    Paint(u8),
    /// Bursts every ball of the trigger's colour.
    Wipe,
    /// Fires this many piercing shots in a ring, the first one away from the shooter.
    Shards(u8),
    /// Darts at this many of the balls nearest to the pit.
    Darts(u8),
    /// Darts at this many balls of the trigger's colour, lone ones first.
    Hunt(u8),
    /// Darts at this many lone balls, each of which keeps a match apart.
    Pluck(u8),
    /// Darts at a row of this many balls that hides others from the shooter.
    Cut(u8),
    /// Darts at this many balls that carry a power-up.
    Detonate(u8),
    /// Pushes each chain back by this many cells.
    PushBack(u8),
    /// Stops the chains for this many seconds.
    Stop(u8),
    /// Makes each chain run this many cells forward, but not into the danger zone.
    Surge(u8),
    /// Loads a weapon, as soon as the shooter holds no other.
    Load(Weapon),
    /// Puts this power-up on a random ball.
    Mark(Power),
    /// Puts one of the level's power-ups on a random ball.
    MarkAny,
    /// Adds this many gems to the game's count.
    Gems(u8),
}

impl Effect {
    pub fn is_harmful(self) -> bool {
        matches!(self, Self::Surge(_))
    }

    pub(super) fn amount(self) -> Option<Amount> {
        let (key, value, max) = match self {
            Self::Blast(balls) => ("blast", balls, 8),
            Self::Burn(balls) => ("burn", balls, 8),
            Self::Paint(balls) => ("paint", balls, 8),
            Self::Shards(shots) => ("shards", shots, 12),
            Self::Darts(balls) => ("darts", balls, 12),
            Self::Hunt(balls) => ("hunt", balls, 12),
            Self::Pluck(balls) => ("pluck", balls, 12),
            Self::Cut(balls) => ("cut", balls, 12),
            Self::Detonate(balls) => ("detonate", balls, 12),
            Self::PushBack(cells) => ("push-back", cells, 40),
            Self::Stop(seconds) => ("stop", seconds, 10),
            Self::Surge(cells) => ("surge", cells, 40),
            Self::Gems(gems) => ("gems", gems, 20),
            Self::Wipe | Self::Load(_) | Self::Mark(_) | Self::MarkAny => return None,
        };
        Some(Amount::new(key, value, 1..=max))
    }
}
