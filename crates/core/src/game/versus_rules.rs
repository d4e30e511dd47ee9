//! [`VersusRules`]: the numbers of a Versus match, and the attacks that its players send each other.
//!
//! The rules are data, in `assets/versus/rules.toml`. A replay stores them, so tuning breaks no recording.

use super::Steps;
use crate::level::keyword_enum;

keyword_enum! {
    /// What an attack does to the chain that it lands on.
    pub enum AttackKind {
        /// Odd balls wedge into the chain. A chain reaction sends them.
        Balls = "balls",
        /// Stones break up pairs. A shot through a gap sends them.
        Stones = "stones",
        /// The chain runs forward. A large burst sends it.
        Surge = "surge",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VersusAttack {
    pub kind: AttackKind,
    /// How many balls, stones or cells of surge it brings.
    pub strength: u8,
}

/// What makes an arcade game one field of a Versus round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VersusTerms {
    pub rules: VersusRules,
    /// An index into the rules' `handicaps`. A higher one helps this field's player more.
    pub handicap: u8,
    /// If set, every attack that this field earns is sent as this kind.
    pub sends: Option<AttackKind>,
}

impl VersusTerms {
    pub(crate) fn handicap(&self) -> &Handicap {
        &self.rules.handicaps[usize::from(self.handicap.min(VersusRules::MAX_HANDICAP))]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VersusRules {
    pub rounds_to_win: Bounded<1, 3>,
    pub handicaps: [Handicap; Self::MAX_HANDICAP as usize + 1],
    pub strength: StrengthRules,
    /// `None` if no ball is ever marked.
    pub target_ball: Option<TargetBallRules>,
    pub delivery: DeliveryRules,
    pub tempo: TempoRules,
}

impl VersusRules {
    pub const MAX_HANDICAP: u8 = 8;
    /// A field that lasts this long is lost, so that a round ends under any rules.
    pub const MAX_ROUND: Steps = Steps::seconds(300);
}

/// Both are percentages of what a player without a handicap gets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handicap {
    pub tempo: Bounded<10, 100>,
    /// The strength of the attacks that arrive.
    pub attacks: Bounded<0, 100>,
}

type Strength = Bounded<0, 30>;

/// How strong an attack each feat earns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StrengthRules {
    /// For the first link of a chain reaction, the second, and so on. Later links earn the last.
    pub links: [Strength; 4],
    /// For each gap that a clearing shot flies through.
    pub gap: Strength,
    /// A burst of this many balls or more is a large one.
    pub large_burst_balls: Bounded<3, 30>,
    pub large_burst: Strength,
    /// For each ball of a large burst beyond `large_burst_balls`.
    pub further_ball: Strength,
}

impl StrengthRules {
    /// `link` is a burst's place in its chain reaction. The first burst, 0, earns nothing.
    pub(crate) fn of_link(&self, link: u32) -> u32 {
        let last = self.links.len() - 1;
        link.checked_sub(1).map_or(0, |index| self.links[last.min(index as usize)].get())
    }

    pub(crate) fn of_gaps(&self, gaps: u32) -> u32 {
        self.gap.get() * gaps
    }

    pub(crate) fn of_burst(&self, balls: u32) -> u32 {
        let further = balls.checked_sub(self.large_burst_balls.get());
        further.map_or(0, |further| self.large_burst.get() + further * self.further_ball.get())
    }
}

/// The target ball is a marked ball of the chain, which sends its attack if it bursts in time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TargetBallRules {
    /// In the order of [`AttackKind::ALL`]. No ball carries a kind whose strength is 0.
    pub strengths: [Strength; AttackKind::ALL.len()],
    /// How long a ball stays marked.
    pub stay_steps: Bounded<60, 3600>,
    /// The time from the end of one mark to the next.
    pub pause_steps: Bounded<30, 3600>,
}

/// How an attack gets from one field to the other's chain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeliveryRules {
    /// The flight across the screen. It is also how far one field may run ahead of the other, which
    /// is what hides a network's delay.
    pub flight_steps: Bounded<30, 120>,
    /// The wait in sight, in which the attack can be cancelled.
    pub wait_steps: Bounded<90, 600>,
    /// The time between two balls or stones of a landed attack.
    pub landing_steps: Bounded<4, 60>,
    /// No attack pushes a ball nearer to the pit than this.
    pub spare_cells: Bounded<1, 30>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TempoRules {
    /// The time between two rises.
    pub rise_steps: Bounded<60, 3600>,
    /// By how much each rise speeds the chains up.
    pub rise_percent: Bounded<0, 100>,
}

/// A whole number from `MIN` to `MAX`. A stranger's rules cannot hold one that the simulation or
/// the network could not cope with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounded<const MIN: u32, const MAX: u32>(u32);

impl<const MIN: u32, const MAX: u32> Bounded<MIN, MAX> {
    pub fn clamped(number: u32) -> Self {
        Self(number.clamp(MIN, MAX))
    }

    pub const fn get(self) -> u32 {
        self.0
    }

    pub const fn steps(self) -> Steps {
        Steps(self.0)
    }
}
