//! The mechanic of a level with a quota: once the score reaches it, the gates close, the chains
//! roll back, and the player clears what is left.
//!
//! A *quota* is a score to reach, and a *gate* is where new balls enter a track.

use bevy_ecs::prelude::*;

use super::{
    ArcadeConfig, LoadedWeapon, Mechanic, Score, Shooter, roll_speed::RollModifiers,
    track_query::TrackQuery,
};
use crate::{
    game::Steps,
    level::{Goal, Weapon},
    sim::{SimEvent, events::EventLog, registry::Phase, state::CurrentStep},
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_enabled: |config| matches!(config.level.goal, Goal::Quota(_)),
    rng_streams: 0..0,
    register: |registry| {
        registry.resource::<Gates>().systems(Phase::Score, (close_gates, load_finishing_beam));
    },
    load: |world, _, _| world.insert_resource(Gates { closed_at: None, has_loaded_beam: false }),
};

#[derive(Resource, Clone)]
pub struct Gates {
    /// `None` until the score reaches the quota.
    pub closed_at: Option<Steps>,
    has_loaded_beam: bool,
}

/// Stops the supply of balls when the quota is met, and makes the chains recoil for a while after.
fn close_gates(
    mut gates: ResMut<Gates>,
    mut tracks: TrackQuery,
    mut modifiers: ResMut<RollModifiers>,
    score: Res<Score>,
    config: Res<ArcadeConfig>,
    step: Res<CurrentStep>,
    mut log: ResMut<EventLog>,
) {
    let is_quota_met = matches!(config.level.goal, Goal::Quota(quota) if score.total() >= quota);
    if is_quota_met && gates.closed_at.is_none() {
        gates.closed_at = Some(step.now);
        tracks.for_each(|track| track.chain.queue.close());
        log.push(SimEvent::GatesClosed);
    }
    let recoil = config.physics.gates.recoil_duration;
    modifiers.is_recoiling = gates.closed_at.is_some_and(|closed_at| step.now < closed_at + recoil);
}

/// Gives the shooter one beam shot, which destroys any ball, for each of the last few balls. They
/// seldom form pairs, so each would otherwise take two shots, with nothing left at stake.
fn load_finishing_beam(
    mut gates: ResMut<Gates>,
    tracks: TrackQuery,
    config: Res<ArcadeConfig>,
    mut shooter: ResMut<Shooter>,
    mut log: ResMut<EventLog>,
) {
    if gates.closed_at.is_none() || gates.has_loaded_beam {
        return;
    }
    let balls_left: usize = tracks.chains().map(|chain| chain.balls.len()).sum();
    if (1..=usize::from(config.physics.gates.finishing_beam_balls)).contains(&balls_left) {
        gates.has_loaded_beam = true;
        shooter.loaded_weapon =
            Some(LoadedWeapon { weapon: Weapon::Beam, shots: balls_left as u8 });
        log.push(SimEvent::FinishingBeamLoaded);
    }
}
