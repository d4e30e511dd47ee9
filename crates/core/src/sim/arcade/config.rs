//! [`ArcadeConfig`]: the level and all the numbers that an arcade game is played by.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use crate::{
    game::SimVersion,
    level::{Level, Tuning, Weapon},
    sim::physics::Physics,
    track::{BALL_DIAMETER, Length},
};

/// What does not change during a game. Each game owns one, built from its `Setup`, and both its
/// mechanics and their numbers follow from that one. So a game with other rules is a game whose
/// config was built differently.
#[derive(Resource, Clone)]
pub struct ArcadeConfig {
    pub level: Arc<Level>,
    /// The numbers that a replay stores.
    pub tuning: Tuning,
    /// The numbers that follow from the simulation's version.
    pub physics: Physics,
}

impl ArcadeConfig {
    pub(in crate::sim) fn new(level: Arc<Level>, tuning: Tuning, version: SimVersion) -> Self {
        Self { level, tuning, physics: Physics::for_version(version) }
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
    pub(super) fn hit_reach(&self) -> Length {
        BALL_DIAMETER.percent(self.tuning.hit_distance_percent.into())
    }
}
