//! The mechanic of the tide. Pools flood in turn. Shots pass over the balls in a flooded pool, and
//! the water drags a rolling group that is in it.

use bevy_ecs::prelude::*;

use super::{
    ArcadeConfig, Mechanic, TideDrag,
    track_query::{TrackMut, TrackQuery},
};
use crate::{
    game::Steps,
    sim::{SimEvent, registry::Phase, state::CurrentStep},
    track::Point,
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_enabled: |config| config.level.tide.is_some(),
    rng_streams: 0..0,
    register: |registry| _ = registry.systems(Phase::Move, (turn_tide, update_tide_drag)),
    load: |_, _, _| {},
};

/// In the step in which the tide turns, works out which stretches of each track are under water.
fn turn_tide(mut tracks: TrackQuery, config: Res<ArcadeConfig>, mut step: ResMut<CurrentStep>) {
    let CurrentStep { now, ref mut log, .. } = *step;
    let Some(tide) = &config.level.tide else { return };
    // All pools change at the same moments, so the first pool tells the time for all.
    if tide.water_level(0, now).since > Steps::ZERO {
        return;
    }
    log.push(SimEvent::TideTurned);
    let flooded_pools =
        tide.pools.iter().enumerate().filter(|&(index, _)| tide.water_level(index, now).is_high);
    let is_flooded = |point: Point| {
        flooded_pools.clone().any(|(_, pool)| point.is_within(pool.radius, pool.centre))
    };
    tracks.for_each(|TrackMut { chain, .. }| {
        chain.flooded = chain.path().ranges_where(is_flooded);
    });
}

/// Sets the water's pull on each chain whose rolling group, its hindmost row of touching balls, is
/// partly under water: forward in the flood, and backward in the ebb just before the tide turns.
fn update_tide_drag(mut tracks: TrackQuery, config: Res<ArcadeConfig>, step: Res<CurrentStep>) {
    let Some(tide) = &config.level.tide else { return };
    let is_ebbing = tide.water_level(0, step.now).until <= config.physics.tide.ebb_duration;
    tracks.for_each(|TrackMut { chain, .. }| {
        let is_flooded = |pos| chain.flooded.iter().any(|stretch| stretch.contains(pos));
        let is_in_water =
            chain.balls[..chain.rolling_count()].iter().any(|ball| is_flooded(ball.pos));
        chain.tide_drag =
            is_in_water.then_some(if is_ebbing { TideDrag::Ebb } else { TideDrag::Flood });
    });
}
