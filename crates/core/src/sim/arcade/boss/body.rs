//! How a boss gets about.

use bevy_ecs::prelude::*;

use super::Fight;
use crate::{
    game::Steps,
    level::Gait,
    sim::{
        BossEvent, SimEvent,
        arcade::{ArcadeConfig, Target},
        events::EventLog,
        state::CurrentStep,
    },
    track::Point,
};

/// On an entity with a [`Target`], which has its point.
#[derive(Component, Clone)]
pub struct Body {
    /// Its route's, from 0.
    pub index: usize,
    /// The point one step ago.
    pub before: Point,
    /// The one that it is on, or has ended.
    pub trip: Trip,
    /// When the next begins.
    pub leaves_at: Steps,
    /// A dragon's wound heals then.
    pub wounded_until: Option<Steps>,
    /// The point of the route that the trip leads to.
    stop: usize,
    is_returning: bool,
}

#[derive(Clone, Copy)]
pub struct Trip {
    pub from: Point,
    pub to: Point,
    pub began: Steps,
    pub ends: Steps,
}

impl Trip {
    fn point(self, now: Steps) -> Point {
        let (gone, whole) = (now.min(self.ends) - self.began, self.ends - self.began);
        self.from + (self.to - self.from).scaled(gone.0 as i32, whole.0.max(1) as i32)
    }
}

impl Body {
    pub(super) fn new(index: usize, point: Point, leaves_at: Steps) -> Self {
        let trip = Trip { from: point, to: point, began: Steps::ZERO, ends: Steps::ZERO };
        Self {
            index,
            before: point,
            trip,
            leaves_at,
            wounded_until: None,
            stop: 0,
            is_returning: false,
        }
    }

    pub fn is_travelling(&self, now: Steps) -> bool {
        now < self.trip.ends
    }

    fn set_out(&mut self, fight: &mut Fight, config: &ArcadeConfig, now: Steps) {
        let (physics, phase, gait) =
            (&config.physics.bosses, fight.phase(), fight.boss.kind.gait());
        let route = &fight.boss.routes[self.index];
        let last = route.len() - 1;
        self.is_returning = self.stop == last || self.is_returning && self.stop > 0;
        self.stop = match gait {
            Gait::Patrol if self.is_returning => self.stop.saturating_sub(1),
            Gait::Patrol => self.stop + 1,
            Gait::Flit | Gait::Burrow => {
                (self.stop + 1 + fight.rng.below(last as u32) as usize) % route.len()
            }
        };
        let (from, to) = (self.trip.to, route[self.stop]);
        let way = from.distance(to).0 as u32;
        let (takes, stays) = match gait {
            Gait::Patrol => {
                (Steps(way / physics.patrol_speed[phase].0 as u32 + 1), physics.halt[phase])
            }
            Gait::Flit => (Steps(way / physics.flight_speed.0 as u32 + 1), physics.stay[phase]),
            Gait::Burrow => (physics.burrow, physics.stay[phase]),
        };
        self.trip = Trip { from, to, began: now, ends: now + takes };
        self.leaves_at = self.trip.ends + stays;
    }
}

pub(super) fn roam(
    mut bodies: Query<(&mut Body, &mut Target)>,
    mut fight: ResMut<Fight>,
    (config, step): (Res<ArcadeConfig>, Res<CurrentStep>),
    mut log: ResMut<EventLog>,
) {
    let (gait, now) = (fight.boss.kind.gait(), step.now);
    let mut in_order = Vec::from_iter(bodies.iter_mut());
    in_order.sort_by_key(|(body, _)| body.index);
    for (mut body, mut target) in in_order {
        if now >= body.leaves_at {
            body.set_out(&mut fight, &config, now);
        }
        body.before = std::mem::replace(&mut target.point, body.trip.point(now));
        target.is_hidden = gait == Gait::Burrow && body.is_travelling(now);
        if gait != Gait::Patrol && now == body.trip.began {
            log.push(SimEvent::Boss(BossEvent::Left(target.point)));
        } else if gait != Gait::Patrol && now == body.trip.ends {
            log.push(SimEvent::Boss(BossEvent::Arrived(target.point)));
        }
    }
}
