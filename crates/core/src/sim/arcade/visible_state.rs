//! [`ArcadeState`]: read-only access to an arcade game, for the view, the bot and agents.

use bevy_ecs::entity::Entity;

use super::{
    ArcadeConfig, Chain, Contact, FlightSegment, Score, Shooter, ShotTarget,
    raycast::{self, ShotRay},
};
use crate::{
    sim::Simulation,
    track::{Angle, Length, Point, TrackPos},
};

/// The state that every arcade game has. The state of the optional mechanics is in
/// [`Simulation::resource`].
pub struct ArcadeState<'a> {
    pub simulation: &'a Simulation,
    pub config: &'a ArcadeConfig,
    pub shooter: &'a Shooter,
    pub score: &'a Score,
    /// One for each track, in the level's order.
    pub chains: Vec<&'a Chain>,
    /// In no fixed order.
    pub(crate) targets: Vec<(Entity, &'a ShotTarget)>,
}

impl ArcadeState<'_> {
    /// What a shot would hit in the end, from a shooter at `point`, if everything stood still.
    pub fn predict_hit(&self, point: Point, aim: Angle) -> Option<Contact> {
        // The bot calls this for every shot that it considers, and `predict_flight(..).last()` takes
        // more instructions than this loop.
        let mut segment = self.first_segment(point, aim);
        while let Some(next) = self.segment_after(&segment) {
            segment = next;
        }
        segment.contact
    }

    /// The path of a shot from a shooter at `point`, if everything stood still: one segment, and
    /// one more after each mirror.
    pub fn predict_flight(&self, point: Point, aim: Angle) -> impl Iterator<Item = FlightSegment> {
        std::iter::successors(Some(self.first_segment(point, aim)), |it| self.segment_after(it))
    }

    fn first_segment(&self, point: Point, aim: Angle) -> FlightSegment {
        let muzzle = self.shooter.muzzle(aim) - self.shooter.point + point;
        self.segment_along(ShotRay::new(muzzle, aim.direction(), ShotRay::FULL_RANGE))
    }

    /// `None` unless `segment` ends at a mirror.
    fn segment_after(&self, segment: &FlightSegment) -> Option<FlightSegment> {
        segment.ray.reflected(segment.contact?).map(|ray| self.segment_along(ray))
    }

    fn segment_along(&self, ray: ShotRay) -> FlightSegment {
        let (chains, targets) = (self.chains.iter().copied(), self.targets.iter().copied());
        FlightSegment { ray, contact: raycast::cast(ray, chains, targets, self.config) }
    }

    /// Whether a shot on this predicted flight would count as going through a gap.
    pub fn flies_through_gap(&self, flight: &[FlightSegment]) -> bool {
        flight.iter().any(|&FlightSegment { ray, contact }| {
            self.ray_crosses_gap(ShotRay {
                range: contact.map_or(ray.range, |it| it.distance),
                ..ray
            })
        })
    }

    /// Whether a straight shot between these points would go through a gap, if nothing stopped it.
    pub(crate) fn crosses_gap(&self, from: Point, to: Point) -> bool {
        let direction = Angle::from_offset(to - from).direction();
        self.ray_crosses_gap(ShotRay::new(from, direction, from.distance(to)))
    }

    /// A shot that ends just inside a gap has only grazed it. A real shot notices a gap at the end
    /// of a step, which on average is half a step late.
    fn ray_crosses_gap(&self, ray: ShotRay) -> bool {
        let params = &self.config.physics.shots;
        let limit = Length(ray.range.0 - params.graze_radius.0 - self.config.shot_speed().0 / 2);
        self.chains.iter().any(|chain| {
            chain.gaps().any(|(behind, width)| {
                let is_crossed = |cells_ahead| {
                    let pos = behind.pos + TrackPos::cells(cells_ahead);
                    let entry =
                        ray.distance_to_circle(chain.path().point(pos), params.gap_radius, limit);
                    entry.is_some() && chain.is_exposed(pos)
                };
                width <= params.max_gap_cells && (1..=width as i32).any(is_crossed)
            })
        })
    }

    /// How near the foremost ball is to losing the game: 0 until the last stretch of its track, and
    /// 100 at the end.
    pub fn danger(&self) -> i32 {
        self.chains.iter().map(|chain| chain.danger()).max().unwrap_or_default()
    }

    /// The number of balls on the tracks, and waiting to enter them.
    pub fn balls_left(&self) -> usize {
        self.chains.iter().map(|chain| chain.balls.len() + chain.queue.len()).sum()
    }
}

impl Simulation {
    /// `None` unless an arcade game is loaded.
    pub fn arcade(&self) -> Option<ArcadeState<'_>> {
        Some(ArcadeState {
            simulation: self,
            config: self.resource()?,
            shooter: self.resource()?,
            score: self.resource()?,
            chains: self.chains().collect(),
            targets: self.access.targets.iter_manual(&self.world).collect(),
        })
    }
}
