//! [`ArcadeConfig`]: the level and all the numbers that an arcade game is played by.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use crate::{
    charm::Charm,
    game::{SimVersion, VersusTerms},
    level::{Level, Tuning, Weapon},
    rules::MatchSize,
    sim::physics::Physics,
    track::{BALL_DIAMETER, Length},
};

/// What does not change during a game. Each game owns one, built from its `Setup`, and both its
/// mechanics and their numbers follow from that one. So a game with other rules is a game whose
/// config was built differently.
#[derive(Resource, Clone)]
pub struct ArcadeConfig {
    /// The setup's level, as its charms have changed it. They change the next two as well.
    pub level: Arc<Level>,
    /// The numbers that a replay stores.
    pub tuning: Tuning,
    /// The numbers that follow from the simulation's version.
    pub physics: Physics,
    pub rules: ArcadeRules,
    pub charms: Arc<[Charm]>,
    /// Set for a field of a Versus round.
    pub versus: Option<Arc<VersusTerms>>,
}

/// The rules that are the same in every game, unless a charm changes them.
#[derive(Clone, Copy)]
pub struct ArcadeRules {
    /// How many balls burst when a shot joins them, the shot included.
    pub shot_match: MatchSize,
    /// How many balls burst when a gap closes between them.
    pub gap_match: MatchSize,
    pub closes_every_gap: bool,
    pub can_swap: bool,
    pub has_third_ball: bool,
    pub is_wild_through_gap: bool,
    pub is_wild_off_mirror: bool,
}

impl ArcadeRules {
    const USUAL: Self = Self {
        shot_match: MatchSize::Three,
        gap_match: MatchSize::Three,
        closes_every_gap: false,
        can_swap: true,
        has_third_ball: false,
        is_wild_through_gap: false,
        is_wild_off_mirror: false,
    };

    /// Whether a plain ball becomes a wild one on such a flight.
    pub fn turns_wild(self, is_through_gap: bool, is_banked: bool) -> bool {
        (is_through_gap && self.is_wild_through_gap) || (is_banked && self.is_wild_off_mirror)
    }
}

impl ArcadeConfig {
    pub(in crate::sim) fn new(level: Arc<Level>, tuning: Tuning, version: SimVersion) -> Self {
        let physics = Physics::for_version(version);
        Self {
            level,
            tuning,
            physics,
            rules: ArcadeRules::USUAL,
            charms: Arc::default(),
            versus: None,
        }
    }

    pub(in crate::sim) fn with_versus(mut self, versus: Option<Arc<VersusTerms>>) -> Self {
        if versus.is_some() {
            // An endless level gets harder with each ball, which would punish the better player.
            self.physics.roll.max_endless_gain_percent = 0;
            self.physics.queue.balls_per_new_colour = u32::MAX;
        }
        Self { versus, ..self }
    }

    pub fn has_charms(&self) -> bool {
        !self.charms.is_empty()
    }

    /// How far a plain shot flies in a step.
    pub fn shot_speed(&self) -> Length {
        Length::units(self.tuning.shot_speed.max(1).into())
    }

    /// How far a shot flies in a step, if it is a weapon's or was fired from a web.
    pub(crate) fn shot_speed_with(&self, weapon: Option<Weapon>, is_webbed: bool) -> Length {
        self.shot_speed().percent(match weapon {
            Some(Weapon::Beam) => self.physics.weapons.beam_speed_percent,
            _ if is_webbed => self.physics.bosses.attacks.webbed_shot_percent,
            _ => 100,
        })
    }

    /// How near the centres of a shot and a ball must come for a hit.
    pub fn hit_reach(&self) -> Length {
        BALL_DIAMETER.percent(self.tuning.hit_distance_percent.into())
    }
}
