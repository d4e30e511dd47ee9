//! Where words can stand on a field without hiding anything.

use std::f32::consts::TAU;

use bevy::prelude::*;
use zuma_core::{
    level::Level,
    track::{BALL, Path, Point},
};

use crate::app::canvas::{field, size_of_field};

/// Words stay within about this of what they are about.
const REACH: f32 = 230.0;
const SHOOTER: f32 = 80.0;
const GEM: f32 = 46.0;
const BOSS: f32 = 90.0;

/// What may stand near one point of a field. It follows from the level alone, so that words have one
/// place at any frame rate.
pub(super) struct Room {
    near: Vec2,
    field: Rect,
    /// Each with its radius.
    discs: Vec<(Vec2, f32)>,
    pub words: Vec<Rect>,
}

impl Room {
    pub fn near(level: &Level, near: Vec2) -> Self {
        let every = |cells: usize, path: &Path| {
            Vec::from_iter(path.samples().step_by(cells * Path::POINTS_PER_CELL).map(|it| it.1))
        };
        let field = Rect::from_corners(Vec2::ZERO, size_of_field(level.field));
        Self { near, field, discs: Vec::new(), words: Vec::new() }
            .with(level.paths().flat_map(|path| every(1, path)), BALL.as_units() * 0.6)
            .with(level.mount.rail().into_iter().flat_map(|rail| every(3, rail)), SHOOTER)
            .with(level.mount.pads().iter().copied(), SHOOTER)
    }

    /// The places of gems and of a boss are not to be hidden either.
    pub fn with_targets(self, level: &Level) -> Self {
        let halts = level.boss.iter().flat_map(|boss| boss.routes.iter().flatten().copied());
        self.with(level.gems.iter().copied(), GEM).with(halts, BOSS)
    }

    fn with(mut self, points: impl Iterator<Item = Point>, radius: f32) -> Self {
        let nearby = points.map(field).filter(|at| at.distance(self.near) < 2.0 * REACH);
        self.discs.extend(nearby.map(|at| (at, radius)));
        self
    }

    /// How much words in this place would hide, or lie off the field.
    pub fn crowding(&self, place: Rect) -> u32 {
        let depth = |&(at, radius): &(Vec2, f32)| {
            (radius - at.distance(at.clamp(place.min, place.max))) as u32
        };
        let overlap = |other: &Rect| other.intersect(place).size().min_element() as u32;
        let outside =
            (self.field.min - place.min).max(place.max - self.field.max).max_element() as u32;
        self.discs.iter().map(depth).sum::<u32>()
            + 60 * self.words.iter().map(overlap).sum::<u32>()
            + 6 * outside
    }

    /// The middle of the best place for words of a size.
    pub fn place(&self, size: Vec2) -> Vec2 {
        let places = (0..80_u8).map(|index| {
            let ring = f32::from(index / 16) / 4.0;
            self.near + Vec2::from_angle(f32::from(index) * TAU / 16.0) * 60.0_f32.lerp(REACH, ring)
        });
        let cost = |&at: &Vec2| {
            3 * self.crowding(Rect::from_center_size(at, size)) + at.distance(self.near) as u32
        };
        places.min_by_key(cost).unwrap_or(self.near)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign;
    use zuma_core::track::TrackPos;

    #[test]
    fn words_keep_off_the_track_and_off_each_other() {
        let (level, size) = (campaign::level(0), vec2(100.0, 36.0));
        let path = &level.tracks[0].path;
        let mut room = Room::near(level, field(path.point(TrackPos(path.end().0 / 3))));
        for _ in 0..3 {
            let place = Rect::from_center_size(room.place(size), size);
            assert!(path.samples().all(|(_, point)| !place.inflate(15.0).contains(field(point))));
            assert!(room.words.iter().all(|other| other.intersect(place).height() < 4.0
                || other.intersect(place).width() < 4.0));
            room.words.push(place);
        }
    }
}
