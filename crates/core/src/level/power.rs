//! Power-ups, and the weapons that some of them load into the shooter.

use super::keyword::keyword_enum;
use crate::sim_version::SimVersion;

keyword_enum! {
    /// What a ball that carries a power-up does when it bursts. The last four load a [`Weapon`].
    ///
    /// The editor writes a level's powers in this order, and the order is part of the level's
    /// content hash, so a new power goes at the end.
    pub enum Power {
        /// Bursts the balls around it, on any track.
        Bomb = "bomb",
        /// Slows the chains for a while.
        Slow = "slow",
        /// Rolls the chains back for a while.
        Reverse = "reverse",
        /// Bursts every ball of its colour.
        Wipe = "wipe",
        Cannon = "cannon",
        Beam = "beam",
        Wild = "wild",
        Lightning = "lightning",
    }
}

impl Power {
    /// The powers of a level that has no `powers` key.
    pub(super) fn defaults(version: SimVersion) -> Vec<Self> {
        let mut powers = vec![Self::Bomb, Self::Slow, Self::Reverse, Self::Wipe];
        if version != SimVersion::V1 {
            powers.extend([Self::Cannon, Self::Beam, Self::Wild, Self::Lightning]);
        }
        powers
    }

    /// The weapon that this power loads. `None` for a power that goes off by itself.
    pub fn weapon(self) -> Option<Weapon> {
        Weapon::ALL.into_iter().find(|weapon| weapon.power() == self)
    }
}

keyword_enum! {
    /// A power-up that the player aims.
    pub enum Weapon {
        /// Three piercing shots in a fan.
        Cannon = "cannon",
        /// A few quick shots, each of which removes one ball.
        Beam = "beam",
        /// A ball that takes the colour of the ball that it hits.
        Wild = "wild",
        /// A shot that bursts every ball of the colour that it hits.
        Lightning = "lightning",
    }
}

impl Weapon {
    pub fn power(self) -> Power {
        match self {
            Self::Cannon => Power::Cannon,
            Self::Beam => Power::Beam,
            Self::Wild => Power::Wild,
            Self::Lightning => Power::Lightning,
        }
    }
}
