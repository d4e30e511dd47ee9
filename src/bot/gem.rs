//! Going for a gem: shooting it if the way is clear, and otherwise clearing the way.

use super::{stance::Stance, worth::Spot};
use crate::{
    sim::arcade::{Arcade, Gem, Seam, Touched},
    track::Point,
};

/// A chain this far into the danger zone comes first.
const TOO_DANGEROUS: i32 = 30;

pub(super) enum Way {
    Clear(Point, Stance),
    /// The ball that is in the way from the handiest stance.
    Blocked(Seam),
}

impl Way {
    pub fn to_gem(game: &Arcade<'_>) -> Option<Self> {
        let (_, gem) =
            game.simulation.all::<Gem>().next().filter(|_| game.danger() < TOO_DANGEROUS)?;
        let stances = Stance::all_at(game, gem.point);
        match stances.iter().find(|&&stance| hits_target(game, stance)) {
            Some(&stance) => Some(Self::Clear(gem.point, stance)),
            None => stances.first()?.sight(game)?.seam().map(Self::Blocked),
        }
    }

    /// Whether a burst at this spot is likely to open it.
    pub fn is_opened_at(&self, spot: &Spot<'_>) -> bool {
        matches!(*self, Self::Blocked(seam) if (seam.track, seam.ball) == (spot.chain.track, spot.ball().id))
    }
}

pub(super) fn hits_target(game: &Arcade<'_>, stance: Stance) -> bool {
    stance.sight(game).is_some_and(|contact| matches!(contact.touched, Touched::Target(_)))
}
