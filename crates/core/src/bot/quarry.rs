//! Going for a boss, a cloud or a gem: shooting it if the way is clear, and otherwise clearing the way.

use bevy_ecs::entity::Entity;

use super::{
    stance::{Line, Stance},
    worth::Spot,
};
use crate::sim::arcade::{Arcade, Arm, Body, Cloud, Fight, Gem, Seam, Target, Touched};

/// A chain this far into the danger zone comes first.
const TOO_DANGEROUS: i32 = 30;

pub(super) enum Way {
    Clear(Entity, Line),
    /// The ball that is in the way from the handiest stance.
    Blocked(Seam),
}

impl Way {
    /// To the first quarry that is open, or else to the first of all.
    pub fn find(game: &Arcade<'_>) -> Option<Self> {
        let mut blocked = None;
        for (entity, target) in quarry(game) {
            for line in Line::all_to(game, target.point).filter(|line| !line.stance.is_webbed(game))
            {
                let Some(contact) = line.stance.sight(game) else { continue };
                let counts = would_count(game, entity, contact.is_banked);
                if counts && contact.touched == Touched::Target(entity) {
                    return Some(Self::Clear(entity, line));
                }
                blocked = blocked.or(contact.seam().filter(|_| counts));
            }
        }
        blocked.map(Self::Blocked)
    }

    /// Whether a burst at this spot is likely to open it.
    pub fn is_opened_at(&self, spot: &Spot<'_>) -> bool {
        matches!(*self, Self::Blocked(seam) if (seam.track, seam.ball) == (spot.chain.track, spot.ball().id))
    }
}

/// What is worth a shot now, the most pressing first.
fn quarry<'a>(game: &Arcade<'a>) -> Vec<(Entity, &'a Target)> {
    let simulation = game.simulation;
    let rank = |entity| match () {
        () if simulation.get::<Cloud>(entity).is_some() => Some(1),
        () if game.danger() >= TOO_DANGEROUS || !would_count(game, entity, true) => None,
        () if simulation.get::<Gem>(entity).is_some() => Some(2),
        () => Some(0),
    };
    let mut all = Vec::from_iter(
        simulation
            .all::<Target>()
            .filter(|(entity, target)| !target.is_hidden && rank(*entity).is_some()),
    );
    all.sort_by_key(|&(entity, target)| (rank(entity), <[i32; 2]>::from(target.point)));
    all
}

fn would_count(game: &Arcade<'_>, entity: Entity, is_banked: bool) -> bool {
    let (simulation, now) = (game.simulation, game.simulation.now());
    let Some(fight) = simulation.resource::<Fight>() else { return true };
    match simulation.get::<Body>(entity) {
        Some(body) => fight.can_hurt(body, is_banked, now),
        None => simulation.get::<Arm>(entity).is_none() || !fight.is_shielded(now),
    }
}

pub(super) fn is_hit(game: &Arcade<'_>, entity: Entity, stance: Stance) -> bool {
    stance.sight(game).is_some_and(|contact| {
        contact.touched == Touched::Target(entity) && would_count(game, entity, contact.is_banked)
    })
}
