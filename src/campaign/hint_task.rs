//! What the hints of the Adventure's levels ask the player to do. A hint stays until that is done.

use serde::Deserialize;
use zuma_core::{
    game::{GameMode, LevelId},
    sim::{
        Bonus, BurstCause, SimEvent,
        arcade::{ArcadeState, Gates, Pads},
    },
};

use super::list::CAMPAIGN;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum HintTask {
    Clear,
    Swap,
    ChainReaction,
    ShootGem,
    ShootThroughGap,
    UsePower,
    FireWeapon,
    CloseGates,
    CrumbleStone,
    Hop,
    CrackIce,
    BurstFuse,
    BankShot,
}

impl HintTask {
    pub fn is_done_by(self, event: &SimEvent) -> bool {
        let done = match event {
            SimEvent::Burst(burst) => match burst.cause {
                BurstCause::Shot { .. } => Self::Clear,
                BurstCause::Link | BurstCause::GapClosed => Self::ChainReaction,
                BurstCause::Crumble => Self::CrumbleStone,
                BurstCause::Power => return false,
            },
            SimEvent::Swapped => Self::Swap,
            SimEvent::Bonus { kind: Bonus::Gem, .. } => Self::ShootGem,
            SimEvent::Bonus { kind: Bonus::Gap(_), .. } => Self::ShootThroughGap,
            SimEvent::Bonus { kind: Bonus::Fuse, .. } => Self::BurstFuse,
            SimEvent::Bonus { kind: Bonus::Bank, .. } => Self::BankShot,
            SimEvent::PowerUsed { .. } => Self::UsePower,
            SimEvent::WeaponFired(_) => Self::FireWeapon,
            SimEvent::GatesClosed => Self::CloseGates,
            SimEvent::HopBegan(_) => Self::Hop,
            SimEvent::IceCracked(_) => Self::CrackIce,
            _ => return false,
        };
        self == done
    }

    /// Whether a game's state shows that the task was done earlier, as before a Continue. `None` for
    /// a task that leaves no trace.
    pub fn was_done_in(self, game: &ArcadeState) -> Option<bool> {
        Some(match self {
            Self::Clear => game.score.clearing_shots > 0,
            Self::Swap => game.shooter.swaps > 0,
            Self::ChainReaction => game.score.links > 0,
            Self::ShootGem => game.score.gems > 0,
            Self::ShootThroughGap => game.score.gaps > 0,
            Self::BurstFuse => game.score.fuses > 0,
            Self::BankShot => game.score.banks > 0,
            Self::CloseGates => game.simulation.resource::<Gates>()?.closed_at.is_some(),
            Self::Hop => game.simulation.resource::<Pads>()?.last_hop.is_some(),
            Self::UsePower | Self::FireWeapon | Self::CrumbleStone | Self::CrackIce => return None,
        })
    }
}

/// The task of each of a level's hints. It is empty if the hints only explain.
pub(crate) fn hint_tasks(id: LevelId) -> &'static [HintTask] {
    CAMPAIGN.hint_tasks.get(&GameMode::Level(id).number()).map_or(&[], Vec::as_slice)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::{level_at, level_ids};

    #[test]
    fn every_list_of_tasks_belongs_to_a_level_with_as_many_hints() {
        let listed = Vec::from_iter(level_ids().filter(|&id| !hint_tasks(id).is_empty()));
        assert_eq!(listed.len(), CAMPAIGN.hint_tasks.len());
        for id in listed {
            assert_eq!(hint_tasks(id).len(), level_at(id).hints.len(), "{id:?}");
        }
    }
}
