//! The room that a level leaves free for scenery.

use bevy::prelude::*;
use zuma_core::{
    level::{Gait, Level},
    track::{Path, Point},
};

use super::works::DAIS;
use crate::app::canvas::field;

const PIT: f32 = 92.0;
const RAIL: f32 = 48.0;
const GEM: f32 = 44.0;
const MIRROR: f32 = 64.0;
const BOSS: f32 = 124.0;

/// What must stay clear, as discs: a middle and a radius each.
pub(super) struct Room(Vec<(Vec2, f32)>);

impl Room {
    pub fn of(level: &Level) -> Self {
        let mut room = Self(Vec::new());
        for path in level.paths() {
            room.take_all(path.points.iter().step_by(2), Path::HALF_WIDTH.as_units() + 3.0);
            room.take(field(path.point(path.end())), PIT);
        }
        let stand = if level.mount.rail().is_some() { RAIL } else { DAIS + 24.0 };
        room.take_all(level.mount.points(), stand);
        room.take_all(&level.gems, GEM);
        for pool in level.tide.iter().flat_map(|tide| &tide.pools) {
            room.take(field(pool.centre), pool.radius.as_units());
        }
        level.mirrors.iter().for_each(|mirror| room.take_along(mirror.ends, MIRROR));
        if let Some(boss) = &level.boss {
            room.take_all(boss.routes.iter().flatten(), BOSS);
            let ways = boss.routes.iter().filter(|_| boss.kind.gait() == Gait::Patrol);
            ways.flat_map(|route| route.array_windows())
                .for_each(|&leg| room.take_along(leg, BOSS));
        }
        room
    }

    pub fn take(&mut self, at: Vec2, radius: f32) {
        self.0.push((at, radius));
    }

    fn take_all<'a>(&mut self, points: impl IntoIterator<Item = &'a Point>, radius: f32) {
        points.into_iter().for_each(|&point| self.take(field(point), radius));
    }

    fn take_along(&mut self, ends: [Point; 2], radius: f32) {
        let [from, to] = ends.map(field);
        let steps = (from.distance(to) / radius) as u16 + 1;
        (0..=steps)
            .for_each(|step| self.take(from.lerp(to, f32::from(step) / f32::from(steps)), radius));
    }

    /// How far a point is from what is taken. Negative within it.
    pub fn at(&self, point: Vec2) -> f32 {
        self.0.iter().map(|&(at, radius)| point.distance(at) - radius).fold(f32::MAX, f32::min)
    }
}
