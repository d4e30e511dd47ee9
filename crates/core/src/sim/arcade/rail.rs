//! The mechanic of a shooter that glides along a rail, and fires at a right angle to it.
//!
//! A [`RailStop`] is a position along the rail, and the side of it that the shooter faces. *Orders*
//! are the player's inputs.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::{ArcadeConfig, Mechanic, Shooter};
use crate::{
    game::Order,
    level::{Mount, RailSide, RailStop},
    sim::{
        backlog::Backlog, conditional::RunAgain, registry::Phase, state::CurrentStep,
        wakeup::WakeReason,
    },
    track::{Point, TrackPath, TrackPos},
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_enabled: |config| matches!(config.level.mount, Mount::Rail(_)),
    rng_streams: 0..0,
    register: |registry| {
        registry
            .resource::<Rail>()
            .checksum(|game, sum| {
                sum.add(game.resource::<Rail>().map_or(0, |rail| rail.at.pos.0 as u32));
            })
            .backlog(|game| game.resource::<Rail>().map_or(0, |rail| rail.firing_stops.len()))
            .repeating_system(WakeReason::Orders, Phase::Move, glide_along_rail);
    },
    load: |world, config, _| {
        // The shooter starts in the middle of the rail, facing the nearest track.
        let Some(path) = config.level.mount.rail() else { return };
        let pos = path.end().percent(50);
        let middle = path.point(pos);
        let track_points = config.level.paths().flat_map(|track| &track.points);
        let nearest = track_points.min_by_key(|point| point.distance(middle)).unwrap_or(&middle);
        let at = RailStop { pos, side: RailSide::towards(path, pos, *nearest) };
        world.insert_resource(Rail {
            at,
            destination: at,
            firing_stops: Backlog::new(),
            shots_seen: 0,
            samples: RailSample::every_half_cell(path).collect(),
        });
        place_shooter(&mut world.resource_mut(), path, at);
    },
};

#[derive(Resource, Clone)]
pub struct Rail {
    /// Where the shooter is now.
    pub at: RailStop,
    /// Where the latest order sent the shooter.
    pub destination: RailStop,
    /// For each shot that is ordered but not fired yet, the destination at the time of the order.
    /// The shooter visits these first, so that a shot leaves from where the player aimed it.
    firing_stops: Backlog<RailStop>,
    /// The shooter's count of shots one step ago, which shows when a shot has left.
    shots_seen: u32,
    /// Worked out once, because a bot searches them for every shot that it considers.
    pub(crate) samples: Arc<[RailSample]>,
}

/// A place on the rail, with the rail's direction there.
#[derive(Clone, Copy)]
pub struct RailSample {
    pub pos: TrackPos,
    heading: Point,
    /// The dot product of `heading` and the place's point.
    own_projection: i64,
}

impl RailSample {
    fn every_half_cell(path: &TrackPath) -> impl Iterator<Item = Self> {
        let positions = (0..=2 * path.cells() as i32).map(|half| TrackPos::CELL.percent(50 * half));
        positions.map(|pos| {
            let heading = path.heading(pos);
            Self { pos, heading, own_projection: path.point(pos).dot(heading) }
        })
    }

    /// How far `point` lies ahead of this place along the rail, times the length of its heading.
    #[inline]
    pub(crate) fn distance_ahead(&self, point: Point) -> i64 {
        point.dot(self.heading) - self.own_projection
    }
}

/// Takes this step's orders, and moves the shooter towards the oldest place that it has yet to fire
/// from, or else towards its destination.
fn glide_along_rail(
    step: Res<CurrentStep>,
    config: Res<ArcadeConfig>,
    rail: ResMut<Rail>,
    mut shooter: ResMut<Shooter>,
) -> RunAgain {
    let Some(path) = config.level.mount.rail() else { return RunAgain(false) };
    let rail = rail.into_inner();
    if rail.shots_seen != shooter.shots {
        rail.shots_seen = shooter.shots;
        rail.firing_stops.pop_front();
    }
    for order in step.orders.iter() {
        match order {
            Order::Glide(to) => rail.destination = RailStop { pos: to.pos.min(path.end()), ..to },
            Order::Fire => rail.firing_stops.push_back(rail.destination),
            _ => {}
        }
    }
    let to = *rail.firing_stops.front().unwrap_or(&rail.destination);
    if rail.at == to && shooter.previous_point == shooter.point {
        shooter.is_travelling = false;
        return RunAgain(rail.firing_stops.front().is_some());
    }
    let (offset, params) = (to.pos - rail.at.pos, &config.physics.mounts);
    let top_speed = if shooter.is_webbed {
        config.physics.bosses.attacks.webbed_glide
    } else {
        params.max_glide
    };
    // A share of the remaining way plus a minimum, so that the shooter slows down but does arrive.
    let speed =
        (TrackPos(offset.0.abs()).percent(params.glide_percent) + params.min_glide).min(top_speed);
    rail.at = RailStop { pos: rail.at.pos + offset.clamp(-speed, speed), side: to.side };
    shooter.is_travelling = rail.at != to;
    place_shooter(&mut shooter, path, rail.at);
    RunAgain(true)
}

fn place_shooter(shooter: &mut Shooter, path: &TrackPath, at: RailStop) {
    shooter.move_to(path.point(at.pos));
    shooter.aim = at.aim(path);
    shooter.is_aimed_by_mount = true;
}
