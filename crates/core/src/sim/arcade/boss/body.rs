//! A boss's bodies, and how they move between the points of their routes. The dragons have two
//! bodies, and every other boss has one.
//!
//! A boss patrols its route point by point and back again, or it flies or burrows to random points
//! of it. Its pace depends on the fight's *phase*, which rises as it loses hearts.

use bevy_ecs::prelude::*;
use smallvec::SmallVec;

use super::BossFight;
use crate::{
    game::Steps,
    level::{BossMovement, PhaseRule},
    sim::{
        BossEvent, SimEvent,
        arcade::{ArcadeConfig, ShotTarget},
        state::CurrentStep,
    },
    track::{Length, Point},
};

/// A body of the boss. Its entity's [`ShotTarget`] has its point.
#[derive(Component, Clone)]
pub struct BossBody {
    /// Which of the boss's routes the body follows, from 0.
    pub index: usize,
    /// The body's point one step ago.
    pub previous_point: Point,
    /// The trip that the body is on, or else the last one.
    pub trip: BossMove,
    /// When the next trip begins.
    pub leaves_at: Steps,
    /// Set while a dragon is wounded: when the wound heals.
    pub wounded_until: Option<Steps>,
    /// The index, in the route, of the point that `trip` leads to.
    waypoint: usize,
    /// Whether a patrol is on its way back to the route's first point.
    is_returning: bool,
}

/// A straight move at a constant speed.
#[derive(Clone, Copy)]
pub struct BossMove {
    pub from: Point,
    pub to: Point,
    pub began_at: Steps,
    pub ends_at: Steps,
}

impl BossMove {
    fn point_at(self, now: Steps) -> Point {
        let (elapsed, duration) =
            (now.min(self.ends_at) - self.began_at, self.ends_at - self.began_at);
        self.from + (self.to - self.from).scaled(elapsed.0 as i32, duration.0.max(1) as i32)
    }
}

impl BossBody {
    pub(super) fn new(index: usize, point: Point, leaves_at: Steps) -> Self {
        Self {
            index,
            previous_point: point,
            trip: BossMove { from: point, to: point, began_at: Steps::ZERO, ends_at: Steps::ZERO },
            leaves_at,
            wounded_until: None,
            waypoint: 0,
            is_returning: false,
        }
    }

    pub fn is_travelling(&self, now: Steps) -> bool {
        now < self.trip.ends_at
    }

    /// Chooses the next point of the route, and sets when the body arrives there and leaves again.
    fn begin_next_trip(&mut self, fight: &mut BossFight, config: &ArcadeConfig, now: Steps) {
        let (params, phase, movement) =
            (&config.physics.bosses, fight.phase(), fight.boss.kind.movement());
        let route = &fight.boss.routes[self.index];
        let last = route.len() - 1;
        self.is_returning = self.waypoint == last || (self.is_returning && self.waypoint > 0);
        self.waypoint = match movement {
            BossMovement::Patrol if self.is_returning => self.waypoint.saturating_sub(1),
            BossMovement::Patrol => self.waypoint + 1,
            // Any point but the current one.
            BossMovement::Fly | BossMovement::Burrow => {
                (self.waypoint + 1 + fight.rng.below(last as u32) as usize) % route.len()
            }
        };
        let (from, to) = (self.trip.to, route[self.waypoint]);
        let time_at = |speed: Length| Steps(from.distance(to).0 as u32 / speed.0 as u32 + 1);
        let (duration, stay) = match movement {
            BossMovement::Patrol => {
                (time_at(params.patrol_speed[phase]), params.patrol_wait[phase])
            }
            BossMovement::Fly => (time_at(params.flight_speed), params.stay_duration[phase]),
            BossMovement::Burrow => (params.burrow_duration, params.stay_duration[phase]),
        };
        let is_restless = fight.phase_rules().contains(&PhaseRule::Restless);
        let stay = match params.pressure.as_ref().filter(|_| is_restless) {
            Some(_) if movement == BossMovement::Patrol => Steps::ZERO,
            Some(pressure) => pressure.restless_stay,
            None => stay,
        };
        self.trip = BossMove { from, to, began_at: now, ends_at: now + duration };
        self.leaves_at = self.trip.ends_at + stay;
    }
}

/// Moves each body along its trip, and begins the next when it is due. A burrowing body cannot be
/// hit on the way. Bodies go in order of index, because they share one random generator.
pub(super) fn move_bodies(
    mut bodies: Query<(&mut BossBody, &mut ShotTarget)>,
    mut fight: ResMut<BossFight>,
    config: Res<ArcadeConfig>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    let movement = fight.boss.kind.movement();
    let mut sorted_bodies = SmallVec::<[_; 2]>::from_iter(bodies.iter_mut());
    sorted_bodies.sort_by_key(|(body, _)| body.index);
    for (mut body, mut target) in sorted_bodies {
        if now >= body.leaves_at {
            body.begin_next_trip(&mut fight, &config, now);
        }
        body.previous_point = target.point;
        target.point = body.trip.point_at(now);
        target.is_hidden = movement == BossMovement::Burrow && body.is_travelling(now);
        if movement != BossMovement::Patrol && now == body.trip.began_at {
            log.push(SimEvent::Boss(BossEvent::Departed(target.point)));
        } else if movement != BossMovement::Patrol && now == body.trip.ends_at {
            log.push(SimEvent::Boss(BossEvent::Arrived(target.point)));
        }
    }
}
