//! The mechanic of the score multiplier. It follows a charge, which good shots raise, and which
//! wasted shots and waiting lower.

use bevy_ecs::prelude::*;

use super::{ArcadeConfig, Chain, Mechanic, Score, track_query::TrackQuery};
use crate::{
    game::Steps,
    sim::{
        Bonus, BurstCause, SimEvent, events::EventLog, physics::MultiplierParams, registry::Phase,
    },
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_enabled: |config| config.physics.multiplier.is_some(),
    rng_streams: 0..0,
    register: |registry| {
        registry.resource::<Multiplier>().systems(Phase::Score, update_multiplier);
    },
    load: |world, _, _| world.insert_resource(Multiplier::default()),
};

/// For this long after a rise is announced, only a higher one is. A charge that hovers at a border
/// would otherwise announce the same rise again and again.
const ANNOUNCEMENT_COOLDOWN: Steps = Steps::seconds(8);

/// The state behind the multiplier. The multiplier's value is in [`Score`].
#[derive(Resource, Clone, Default)]
pub struct Multiplier {
    charge: i32,
    /// How far the charge is towards the next value of the multiplier, in percent.
    pub progress: i32,
    /// How long there has been a ball to shoot at, and no gain.
    idle_time: Steps,
    last_announced: u32,
    announcement_cooldown: Steps,
}

/// What an event adds to the charge.
fn charge_for(event: &SimEvent, params: &MultiplierParams) -> i32 {
    match event {
        SimEvent::Burst(burst) => match burst.cause {
            BurstCause::Shot { .. } => params.per_clearing_shot,
            BurstCause::Link | BurstCause::GapClosed => params.per_link,
            BurstCause::Power | BurstCause::Charm | BurstCause::Crumble => 0,
        },
        SimEvent::Bonus { kind: Bonus::Gap(gaps), .. } => params.per_gap * *gaps as i32,
        SimEvent::Bonus { kind: Bonus::Gem, .. } => params.per_gem,
        SimEvent::Bonus { kind: Bonus::Bank | Bonus::Fuse | Bonus::Boss, .. }
        | SimEvent::PowerUsed { .. } => params.per_special,
        SimEvent::IceCracked(_) => params.per_cracked_ice,
        SimEvent::Wedged(_) => params.per_wedge,
        SimEvent::Missed => params.per_miss,
        _ => 0,
    }
}

/// Adds this step's events to the charge, or drains it if the player has been idle. The multiplier
/// is 1, plus 1 for each full `charge_per_stage`.
fn update_multiplier(
    mut state: ResMut<Multiplier>,
    mut score: ResMut<Score>,
    tracks: TrackQuery,
    config: Res<ArcadeConfig>,
    mut log: ResMut<EventLog>,
) {
    let Some(params) = &config.physics.multiplier else { return };
    let has_exposed_ball =
        |chain: &Chain| chain.balls.iter().any(|ball| chain.is_exposed(ball.pos));
    let mut change: i32 = log.entries().iter().map(|event| charge_for(event, params)).sum();
    if change > 0 {
        state.idle_time = Steps::ZERO;
    } else if tracks.chains().any(has_exposed_ball) {
        state.idle_time += Steps(1);
        if state.idle_time > params.idle_grace {
            change += params.per_idle_step;
        }
    }
    let per_stage = params.charge_per_stage;
    state.charge = (state.charge + change).clamp(0, per_stage * params.highest as i32 - 1);
    state.progress = state.charge % per_stage * 100 / (per_stage - 1);

    let multiplier = 1 + (state.charge / per_stage) as u32;
    let has_risen = multiplier > score.multiplier;
    score.multiplier = multiplier;
    let is_cooling_down = state.announcement_cooldown.count_down();
    if has_risen && (!is_cooling_down || multiplier > state.last_announced) {
        state.last_announced = multiplier;
        state.announcement_cooldown = ANNOUNCEMENT_COOLDOWN;
        log.push(SimEvent::MultiplierRose(multiplier));
    }
}
