//! Finds a place on a field where text hides no track, shooter or other text.

use std::f32::consts::TAU;

use bevy::prelude::*;
use zuma_core::{
    level::Level,
    track::{BALL_DIAMETER, Point, TrackPath},
};

use crate::app::canvas::{field_size, to_vec2};

// Positions are tried on rings around the anchor. Distances are in field units.
const RINGS: u8 = 5;
const POSITIONS_PER_RING: u8 = 16;
const MIN_DISTANCE: f32 = 60.0;
const MAX_DISTANCE: f32 = 230.0;

// The radii around these that text should not cover.
const SHOOTER_RADIUS: f32 = 80.0;
const GEM_RADIUS: f32 = 46.0;
const BOSS_RADIUS: f32 = 90.0;
/// The same radius around a track, in ball diameters.
const TRACK_RADIUS: f32 = 0.6;
/// The number of cells between the discs that stand for a rail.
const RAIL_DISC_SPACING: usize = 3;

// The cost of each unit of overlap, where a unit of overlap with an obstacle costs 1.
const TEXT_OVERLAP_COST: u32 = 60;
const OFF_FIELD_COST: u32 = 6;
/// Text moves this many units further from its anchor to save a cost of 1.
const DISTANCE_PER_COST: u32 = 3;

/// The obstacles near one point of a field, the anchor. They follow from the level alone and not
/// from where the balls are, so text gets the same place at any frame rate.
pub(super) struct TextPlacer {
    anchor: Vec2,
    field: Rect,
    /// The centre and the radius of each obstacle.
    obstacles: Vec<(Vec2, f32)>,
    /// Text that is on the field already.
    pub other_text: Vec<Rect>,
}

impl TextPlacer {
    /// Avoids the tracks, and every position of the shooter.
    pub fn near(level: &Level, anchor: Vec2) -> Self {
        fn points_along(path: &TrackPath, cells_apart: usize) -> impl Iterator<Item = Point> {
            path.samples().step_by(cells_apart * TrackPath::POINTS_PER_CELL).map(|(_, point)| point)
        }
        let tracks = level.paths().flat_map(|path| points_along(path, 1));
        let rail =
            level.mount.rail().into_iter().flat_map(|it| points_along(it, RAIL_DISC_SPACING));
        let field = Rect::from_corners(Vec2::ZERO, field_size(level.field));
        Self { anchor, field, obstacles: Vec::new(), other_text: Vec::new() }
            .avoiding(tracks, BALL_DIAMETER.as_units() * TRACK_RADIUS)
            .avoiding(rail.chain(level.mount.pads().iter().copied()), SHOOTER_RADIUS)
    }

    /// Also avoids the places where gems appear and where a boss stops.
    pub fn avoiding_targets(self, level: &Level) -> Self {
        let boss_stops = level.boss.iter().flat_map(|boss| boss.routes.iter().flatten().copied());
        self.avoiding(level.gems.iter().copied(), GEM_RADIUS).avoiding(boss_stops, BOSS_RADIUS)
    }

    /// Counts text outside `area` as off the field.
    pub fn keep_within(&mut self, area: Rect) {
        self.field = self.field.intersect(area);
    }

    fn avoiding(mut self, points: impl Iterator<Item = Point>, radius: f32) -> Self {
        let is_near = |centre: &Vec2| centre.distance(self.anchor) < 2.0 * MAX_DISTANCE;
        self.obstacles.extend(points.map(to_vec2).filter(is_near).map(|centre| (centre, radius)));
        self
    }

    /// How badly text in `rect` would cover obstacles or other text, or lie off the field.
    pub fn overlap_cost(&self, rect: Rect) -> u32 {
        // The casts turn negative overlaps into 0.
        let obstacle_overlap = |&(centre, radius): &(Vec2, f32)| {
            (radius - centre.distance(centre.clamp(rect.min, rect.max))) as u32
        };
        let text_overlap = |other: &Rect| other.intersect(rect).size().min_element() as u32;
        let off_field = (self.field.min - rect.min).max(rect.max - self.field.max).max_element();
        self.obstacles.iter().map(obstacle_overlap).sum::<u32>()
            + TEXT_OVERLAP_COST * self.other_text.iter().map(text_overlap).sum::<u32>()
            + OFF_FIELD_COST * off_field as u32
    }

    /// The best centre for text of this size.
    pub fn place(&self, size: Vec2) -> Vec2 {
        let positions = (0..RINGS * POSITIONS_PER_RING).map(|index| {
            let ring = f32::from(index / POSITIONS_PER_RING) / f32::from(RINGS - 1);
            let direction =
                Vec2::from_angle(f32::from(index) * TAU / f32::from(POSITIONS_PER_RING));
            self.anchor + direction * MIN_DISTANCE.lerp(MAX_DISTANCE, ring)
        });
        let cost = |&centre: &Vec2| {
            let overlap = self.overlap_cost(Rect::from_center_size(centre, size));
            DISTANCE_PER_COST * overlap + centre.distance(self.anchor) as u32
        };
        positions.min_by_key(cost).unwrap_or(self.anchor)
    }
}

#[cfg(test)]
mod tests {
    use zuma_core::track::TrackPos;

    use super::*;

    #[test]
    fn text_keeps_off_the_track_and_off_other_text() {
        let level = &Level::parse(include_bytes!("../../levels/frozen/1-1.toml")).unwrap();
        let size = vec2(100.0, 36.0);
        let path = &level.tracks[0].path;
        let mut placer = TextPlacer::near(level, to_vec2(path.point(TrackPos(path.end().0 / 3))));
        for _ in 0..3 {
            let rect = Rect::from_center_size(placer.place(size), size);
            assert!(path.samples().all(|(_, point)| !rect.inflate(15.0).contains(to_vec2(point))));
            assert!(
                placer
                    .other_text
                    .iter()
                    .all(|other| other.intersect(rect).size().min_element() < 4.0)
            );
            placer.other_text.push(rect);
        }
    }
}
