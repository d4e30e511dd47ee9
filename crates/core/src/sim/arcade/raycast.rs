//! [`cast`] finds the first thing in a shot's way. Real shots, the aim guide and the bot all use
//! it, so they always agree.

use bevy_ecs::prelude::*;

use super::{ArcadeConfig, BallId, Chain, ChainBall};
use crate::track::{BALL_DIAMETER, Bounds, Direction, Length, Mirror, Point, Strip};

/// A circle that stops shots, such as a gem or a boss. The mechanic that spawns it reads its hits.
#[derive(Component, Clone)]
pub struct ShotTarget {
    pub point: Point,
    pub radius: Length,
    /// The shots that hit in this step, the oldest first.
    pub(super) hits: Vec<TargetHit>,
    /// While this is set, shots pass over the target.
    pub is_hidden: bool,
}

impl ShotTarget {
    pub(super) fn new(point: Point, radius: Length) -> Self {
        Self { point, radius, hits: Vec::new(), is_hidden: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TargetHit {
    /// The shot's centre.
    pub at: Point,
    /// Whether the shot came off a mirror.
    pub is_banked: bool,
}

/// Where a shot would enter a chain: on one side of one of its balls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InsertionPoint {
    pub track: usize,
    pub ball: BallId,
    /// Whether it is the ball's side towards the end of the track.
    pub is_ahead: bool,
}

/// What a shot has touched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContactKind {
    Ball(InsertionPoint),
    /// An entity with a [`ShotTarget`].
    Target(Entity),
    Mirror(Mirror),
}

/// The moment at which a shot touches something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contact {
    pub kind: ContactKind,
    /// The shot's centre.
    pub point: Point,
    /// How far along its ray the shot has come.
    pub distance: Length,
    /// Whether the shot came off a mirror before this.
    pub is_banked: bool,
}

impl Contact {
    /// Where the shot enters the chain, if it touched a ball.
    pub fn insertion_point(self) -> Option<InsertionPoint> {
        match self.kind {
            ContactKind::Ball(place) => Some(place),
            ContactKind::Target(_) | ContactKind::Mirror(_) => None,
        }
    }
}

/// The straight line that a shot's centre follows, for at most `range`.
#[derive(Clone, Copy)]
pub struct ShotRay {
    pub from: Point,
    pub direction: Direction,
    pub range: Length,
    /// How many times the shot has bounced off a mirror so far.
    pub banks: u8,
}

/// A straight part of a shot's predicted flight, and what ends it.
#[derive(Clone, Copy)]
pub struct FlightSegment {
    pub ray: ShotRay,
    pub contact: Option<Contact>,
}

impl ShotRay {
    /// The range of a ray that is followed to its end. It is longer than any field's diagonal.
    pub(super) const FULL_RANGE: Length = Length::units(3000);

    pub(super) fn new(from: Point, direction: Direction, range: Length) -> Self {
        Self { from, direction, range, banks: 0 }
    }

    /// The ray on which the shot flies on, if `contact` is with a mirror.
    pub(super) fn reflected(self, contact: Contact) -> Option<Self> {
        let ContactKind::Mirror(mirror) = contact.kind else { return None };
        Some(Self {
            from: contact.point,
            direction: mirror.reflect(self.direction),
            banks: self.banks + 1,
            ..self
        })
    }

    fn contact_at(self, distance: Length, kind: ContactKind) -> Contact {
        let point = self.point_at(distance);
        Contact { kind, point, distance, is_banked: self.banks > 0 }
    }

    /// The distance at which the ray enters a circle, if that is less than `limit`. It is 0 for a
    /// ray that starts inside.
    pub(super) fn distance_to_circle(
        self,
        centre: Point,
        radius: Length,
        limit: Length,
    ) -> Option<Length> {
        let (along, aside) = self.direction.decompose(centre - self.from);
        if aside.0.abs() >= radius.0 || along.0 - radius.0 >= limit.0 || along.0 + radius.0 <= 0 {
            return None;
        }
        // The centre is `along` the ray and `aside` from it. By Pythagoras, the ray is inside the
        // circle for `half_chord` before and after `along`.
        let Length(half_chord) = Length::from_squared(radius.squared() - aside.squared());
        let distance = Length((along.0 - half_chord).max(0));
        (along.0 + half_chord > 0 && distance < limit).then_some(distance)
    }

    fn point_at(self, distance: Length) -> Point {
        self.from + self.direction.times(distance)
    }
}

/// A simple region that holds every ball that a ray can touch, and few others.
enum NearRay {
    Short(Bounds),
    Long(Strip),
}

impl NearRay {
    fn new(ray: ShotRay, length: Length, reach: Length) -> Self {
        const LONGEST_SHORT_RAY: Length = BALL_DIAMETER.percent(300);
        if length > LONGEST_SHORT_RAY {
            return Self::Long(Strip::new(ray.from, ray.direction, reach));
        }
        let margin = Length(reach.0 + Length::PER_UNIT);
        Self::Short(Bounds::around(ray.from, ray.point_at(length), margin))
    }

    /// The index of the last ball in the region. Inlined into [`cast`], the loops would run out of
    /// registers and need more instructions for each ball.
    #[inline(never)]
    fn last_ball(&self, balls: &[ChainBall]) -> Option<usize> {
        match *self {
            Self::Short(bounds) => balls.iter().rposition(|ball| bounds.contains(ball.point)),
            Self::Long(strip) => balls.iter().rposition(|ball| strip.contains(ball.point)),
        }
    }
}

/// The first mirror, ball or target that a shot on `ray` touches. The whole ray is tested, so no
/// speed can carry a shot through anything.
pub(super) fn cast<'a>(
    ray: ShotRay,
    chains: impl Iterator<Item = &'a Chain>,
    targets: impl Iterator<Item = (Entity, &'a ShotTarget)>,
    config: &ArcadeConfig,
) -> Option<Contact> {
    let mut nearest = None;
    // Only a contact at less than this distance can replace `nearest`.
    let mut limit = Length(ray.range.0 + 1);
    if ray.banks < config.physics.mirrors.max_banks {
        for &mirror in &config.level.mirrors {
            if let Some(distance) = mirror.distance_to_bounce(ray.from, ray.direction)
                && distance < limit
            {
                limit = distance;
                nearest = Some(ray.contact_at(distance, ContactKind::Mirror(mirror)));
            }
        }
    }
    let hit_reach = config.hit_reach();
    let near_ray = NearRay::new(ray, limit, hit_reach);
    let mut nearest_ball = None;
    for chain in chains {
        // The front of a chain is usually nearest to the shooter, and an early hit rules out most
        // other balls. Of two balls at one distance, the one behind is hit.
        let mut chain_limit = limit;
        let mut unsearched = &chain.balls[..];
        while let Some(index) = near_ray.last_ball(unsearched) {
            let ball = &unsearched[index];
            unsearched = &unsearched[..index];
            if let Some(distance) = ray.distance_to_circle(ball.point, hit_reach, chain_limit)
                && chain.is_exposed(ball.pos)
            {
                (limit, nearest_ball) = (distance, Some((chain, ball)));
                chain_limit = Length(distance.0 + 1);
            }
        }
    }
    if let Some((chain, ball)) = nearest_ball {
        let is_ahead = (ray.point_at(limit) - ball.point).dot(chain.path().heading(ball.pos)) > 0;
        let place = InsertionPoint { track: chain.track, ball: ball.id, is_ahead };
        nearest = Some(ray.contact_at(limit, ContactKind::Ball(place)));
    }
    let hits = targets.filter(|(_, target)| !target.is_hidden).filter_map(|(entity, target)| {
        let reach = Length(target.radius.0 + BALL_DIAMETER.0 / 2);
        Some((ray.distance_to_circle(target.point, reach, limit)?, target.point, entity))
    });
    // The targets' points break a tie, because the order of entities can change when a replay
    // seeks.
    let hit = hits.min_by_key(|&(distance, point, _)| (distance, point.x, point.y));
    hit.map(|(distance, _, entity)| ray.contact_at(distance, ContactKind::Target(entity)))
        .or(nearest)
}
