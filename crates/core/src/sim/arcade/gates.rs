//! The mechanic of a level with a quota: once the score reaches it, the gates close, the chains
//! roll back, and the player clears what is left.
//!
//! A *quota* is a score to reach, a *gate* is where new balls enter a track, and *par* is the
//! level's time to beat.

use bevy_ecs::prelude::*;

use super::{
    ArcadeConfig, LoadedWeapon, Mechanic, Score, Shooter, roll_speed::RollModifiers,
    track_query::TrackQuery,
};
use crate::{
    game::Steps,
    level::{Goal, Weapon},
    sim::{
        SimEvent, physics::FinishingWeapon, registry::Phase, state::CurrentStep, wakeup::WakeReason,
    },
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_enabled: |config| matches!(config.level.goal, Goal::Quota(_)),
    rng_streams: 0..0,
    register: |registry| {
        registry.resource::<Gates>().reaction(Phase::Score, close_gates).conditional_system(
            WakeReason::BallsChanged,
            Phase::Score,
            load_finishing_weapon,
        );
    },
    load: |world, config, _| {
        let quota = quota_at(config, Steps::ZERO);
        world.insert_resource(Gates { quota, closed_at: None, has_loaded_weapon: false });
    },
};

#[derive(Resource, Clone)]
pub struct Gates {
    /// The score that closes the gates now. It may fall below the level's quota after par.
    pub quota: u32,
    /// `None` until the score reaches the quota.
    pub closed_at: Option<Steps>,
    has_loaded_weapon: bool,
}

/// The level's quota, less what has decayed since par. Without a par it stays whole.
fn quota_at(config: &ArcadeConfig, now: Steps) -> u32 {
    let Goal::Quota(quota) = config.level.goal else { return u32::MAX };
    let par = Steps::seconds(config.level.par_seconds.into());
    match config.physics.gates.quota_decay {
        Some(decay) if par > Steps::ZERO && now > par => {
            let left = par + decay - now;
            (u64::from(quota) * u64::from(left.0) / u64::from(decay.0)) as u32
        }
        _ => quota,
    }
}

/// Stops the supply of balls when the quota is met, and makes the chains recoil for a while after.
fn close_gates(
    mut gates: ResMut<Gates>,
    mut tracks: TrackQuery,
    mut modifiers: ResMut<RollModifiers>,
    score: Res<Score>,
    config: Res<ArcadeConfig>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    // From the par on, the quota may fall in every step.
    log.wakeup.at(Steps::seconds(config.level.par_seconds.into()));
    gates.quota = quota_at(&config, now);
    if gates.closed_at.is_none() && score.total() >= gates.quota {
        gates.closed_at = Some(now);
        tracks.for_each(|track| track.chain.queue.close());
        log.push(SimEvent::GatesClosed);
    }
    let recoil = config.physics.gates.recoil_duration;
    modifiers.is_recoiling = gates.closed_at.is_some_and(|closed_at| now < closed_at + recoil);
    if modifiers.is_recoiling {
        log.wakeup.next_step(WakeReason::Event);
    }
}

/// Gives the shooter a weapon for the balls that are left. Little is at stake once the gates have
/// closed, and the last balls seldom form pairs, so each would otherwise take two shots.
fn load_finishing_weapon(
    mut gates: ResMut<Gates>,
    tracks: TrackQuery,
    config: Res<ArcadeConfig>,
    modifiers: Res<RollModifiers>,
    mut shooter: ResMut<Shooter>,
    mut step: ResMut<CurrentStep>,
) {
    if gates.closed_at.is_none() {
        return;
    }
    let balls_left: usize = tracks.chains().map(|chain| chain.balls.len()).sum();
    let (weapon, shots, event) = match config.physics.gates.finishing_weapon {
        _ if balls_left == 0 => return,
        FinishingWeapon::Beam { max_balls }
            if !gates.has_loaded_weapon && balls_left <= usize::from(max_balls) =>
        {
            (Weapon::Beam, balls_left as u8, SimEvent::FinishingBeamLoaded)
        }
        // Loaded again after every shot and event, so neither a miss nor a power-up's weapon ends it.
        FinishingWeapon::Lightning if !modifiers.is_recoiling => {
            (Weapon::Lightning, 1, SimEvent::FinishingLightningLoaded)
        }
        _ => return,
    };
    shooter.loaded_weapon = Some(LoadedWeapon { weapon, shots });
    if !std::mem::replace(&mut gates.has_loaded_weapon, true) {
        step.log.push(event);
    }
}
