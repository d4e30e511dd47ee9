//! A boss, as a level describes it.

use crate::track::Point;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Boss {
    pub kind: BossKind,
    pub hearts: u8,
    /// One for each body.
    pub routes: Vec<Vec<Point>>,
    /// The seconds between two attacks in the first phase.
    pub rest: u8,
    /// What it does in each phase, by turns.
    pub attacks: [Vec<Attack>; Self::PHASES],
}

impl Boss {
    pub const PHASES: usize = 3;

    pub fn has(&self, attack: Attack) -> bool {
        self.attacks.iter().any(|phase| phase.contains(&attack))
    }
}

/// Its look, how it moves, and what it takes to hurt it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BossKind {
    Spider,
    Scorpion,
    Owl,
    /// Two bodies. A wound heals unless the other gets one too.
    Dragons,
    /// His arms must be hit before his head.
    Octopus,
    /// Only a banked shot hurts her.
    Moth,
}

/// How a boss gets from one point of its route to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    /// To and fro through the points in order, with a halt at each.
    Patrol,
    /// It stays a while, and then flies to any other.
    Flit,
    /// The same, but under the ground, where no shot reaches it.
    Burrow,
}

impl BossKind {
    pub fn gait(self) -> Gait {
        match self {
            Self::Scorpion => Gait::Burrow,
            Self::Owl => Gait::Flit,
            Self::Spider | Self::Dragons | Self::Octopus | Self::Moth => Gait::Patrol,
        }
    }

    pub fn bodies(self) -> usize {
        if self == Self::Dragons { 2 } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Attack {
    /// Webs land where the shooter is, and slow it and its shots.
    Web,
    /// Marked balls turn to stone.
    Stone,
    /// The stretch of chain that shields the boss freezes.
    Frost,
    /// Marked balls get a fuse.
    Fuse,
    /// Clouds cover the chain, and stop one shot each.
    Ink,
}
