//! Where words can stand on a field without hiding anything.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    app::canvas::{field, size_of_field},
    sim::arcade::{Arcade, Target},
    track::{BALL, Path},
};

/// Words stay within about this of what they are about.
const REACH: f32 = 230.0;
const SHOOTER: f32 = 80.0;

/// What stands near one point of a field.
pub(super) struct Room {
    near: Vec2,
    field: Rect,
    /// Each with its radius. A whole track counts, for the balls will have moved on.
    discs: Vec<(Vec2, f32)>,
    pub words: Vec<Rect>,
}

impl Room {
    pub fn near(game: &Arcade, near: Vec2) -> Self {
        let level = &game.config.level;
        let cells = level.paths().flat_map(|path| path.samples().step_by(Path::POINTS_PER_CELL));
        let discs = cells
            .map(|(_, point)| (field(point), BALL.as_units() * 0.6))
            .chain([(field(game.shooter.point), SHOOTER)])
            .filter(|(at, _)| at.distance(near) < 2.0 * REACH);
        let field = Rect::from_corners(Vec2::ZERO, size_of_field(level.field));
        Self { near, field, discs: discs.collect(), words: Vec::new() }
    }

    /// Bosses, gems and the like are not to be hidden either.
    pub fn with_targets(mut self, game: &Arcade) -> Self {
        let targets = game.simulation.all::<Target>().map(|(_, target)| target);
        self.discs.extend(targets.map(|it| (field(it.point), it.radius.as_units() + 20.0)));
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
    use crate::{campaign, sim::Simulation, track::TrackPos};

    #[test]
    fn words_keep_off_the_track_and_off_each_other() {
        let simulation = Simulation::new(&campaign::Entry::Level(0).header().game);
        let (game, size) = (simulation.arcade().unwrap(), vec2(100.0, 36.0));
        let path = game.chains[0].path();
        let mut room = Room::near(&game, field(path.point(TrackPos(path.end().0 / 3))));
        for _ in 0..3 {
            let place = Rect::from_center_size(room.place(size), size);
            assert!(path.samples().all(|(_, point)| !place.inflate(15.0).contains(field(point))));
            assert!(room.words.iter().all(|other| other.intersect(place).height() < 4.0
                || other.intersect(place).width() < 4.0));
            room.words.push(place);
        }
    }
}
