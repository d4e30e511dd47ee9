//! A shooter that hops between pads.

use bevy_ecs::prelude::*;

use super::{ArcadeConfig, Mechanic, Shooter};
use crate::{
    game::{Order, Steps},
    level::Mount,
    sim::{SimEvent, events::EventLog, registry::Phase, state::CurrentStep},
    track::Point,
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_on: |level| matches!(level.mount, Mount::Pads(_)),
    streams: 0..0,
    register: |registry| {
        registry
            .resource::<Pads>()
            .checksum(|game, sum| {
                sum.add(game.resource::<Pads>().map_or(0, |it| it.current.into()))
            })
            .systems(Phase::Move, hop);
    },
    load: |world, _, _| world.insert_resource(Pads { current: 0, hop: None }),
};

#[derive(Resource, Clone)]
pub struct Pads {
    /// The one that it stands on, or is on its way to.
    pub current: u8,
    /// The last one.
    pub hop: Option<Hop>,
}

#[derive(Clone, Copy)]
pub struct Hop {
    from: Point,
    pub began: Steps,
    pub lands: Steps,
}

fn hop(
    (config, step): (Res<ArcadeConfig>, Res<CurrentStep>),
    mut pads: ResMut<Pads>,
    mut shooter: ResMut<Shooter>,
    mut log: ResMut<EventLog>,
) {
    let (points, now, lasts) = (config.level.mount.pads(), step.now, config.physics.mounts.hop);
    let ordered = step.orders.iter().rev().find_map(|order| match *order {
        Order::Hop(pad) if usize::from(pad) < points.len() => Some(pad),
        _ => None,
    });
    if let Some(pad) = ordered.filter(|&pad| pad != pads.current) {
        let began = now - Steps(1);
        *pads = Pads {
            current: pad,
            hop: Some(Hop { from: shooter.point, began, lands: began + lasts }),
        };
        log.push(SimEvent::Hopped(shooter.point));
    }
    let Some(Hop { from, began, lands }) = pads.hop else { return };
    let to = points[usize::from(pads.current)];
    shooter.move_to(from + (to - from).scaled((now - began).min(lasts).0 as i32, lasts.0 as i32));
    shooter.is_travelling = now < lands;
    if now == lands {
        log.push(SimEvent::Landed(to));
    }
}
