//! What a ray meets first. Shots, aim guide and bot all ask here.

use bevy_ecs::prelude::*;

use super::{ArcadeConfig, BallId, Chain};
use crate::{
    rules::Cell,
    track::{BALL, Direction, Length, Mirror, Point},
};

/// Something besides a ball that stops a shot. The mechanic that spawns it reads its hits.
#[derive(Component, Clone)]
pub struct Target {
    pub point: Point,
    pub radius: Length,
    /// The shots that it stopped in this step, oldest first.
    pub hits: Vec<Hit>,
    /// Shots pass over it for now.
    pub is_hidden: bool,
}

impl Target {
    pub(super) fn new(point: Point, radius: Length) -> Self {
        Self { point, radius, hits: Vec::new(), is_hidden: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// The shot's centre.
    pub at: Point,
    pub is_banked: bool,
}

/// The side of a ball that a shot would wedge in at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seam {
    pub track: usize,
    pub ball: BallId,
    /// Whether it is the side towards the pit.
    pub is_ahead: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touched {
    Ball(Seam),
    Target(Entity),
    Mirror(Mirror),
}

/// A shot touching something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contact {
    pub touched: Touched,
    /// The shot's centre.
    pub point: Point,
    pub distance: Length,
    /// It came off a mirror.
    pub is_banked: bool,
}

impl Contact {
    pub fn seam(self) -> Option<Seam> {
        match self.touched {
            Touched::Ball(seam) => Some(seam),
            Touched::Target(_) | Touched::Mirror(_) => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Ray {
    pub from: Point,
    pub direction: Direction,
    pub range: Length,
    /// The mirrors that it has come off.
    pub banks: u8,
}

/// A straight part of a shot's way.
#[derive(Clone, Copy)]
pub struct Leg {
    pub ray: Ray,
    pub contact: Option<Contact>,
}

impl Ray {
    pub(super) fn new(from: Point, direction: Direction, range: Length) -> Self {
        Self { from, direction, range, banks: 0 }
    }

    /// How it goes on, if what it touched is a mirror.
    pub(super) fn banked(self, contact: Contact) -> Option<Self> {
        let Touched::Mirror(mirror) = contact.touched else { return None };
        Some(Self {
            from: contact.point,
            direction: mirror.reflect(self.direction),
            banks: self.banks + 1,
            ..self
        })
    }

    fn contact(self, touched: Touched, distance: Length) -> Contact {
        Contact { touched, point: self.point(distance), distance, is_banked: self.banks > 0 }
    }

    /// How far it goes until it is within `reach` of `centre`, if that is less than `limit`.
    fn distance_to(self, centre: Point, reach: Length, limit: Length) -> Option<Length> {
        let (along, aside) = self.direction.split(centre - self.from);
        if aside.0.abs() >= reach.0 || along.0 - reach.0 >= limit.0 {
            return None;
        }
        let depth = (reach.squared() - aside.squared()).isqrt() as i32;
        let distance = Length((along.0 - depth).max(0));
        (along.0 + depth > 0 && distance < limit).then_some(distance)
    }

    fn point(self, distance: Length) -> Point {
        self.from + self.direction.times(distance)
    }
}

/// Sweeps a shot along a ray, so that no speed can carry it through anything.
pub(super) fn cast<'a>(
    ray: Ray,
    chains: impl Iterator<Item = &'a Chain>,
    targets: impl Iterator<Item = (Entity, &'a Target)>,
    config: &ArcadeConfig,
) -> Option<Contact> {
    let (reach, mut limit, mut nearest) = (config.hit_reach(), Length(ray.range.0 + 1), None);
    for &mirror in
        config.level.mirrors.iter().filter(|_| ray.banks < config.physics.mirrors.most_banks)
    {
        if let Some(distance) = mirror.distance(ray.from, ray.direction).filter(|&it| it < limit) {
            (limit, nearest) = (distance, Some(ray.contact(Touched::Mirror(mirror), distance)));
        }
    }
    for chain in chains {
        for ball in &chain.balls {
            if let Some(distance) = ray.distance_to(ball.point, reach, limit)
                && chain.is_exposed(ball.pos)
            {
                let point = ray.point(distance);
                let is_ahead = (point - ball.point).dot(chain.path().heading(ball.pos)) > 0;
                let touched = Touched::Ball(Seam { track: chain.track, ball: ball.id, is_ahead });
                (limit, nearest) = (distance, Some(ray.contact(touched, distance)));
            }
        }
    }
    let hits = targets.filter(|(_, target)| !target.is_hidden).filter_map(|(entity, target)| {
        let reach = Length(target.radius.0 + BALL.0 / 2);
        Some((ray.distance_to(target.point, reach, limit)?, <[i32; 2]>::from(target.point), entity))
    });
    // Their points settle a tie, for the order of entities is not the same after a seek.
    let hit = hits.min_by_key(|&(distance, point, _)| (distance, point));
    hit.map(|(distance, _, entity)| ray.contact(Touched::Target(entity), distance)).or(nearest)
}

impl Chain {
    /// The cell that a missile takes to be on one side of the ball at `index`.
    pub fn cell_beside(&self, index: usize, is_ahead: bool) -> Cell {
        let cell = self.balls[index].cell;
        let has_room_behind = if index == 0 { cell > Cell(1) } else { self.has_gap_behind(index) };
        match (is_ahead, has_room_behind) {
            (true, _) => cell.right(),
            (false, true) => cell.left(),
            (false, false) => cell,
        }
    }
}
