//! The mechanic of the score multiplier. It follows a charge, which good shots raise, and which
//! wasted shots and waiting lower.

use bevy_ecs::prelude::*;

use super::{ArcadeConfig, ArcadeState, Mechanic, Score, track_query::TrackQuery};
use crate::{
    game::Steps,
    sim::{
        Bonus, BurstCause, SimEvent, physics::MultiplierParams, registry::Phase, state::CurrentStep,
    },
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_enabled: |config| config.physics.multiplier.is_some(),
    rng_streams: 0..0,
    register: |registry| {
        registry.resource::<Multiplier>().reaction(Phase::Score, update_multiplier);
    },
    load: |world, _, _| world.insert_resource(Multiplier::default()),
};

/// For this long after a rise is announced, only a higher one is. A charge that hovers at a border
/// would otherwise announce the same rise again and again.
const ANNOUNCEMENT_COOLDOWN: Steps = Steps::seconds(8);

/// The state behind the multiplier. The multiplier's value is in [`Score`].
#[derive(Resource, Clone, Copy, Default)]
pub(super) struct Multiplier {
    charge: i32,
    /// How long there has been a ball to shoot at, and no gain.
    idle_time: Steps,
    /// The step of the latest update, if there was a ball to shoot at then. The player has been idle
    /// in all steps since.
    idle_after: Option<Steps>,
    last_announced: u32,
    cooldown_ends_at: Steps,
}

impl Multiplier {
    /// The state at the end of `step`, if nothing has happened since this one was worked out.
    fn at(self, step: Steps, params: &MultiplierParams) -> Self {
        let idle_time = self.idle_time + self.idle_after.map_or(Steps::ZERO, |since| step - since);
        let draining = idle_time - self.idle_time.max(params.idle_grace);
        let charge = (self.charge + params.per_idle_step * draining.0 as i32).max(0);
        Self { charge, idle_time, ..self }
    }

    /// How long an idle player keeps the multiplier's present value. `None` for the lowest.
    fn time_to_fall(self, params: &MultiplierParams) -> Option<Steps> {
        let draining = self.charge % params.charge_per_stage / -params.per_idle_step + 1;
        (self.charge >= params.charge_per_stage)
            .then(|| (params.idle_grace - self.idle_time) + Steps(draining as u32))
    }
}

impl ArcadeState<'_> {
    /// How far the multiplier is towards its next value, in percent. `None` in a game without one.
    pub fn multiplier_progress(&self) -> Option<i32> {
        let (simulation, params) = (self.simulation, self.config.physics.multiplier.as_ref()?);
        let last_step = simulation.ending().map_or(simulation.now(), |ending| ending.at);
        let charge = simulation.resource::<Multiplier>()?.at(last_step, params).charge;
        Some(charge % params.charge_per_stage * 100 / (params.charge_per_stage - 1))
    }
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
    mut tracks: TrackQuery,
    config: Res<ArcadeConfig>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    let Some(params) = &config.physics.multiplier else { return };
    // A shot may have changed this since the roll, which wakes this system at the next change.
    tracks.for_each(|track| _ = track.chain.update_exposure());
    let has_exposed_ball = tracks.chains().any(|chain| chain.has_exposed_ball);
    *state = state.at(now - Steps(1), params);
    state.idle_after = has_exposed_ball.then_some(now);
    let mut change: i32 = log.entries().iter().map(|event| charge_for(event, params)).sum();
    if change > 0 {
        state.idle_time = Steps::ZERO;
    } else if has_exposed_ball {
        state.idle_time += Steps(1);
        if state.idle_time > params.idle_grace {
            change += params.per_idle_step;
        }
    }
    let per_stage = params.charge_per_stage;
    state.charge = (state.charge + change).clamp(0, per_stage * params.highest as i32 - 1);
    if let Some(time) = state.time_to_fall(params).filter(|_| has_exposed_ball) {
        log.wakeup.at(now + time);
    }

    let multiplier = 1 + (state.charge / per_stage) as u32;
    let has_risen = multiplier > score.multiplier;
    score.multiplier = multiplier;
    let is_cooling_down = now <= state.cooldown_ends_at;
    if has_risen && (!is_cooling_down || multiplier > state.last_announced) {
        state.last_announced = multiplier;
        state.cooldown_ends_at = now + ANNOUNCEMENT_COOLDOWN;
        log.push(SimEvent::MultiplierRose(multiplier));
    }
}
