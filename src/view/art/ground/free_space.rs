//! [`FreeSpace`] tells how much space a level leaves for scenery at any point of its field.
//!
//! Scenery must not lie under anything that is played with: the tracks, the pit at each one's end,
//! the shooter's platforms or rail, gems, tide pools, mirrors and a boss's routes.

use bevy::prelude::*;
use zuma_core::{
    level::{BossMovement, Level},
    track::{Point, TrackPath},
};

use super::track::PLATFORM_RADIUS;
use crate::app::canvas::to_vec2;

// How far scenery stays from the centre of each of these, in field units.
const PIT_CLEARANCE: f32 = 92.0;
const PLATFORM_CLEARANCE: f32 = PLATFORM_RADIUS + 24.0;
const RAIL_CLEARANCE: f32 = 48.0;
const GEM_CLEARANCE: f32 = 44.0;
const MIRROR_CLEARANCE: f32 = 64.0;
const BOSS_CLEARANCE: f32 = 124.0;
/// The gap between scenery and a track's kerb.
const TRACK_GAP: f32 = 3.0;

/// The plane, less some discs that are taken.
#[derive(Default)]
pub(super) struct FreeSpace {
    /// The centre and the radius of each disc.
    taken: Vec<(Vec2, f32)>,
}

impl FreeSpace {
    /// The space that nothing in a game of this level ever occupies.
    pub fn of_level(level: &Level) -> Self {
        let mut space = Self::default();
        for path in level.paths() {
            space.take_around(
                path.points.iter().step_by(2),
                TrackPath::HALF_WIDTH.as_units() + TRACK_GAP,
            );
            space.take(to_vec2(path.point(path.end())), PIT_CLEARANCE);
        }
        let has_rail = level.mount.rail().is_some();
        let shooter_clearance = if has_rail { RAIL_CLEARANCE } else { PLATFORM_CLEARANCE };
        space.take_around(level.mount.points(), shooter_clearance);
        space.take_around(&level.gems, GEM_CLEARANCE);
        for pool in level.tide.iter().flat_map(|tide| &tide.pools) {
            space.take(to_vec2(pool.centre), pool.radius.as_units());
        }
        for mirror in &level.mirrors {
            space.take_along(mirror.ends, MIRROR_CLEARANCE);
        }
        if let Some(boss) = &level.boss {
            space.take_around(boss.routes.iter().flatten(), BOSS_CLEARANCE);
            // Other bosses fly or dig from one stop to the next.
            if boss.kind.movement() == BossMovement::Patrol {
                for &leg in boss.routes.iter().flat_map(|route| route.array_windows()) {
                    space.take_along(leg, BOSS_CLEARANCE);
                }
            }
        }
        space
    }

    pub fn take(&mut self, centre: Vec2, radius: f32) {
        self.taken.push((centre, radius));
    }

    fn take_around<'a>(&mut self, points: impl IntoIterator<Item = &'a Point>, radius: f32) {
        self.taken.extend(points.into_iter().map(|&point| (to_vec2(point), radius)));
    }

    /// Takes a row of overlapping discs from one end of a line to the other.
    fn take_along(&mut self, ends: [Point; 2], radius: f32) {
        let [from, to] = ends.map(to_vec2);
        let steps = ((from.distance(to) / radius) as u16).saturating_add(1);
        for step in 0..=steps {
            self.take(from.lerp(to, f32::from(step) / f32::from(steps)), radius);
        }
    }

    /// The distance from a point to the nearest taken disc. Negative inside one.
    pub fn clearance(&self, point: Vec2) -> f32 {
        let distances = self.taken.iter().map(|&(centre, radius)| point.distance(centre) - radius);
        distances.fold(f32::MAX, f32::min)
    }
}
