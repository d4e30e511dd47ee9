//! The tide: it covers stretches of track by turns, and drags the chain that is in them.

use bevy_ecs::prelude::*;

use super::{
    ArcadeConfig, Drag, Mechanic,
    lane::{Lane, Lanes},
};
use crate::{
    game::Steps,
    sim::{SimEvent, events::EventLog, registry::Phase, state::CurrentStep},
    track::Point,
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_on: |level| level.tide.is_some(),
    streams: 0..0,
    register: |registry| _ = registry.systems(Phase::Move, (turn, drag)),
    load: |_, _, _| {},
};

fn turn(
    mut lanes: Lanes,
    config: Res<ArcadeConfig>,
    step: Res<CurrentStep>,
    mut log: ResMut<EventLog>,
) {
    let Some(tide) = &config.level.tide else { return };
    if tide.water(0, step.now).since > Steps::ZERO {
        return;
    }
    log.push(SimEvent::TideTurned);
    let high =
        tide.pools.iter().enumerate().filter(|&(pool, _)| tide.water(pool, step.now).is_high);
    let is_flooded =
        |point: Point| high.clone().any(|(_, pool)| point.is_within(pool.radius, pool.centre));
    lanes.for_each(|Lane { chain, .. }| chain.flooded = chain.path().stretches_where(is_flooded));
}

fn drag(mut lanes: Lanes, config: Res<ArcadeConfig>, step: Res<CurrentStep>) {
    let Some(tide) = &config.level.tide else { return };
    let is_ebbing = tide.water(0, step.now).until <= config.physics.tide.ebb;
    lanes.for_each(|Lane { chain, .. }| {
        let rolling = &chain.balls[..chain.rolling()];
        let is_wet =
            rolling.iter().any(|ball| chain.flooded.iter().any(|it| it.contains(ball.pos)));
        chain.drag = is_wet.then_some(if is_ebbing { Drag::Ebb } else { Drag::Flood });
    });
}
