//! The real-time game, on the same boards and rules as the turn-based one.
//!
//! It is made of `Mechanic`s, one to a file. A game gets only those that its config enables.

mod ball_modifiers;
mod ball_queue;
mod boss;
mod chain;
mod charms;
mod colour_supply;
mod config;
mod draw_back;
mod easing;
mod flight;
mod fuses;
mod gates;
mod gems;
mod impact;
mod mechanic;
mod multiplier;
mod pads;
mod powers;
mod projectile;
mod rail;
mod raycast;
mod roll;
mod roll_speed;
mod score;
mod shooter;
#[cfg(test)]
mod tests;
mod tide;
mod time_limit;
mod track_query;
mod versus;
mod visible_state;
mod weapons;

use bevy_ecs::prelude::*;

pub(super) use self::mechanic::Mechanic;
pub use self::{
    boss::{
        BossBody, BossFight, BossGuard, BossPressure, InkCloud, Missile, OctopusArm, PendingAttack,
        UnhittableBoss, Web,
    },
    chain::{Chain, TideDrag},
    charms::{CharmCounter, Charms, Dart},
    config::{ArcadeConfig, ArcadeRules},
    gates::Gates,
    gems::Gem,
    pads::Pads,
    powers::Powers,
    projectile::Projectile,
    rail::{Rail, RailSample},
    raycast::{Contact, ContactKind, FlightSegment, InsertionPoint, ShotTarget},
    score::Score,
    shooter::{LoadedWeapon, Shooter},
    versus::{Attacks, SentAttack, TargetBall, WaitingAttack},
    visible_state::ArcadeState,
};
pub use super::ball::{BallId, BallModifier, ChainBall};
use super::{
    outcome::check_for_ending,
    registry::{Phase, Registry},
    wakeup::WakeReason,
};

/// Every mechanic. They load, run within each phase, and add to the checksum in this order, so
/// reordering them would break replays.
static MECHANICS: &[&Mechanic] = &[
    &roll::MECHANIC,
    &flight::MECHANIC,
    &charms::EFFECTS,
    &weapons::MECHANIC,
    &powers::MECHANIC,
    &boss::MECHANIC,
    &boss::PRESSURE_MECHANIC,
    &ball_modifiers::MECHANIC,
    &fuses::MECHANIC,
    &tide::MECHANIC,
    &shooter::MECHANIC,
    &rail::MECHANIC,
    &pads::MECHANIC,
    &gems::MECHANIC,
    &score::MECHANIC,
    &multiplier::MECHANIC,
    &gates::MECHANIC,
    &charms::TRIGGERS,
    &versus::MECHANIC,
    &time_limit::MECHANIC,
];

pub(super) fn enabled_mechanics(config: &ArcadeConfig) -> Vec<&'static Mechanic> {
    MECHANICS.iter().copied().filter(|mechanic| (mechanic.is_enabled)(config)).collect()
}

pub(super) fn register(registry: &mut Registry, mechanics: &[&Mechanic]) {
    registry.has_commands = true;
    registry.resource::<ArcadeConfig>();
    mechanics.iter().for_each(|mechanic| (mechanic.register)(registry));
    registry.conditional_system(WakeReason::RolledOrChanged, Phase::Outcome, check_for_ending);
}

/// What still runs once the game is over. The mechanics do not.
pub(super) fn schedule_after_the_end(world: &mut World) -> Schedule {
    let mut registry = Registry::new();
    registry.has_commands = true;
    registry.systems(Phase::Flight, flight::move_shots_after_the_end);
    registry.finish(world).0
}
