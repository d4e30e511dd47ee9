//! The room that a level leaves free for scenery.

use bevy::prelude::*;

use super::works::DAIS;
use crate::{
    app::canvas::field,
    game::Level,
    track::{Path, Point},
};

const PIT: f32 = 76.0;
const RAIL: f32 = 48.0;
const GEM: f32 = 44.0;

/// What must stay clear, as discs: a middle and a radius each.
pub(super) struct Room(Vec<(Vec2, f32)>);

impl Room {
    pub fn of(level: &Level) -> Self {
        let mut room = Self(Vec::new());
        for path in level.paths() {
            room.take_all(path.points.iter().step_by(2), Path::HALF_WIDTH.as_units() + 3.0);
            room.take(field(path.point(path.end())), PIT);
        }
        let stand = if level.mount.rail().is_some() { RAIL } else { DAIS + 6.0 };
        room.take_all(level.mount.points(), stand);
        room.take_all(&level.gems, GEM);
        room
    }

    pub fn take(&mut self, at: Vec2, radius: f32) {
        self.0.push((at, radius));
    }

    fn take_all<'a>(&mut self, points: impl IntoIterator<Item = &'a Point>, radius: f32) {
        points.into_iter().for_each(|&point| self.take(field(point), radius));
    }

    /// How far a point is from what is taken. Negative within it.
    pub fn at(&self, point: Vec2) -> f32 {
        self.0.iter().map(|&(at, radius)| point.distance(at) - radius).fold(f32::MAX, f32::min)
    }
}
