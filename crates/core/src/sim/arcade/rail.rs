//! A shooter that glides along a rail, and fires square to it.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;

use super::{ArcadeConfig, Mechanic, Shooter};
use crate::{
    game::Order,
    level::{Mount, RailStop, Side},
    sim::{registry::Phase, state::CurrentStep},
    track::{Path, TrackPos},
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_on: |level| matches!(level.mount, Mount::Rail(_)),
    streams: 0..0,
    register: |registry| {
        registry
            .resource::<Rail>()
            .checksum(|game, sum| {
                sum.add(game.resource::<Rail>().map_or(0, |it| it.at.pos.0 as u32))
            })
            .backlog(|game| game.resource::<Rail>().map_or(0, |rail| rail.clicks.len()))
            .systems(Phase::Move, glide);
    },
    load: |world, config, _| {
        let Some(path) = config.level.mount.rail() else { return };
        let pos = path.end().percent(50);
        let middle = path.point(pos);
        let tracks = config.level.paths().flat_map(|track| &track.points);
        let nearest = tracks.min_by_key(|point| point.distance(middle)).unwrap_or(&middle);
        let at = RailStop { pos, side: Side::towards(path, pos, *nearest) };
        world.insert_resource(Rail { at, wanted: at, clicks: VecDeque::new(), shots: 0 });
        place(&mut world.resource_mut(), path, at);
    },
};

#[derive(Resource, Clone)]
pub struct Rail {
    pub at: RailStop,
    /// Where the last order sent it.
    pub wanted: RailStop,
    /// Where each waiting shot was ordered. It goes there first, so no shot leaves from on the way.
    clicks: VecDeque<RailStop>,
    /// The shooter's, one step ago.
    shots: u32,
}

fn glide(
    step: Res<CurrentStep>,
    config: Res<ArcadeConfig>,
    mut rail: ResMut<Rail>,
    mut shooter: ResMut<Shooter>,
) {
    let (Some(path), rail) = (config.level.mount.rail(), &mut *rail) else { return };
    if std::mem::replace(&mut rail.shots, shooter.shots) != shooter.shots {
        rail.clicks.pop_front();
    }
    for &order in &step.orders {
        match order {
            Order::Glide(to) => rail.wanted = RailStop { pos: to.pos.min(path.end()), ..to },
            Order::Fire => rail.clicks.push_back(rail.wanted),
            _ => {}
        }
    }
    let (to, physics) = (rail.clicks.front().unwrap_or(&rail.wanted), &config.physics.mounts);
    let way = to.pos - rail.at.pos;
    let speed = (TrackPos(way.0.abs()).percent(physics.glide_percent) + physics.least_glide).min(
        if shooter.is_webbed {
            config.physics.bosses.attacks.webbed_glide
        } else {
            physics.most_glide
        },
    );
    rail.at = RailStop { pos: rail.at.pos + way.clamp(-speed, speed), side: to.side };
    shooter.is_travelling = rail.at != *to;
    place(&mut shooter, path, rail.at);
}

fn place(shooter: &mut Shooter, path: &Path, at: RailStop) {
    shooter.move_to(path.point(at.pos));
    (shooter.aim, shooter.is_aimed_by_mount) = (at.aim(path), true);
}
