//! What the hints of the Adventure's levels ask the player to do. A hint stays until that is done.

use serde::Deserialize;
use zuma_core::{
    game::{GameMode, LevelId},
    sim::{Bonus, BurstCause, SimEvent},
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
