//! The mechanic of a shooter that hops between fixed pads.

use bevy_ecs::prelude::*;

use super::{ArcadeConfig, Mechanic, Shooter};
use crate::{
    game::{Order, Steps},
    level::Mount,
    sim::{
        SimEvent, conditional::RunAgain, registry::Phase, state::CurrentStep, wakeup::WakeReason,
    },
    track::Point,
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_enabled: |config| matches!(config.level.mount, Mount::Pads(_)),
    rng_streams: 0..0,
    register: |registry| {
        registry
            .resource::<Pads>()
            .checksum(|game, sum| {
                sum.add(game.resource::<Pads>().map_or(0, |pads| pads.current.into()));
            })
            .repeating_system(WakeReason::Orders, Phase::Move, hop_between_pads);
    },
    load: |world, _, _| world.insert_resource(Pads { current: 0, last_hop: None }),
};

#[derive(Resource, Clone)]
pub struct Pads {
    /// The index of the pad that the shooter stands on, or is hopping to.
    pub current: u8,
    /// The latest hop, which may be over.
    pub last_hop: Option<Hop>,
}

#[derive(Clone, Copy)]
pub struct Hop {
    from: Point,
    pub began_at: Steps,
    pub lands_at: Steps,
}

/// Starts a hop if this step's last valid hop order names another pad, even in mid-hop. Then moves
/// the shooter along the hop's straight line, at a constant speed.
fn hop_between_pads(
    config: Res<ArcadeConfig>,
    mut pads: ResMut<Pads>,
    mut shooter: ResMut<Shooter>,
    mut step: ResMut<CurrentStep>,
) -> RunAgain {
    let CurrentStep { now, ref orders, ref mut log, .. } = *step;
    let pad_points = config.level.mount.pads();
    let duration = config.physics.mounts.hop_duration;
    let ordered_pads = orders.iter().filter_map(|order| match order {
        Order::Hop(pad) if usize::from(pad) < pad_points.len() => Some(pad),
        _ => None,
    });
    if let Some(pad) = ordered_pads.last().filter(|&pad| pad != pads.current) {
        // Dated back by a step, so that the shooter already moves in this one.
        let start = now - Steps(1);
        pads.current = pad;
        pads.last_hop =
            Some(Hop { from: shooter.point, began_at: start, lands_at: start + duration });
        log.push(SimEvent::HopBegan(shooter.point));
    }
    let Some(hop) = pads.last_hop else { return RunAgain(false) };
    let (to, elapsed) = (pad_points[usize::from(pads.current)], (now - hop.began_at).min(duration));
    shooter.move_to(hop.from + (to - hop.from).scaled(elapsed.0 as i32, duration.0 as i32));
    shooter.is_travelling = now < hop.lands_at;
    if now == hop.lands_at {
        log.push(SimEvent::HopEnded(to));
    }
    // One step after the landing, the shooter's previous point catches up.
    RunAgain(now <= hop.lands_at)
}
