//! What the hints of the Adventure's levels ask the player to do. A hint stays until that is done.

use serde::Deserialize;
use zuma_core::sim::{
    Bonus, BurstCause, SimEvent,
    arcade::{ArcadeState, Gates, Pads},
};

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
                BurstCause::Power | BurstCause::Charm => return false,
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
