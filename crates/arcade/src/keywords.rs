//! The kinds of power-up, ball, boss and attack, which observations and events share.
//!
//! These keywords are spelled out apart from the simulation's enums, because programs depend on
//! their names: those must not change, whatever is renamed elsewhere.

use serde::Serialize;
use zuma_core::{level, sim::arcade::BallModifier};

/// A power-up. The last four are weapons, which are loaded into the shooter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Power {
    /// Bursts the balls around it.
    Bomb,
    /// Slows the chains for a while.
    Slow,
    /// Rolls the chains back for a while.
    Reverse,
    /// Bursts every ball of its colour.
    Wipe,
    /// Three piercing shots in a fan.
    Cannon,
    /// A few quick shots, each of which bursts one ball.
    Beam,
    /// A ball that takes the colour that it hits.
    Wild,
    /// A shot that bursts every ball of the colour that it hits.
    Lightning,
}

impl Power {
    pub(crate) fn of(power: level::Power) -> Self {
        match power {
            level::Power::Bomb => Self::Bomb,
            level::Power::Slow => Self::Slow,
            level::Power::Reverse => Self::Reverse,
            level::Power::Wipe => Self::Wipe,
            level::Power::Cannon => Self::Cannon,
            level::Power::Beam => Self::Beam,
            level::Power::Wild => Self::Wild,
            level::Power::Lightning => Self::Lightning,
        }
    }

    pub(crate) fn of_weapon(weapon: level::Weapon) -> Self {
        Self::of(weapon.power())
    }
}

/// What makes a ball differ from a plain one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Coat {
    /// The ball matches nothing.
    Stone,
    /// The ball's first match only cracks the ice.
    Ice,
    /// The ice has cracked, and the next match bursts the ball.
    Cracked,
    /// The chain surges forward unless the ball bursts in time.
    Fuse,
}

impl Coat {
    pub(crate) fn of(modifier: BallModifier) -> Self {
        match modifier {
            BallModifier::Stone => Self::Stone,
            BallModifier::Ice => Self::Ice,
            BallModifier::Cracked => Self::Cracked,
            BallModifier::Fuse(_) => Self::Fuse,
        }
    }
}

/// Which boss a level has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BossKind {
    /// Any hit hurts her.
    Spider,
    /// He can be hit only while he is above the sand.
    Scorpion,
    /// She flies from perch to perch.
    Owl,
    /// Two bodies, which must both be hit within a few seconds.
    Dragons,
    /// His arms must be down before his head can be hurt.
    Octopus,
    /// Only a shot off a mirror hurts it.
    Moth,
}

impl BossKind {
    pub(crate) fn of(kind: level::BossKind) -> Self {
        match kind {
            level::BossKind::Spider => Self::Spider,
            level::BossKind::Scorpion => Self::Scorpion,
            level::BossKind::Owl => Self::Owl,
            level::BossKind::Dragons => Self::Dragons,
            level::BossKind::Octopus => Self::Octopus,
            level::BossKind::Moth => Self::Moth,
        }
    }
}

/// An attack of a boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Attack {
    /// Webs, which slow a shooter that is in one.
    Web,
    /// Turns balls to stone.
    Stone,
    /// Freezes balls.
    Frost,
    /// Gives balls a fuse.
    Fuse,
    /// Clouds, each of which stops a shot.
    Ink,
}

impl Attack {
    pub(crate) fn of(attack: level::Attack) -> Self {
        match attack {
            level::Attack::Web => Self::Web,
            level::Attack::Stone => Self::Stone,
            level::Attack::Frost => Self::Frost,
            level::Attack::Fuse => Self::Fuse,
            level::Attack::Ink => Self::Ink,
        }
    }
}
