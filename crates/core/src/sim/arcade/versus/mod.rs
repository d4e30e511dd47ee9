//! The mechanic of one field of a Versus round: sending and cancelling attacks, their landing, the
//! target ball, and the rising tempo.
//!
//! A field knows nothing of the other. It reports what it sends as events, and the other's attacks
//! come to it as orders.

mod exchange;
mod landing;
mod target_ball;

use bevy_ecs::prelude::*;

use self::landing::Landing;
pub use self::{
    exchange::{Attacks, SentAttack, WaitingAttack},
    target_ball::TargetBall,
};
use super::{ArcadeConfig, Mechanic, roll_speed::RollModifiers};
use crate::{
    game::{Order, VersusRules},
    rules::Outcome,
    sim::{
        Ending, SimEvent, Simulation, VersusEvent, checksum::Checksummer, outcome::Objective,
        registry::Phase, state::CurrentStep,
    },
};

/// Far beyond the chains' top speed. It keeps the speed's arithmetic from overflowing.
const MAX_TEMPO_PERCENT: u32 = 3000;

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_enabled: |config| config.versus.is_some(),
    rng_streams: 7..9,
    register: |registry| {
        registry
            .resource::<Attacks>()
            .resource::<Landing>()
            .resource::<TargetBall>()
            .checksum(add_to_checksum)
            .systems(Phase::Move, (raise_tempo, exchange::receive_attacks))
            .systems(Phase::Move, target_ball::update_target_ball)
            .systems(Phase::Impact, landing::land_attacks)
            .systems(Phase::Outcome, end_round)
            .systems(Phase::Score, exchange::send_attacks);
    },
    load: |world, config, mut streams| {
        let Some(terms) = &config.versus else { return };
        world.insert_resource(Attacks::new(&terms.rules));
        world.insert_resource(Landing::new(streams.next_rng()));
        world.insert_resource(TargetBall::new(streams.next_rng()));
    },
};

fn add_to_checksum(simulation: &Simulation, sum: &mut Checksummer) {
    let Some(attacks) = simulation.resource::<Attacks>() else { return };
    attacks.strength_sent.iter().for_each(|&strength| sum.add(strength));
    sum.add(attacks.strength_cancelled);
    sum.add(attacks.strength_waiting());
}

fn raise_tempo(
    mut attacks: ResMut<Attacks>,
    mut modifiers: ResMut<RollModifiers>,
    config: Res<ArcadeConfig>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    let Some(terms) = &config.versus else { return };
    if now >= attacks.tempo_rises_at {
        let rules = &terms.rules.tempo;
        attacks.tempo_rises_at += rules.rise_steps.steps();
        let faster = attacks.tempo_percent * (100 + rules.rise_percent.get()) / 100;
        attacks.tempo_percent = faster.min(MAX_TEMPO_PERCENT);
        log.push(SimEvent::Versus(VersusEvent::TempoRose));
    }
    let percent = attacks.tempo_percent * terms.handicap().tempo.get() / 100;
    modifiers.versus_tempo_change = percent as i32 - 100;
}

/// Ends the field when it has outlasted the other, or when the round's time is up.
fn end_round(mut objective: ResMut<Objective>, mut step: ResMut<CurrentStep>) {
    let CurrentStep { now, ref orders, ref mut log, .. } = *step;
    let outcome = if orders.iter().any(|order| order == Order::Win) {
        Outcome::Won
    } else if now >= VersusRules::MAX_ROUND {
        Outcome::Lost
    } else {
        return;
    };
    objective.ending = Some(Ending { outcome, at: now });
    log.push(SimEvent::Ended(outcome));
}
