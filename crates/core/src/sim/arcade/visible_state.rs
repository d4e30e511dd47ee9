//! [`ArcadeState`]: read-only access to an arcade game, for the view, the bot and agents.

use super::{
    ArcadeConfig, Chain, Contact, Leg, Score, Shooter,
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
// RENAME Arcade -> ArcadeState
pub struct Arcade<'a> {
    pub simulation: &'a Simulation,
    pub config: &'a ArcadeConfig,
    pub shooter: &'a Shooter,
    pub score: &'a Score,
    /// One for each track, in the level's order.
    pub chains: Vec<&'a Chain>,
}

impl<'a> Arcade<'a> {
    /// What a shot would hit in the end, from a shooter at `point`, if everything stood still.
    pub fn predict_hit(&self, point: Point, aim: Angle) -> Option<Contact> {
        self.flight_from(point, aim).last()?.contact
    }

    /// The path of a shot from a shooter at `point`, if everything stood still: one segment, and
    /// one more after each mirror.
    // RENAME flight_from -> predict_flight
    pub fn flight_from(&self, point: Point, aim: Angle) -> impl Iterator<Item = Leg> {
        let segment = |ray| {
            let (chains, targets) = (self.chains.iter().copied(), self.simulation.all());
            Leg { ray, contact: raycast::cast(ray, chains, targets, self.config) }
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

    /// How near the foremost ball is to a pit: 0 outside the danger zone, and 100 at the pit.
    pub fn danger(&self) -> i32 {
        self.chains.iter().map(|chain| chain.danger()).max().unwrap_or_default()
    }

    /// The number of balls on the tracks and behind the gates.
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
    pub fn arcade(&self) -> Option<Arcade<'_>> {
        Some(Arcade {
            simulation: self,
            config: self.resource()?,
            shooter: self.resource()?,
            score: self.resource()?,
            chains: self.chains().collect(),
        })
    }
}
