//! [`ArcadeState`]: read-only access to an arcade game, for the view, the bot and agents.

use super::{
    ArcadeConfig, Chain, Contact, FlightSegment, Score, Shooter,
    raycast::{self, ShotRay},
};
use crate::{
    rules::Board,
    sim::Simulation,
    track::{Angle, Length, Point},
};

/// How far a shot's path is followed in one direction. It is longer than any field's diagonal.
const PREDICTION_RANGE: Length = Length::units(3000);

/// The state that every arcade game has. The state of the optional mechanics is in
/// [`Simulation::resource`].
pub struct ArcadeState<'a> {
    pub simulation: &'a Simulation,
    pub config: &'a ArcadeConfig,
    pub shooter: &'a Shooter,
    pub score: &'a Score,
    /// One for each track, in the level's order.
    pub chains: Vec<&'a Chain>,
}

impl<'a> ArcadeState<'a> {
    /// What a shot would hit in the end, from a shooter at `point`, if everything stood still.
    pub fn predict_hit(&self, point: Point, aim: Angle) -> Option<Contact> {
        self.predict_flight(point, aim).last()?.contact
    }

    /// The path of a shot from a shooter at `point`, if everything stood still: one segment, and
    /// one more after each mirror.
    pub fn predict_flight(&self, point: Point, aim: Angle) -> impl Iterator<Item = FlightSegment> {
        let segment = |ray| {
            let (chains, targets) = (self.chains.iter().copied(), self.simulation.entities_with());
            FlightSegment { ray, contact: raycast::cast(ray, chains, targets, self.config) }
        };
        let muzzle = self.shooter.muzzle(aim) - self.shooter.point + point;
        let first = segment(ShotRay::new(muzzle, aim.direction(), PREDICTION_RANGE));
        std::iter::successors(Some(first), move |last| {
            last.ray.reflected(last.contact?).map(segment)
        })
    }

    pub(crate) fn chains_and_boards(&self) -> impl Iterator<Item = (&'a Chain, &'a Board)> {
        self.chains.iter().copied().zip(self.simulation.boards())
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
    /// Each track's chain, in the level's order. Empty unless an arcade game is loaded.
    pub fn chains(&self) -> impl Iterator<Item = &Chain> {
        self.track_components()
    }

    /// `None` unless an arcade game is loaded.
    pub fn arcade(&self) -> Option<ArcadeState<'_>> {
        Some(ArcadeState {
            simulation: self,
            config: self.resource()?,
            shooter: self.resource()?,
            score: self.resource()?,
            chains: self.chains().collect(),
        })
    }
}
