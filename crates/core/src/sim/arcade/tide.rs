//! The mechanic of the tide. Pools flood in turn. Shots pass over the balls in a flooded pool, and
//! the water drags a rolling group that is in it.

use bevy_ecs::prelude::*;

use super::{
    ArcadeConfig, Chain, Mechanic, TideDrag,
    track_query::{TrackMut, TrackQuery},
};
use crate::{
    game::Steps,
    level::Tide,
    sim::{SimEvent, registry::Phase, state::CurrentStep},
    track::Point,
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_enabled: |config| config.level.tide.is_some(),
    rng_streams: 0..0,
    register: |registry| _ = registry.systems(Phase::Move, move_tide),
    load: |_, _, _| {},
};

fn move_tide(mut tracks: TrackQuery, config: Res<ArcadeConfig>, mut step: ResMut<CurrentStep>) {
    let Some(tide) = &config.level.tide else { return };
    // All pools change at the same moments, so the first pool tells the time for all.
    let water = tide.water_level(0, step.now);
    let is_turning = water.since == Steps::ZERO;
    if is_turning {
        step.log.push(SimEvent::TideTurned);
    }
    let is_ebbing = water.until <= config.physics.tide.ebb_duration;
    tracks.for_each(|TrackMut { chain, .. }| {
        if is_turning {
            flood(chain, tide, step.now);
        }
        let drag = if is_ebbing { TideDrag::Ebb } else { TideDrag::Flood };
        chain.tide_drag = is_rolling_in_water(chain).then_some(drag);
    });
}

/// Works out which stretches of a track are under water.
fn flood(chain: &mut Chain, tide: &Tide, now: Steps) {
    let pools = tide.pools.iter().enumerate();
    let flooded_pools = pools.filter(|&(index, _)| tide.water_level(index, now).is_high);
    let is_flooded = |point: Point| {
        flooded_pools.clone().any(|(_, pool)| point.is_within(pool.radius, pool.centre))
    };
    chain.flooded = chain.path().ranges_where(is_flooded);
}

/// Whether a ball of the rolling group, the hindmost row of touching balls, is under water.
fn is_rolling_in_water(chain: &Chain) -> bool {
    let rolling = &chain.balls[..chain.rolling_count()];
    chain.flooded.iter().any(|stretch| rolling.iter().any(|ball| stretch.contains(ball.pos)))
}
