//! [`Layout`]: a sketch's tracks on the field, once they are known to look well made.
//!
//! These rules are stricter than the level format's, which allows tracks that touch and bends as
//! tight as a ball. A *cell* is one ball's length of track.

use std::ops::RangeInclusive;

use super::{
    geometry::{
        FIELD_CENTRE, are_within, distance, field_grid, is_on_field, squareness, to_xy, units,
        with_length,
    },
    sketch::Sketch,
};
use crate::{
    formats::level::{PointRange, TrackData},
    track::{ControlPoints, Curve, Point, TrackPath, TrackPos, Xy},
};

/// The fewest cells of each track, in a level with one, two, three and four tracks.
const MIN_CELLS: [u32; 4] = [62, 38, 30, 24];
const MAX_TOTAL_CELLS: u32 = 130;

/// These are in field units.
const FIELD_MARGIN: i32 = 75;
const MIN_BEND_RADIUS: i32 = 48;
const TRACK_SPACING: i32 = 98;
const ROOM_AROUND_ENDS: i32 = 115;
const CROSSING_SPACING: i32 = 165;
/// Where two passes cross, they have spots that are nearer than this.
const CROSSING_DISTANCE: i32 = 20;
/// Ground that is further than this from every track is empty.
const EMPTY_DISTANCE: i32 = 200;
/// How far a gate that is moved off the field lies outside it, and the longest such move.
const GATE_OVERHANG: i32 = 70;
const MAX_GATE_MOVE: i32 = 380;

const MAX_EMPTY_PERCENT: usize = 20;
/// The least [`squareness`] of a crossing, which is that of 47 degrees.
const MIN_CROSSING_SQUARENESS: i32 = 73;
/// Spots of one track that are fewer than this many apart belong to one pass.
const PASS_SPOTS: i32 = 8;

/// A place on a track. There is one for each half of a cell.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub track: usize,
    /// Counted from the gate.
    pub index: i32,
    /// How much of the track lies before it.
    pub percent: i32,
    pub point: Point,
    pub heading: Point,
}

impl Spot {
    pub const PER_CELL: i32 = 2;

    /// Whether `other` is on the same track, and fewer than `spots` away along it.
    pub fn is_near(self, other: Self, spots: i32) -> bool {
        self.track == other.track && (self.index - other.index).abs() < spots
    }
}

pub(super) struct Course {
    points: Vec<Xy>,
    curve: Curve,
    pub path: TrackPath,
}

impl Course {
    /// The curve through points that are given from the field's centre. `None` if two are equal.
    pub fn new(points: &[Point], corners: Option<i32>) -> Option<Self> {
        let on_field = |&point: &Point| to_xy(FIELD_CENTRE + point);
        let points = Vec::from_iter(points.iter().map(on_field));
        if points.len() < 2 || points.array_windows().any(|[a, b]| a == b) {
            return None;
        }
        let curve =
            ControlPoints { points: &points, corner_radius: corners.map(f64::from) }.curve();
        (curve.cells() > 0).then(|| Self {
            path: curve.bake(Vec::new(), Vec::new()),
            points,
            curve,
        })
    }

    pub fn points(&self) -> &[Xy] {
        &self.points
    }

    /// The spots from one index to another, in the point numbers of a level file.
    pub fn point_range(&self, spots: &RangeInclusive<i32>) -> PointRange {
        [spots.start(), spots.end()].map(|&index| {
            let hundredths = (100..=100 * self.points.len() as i32).map(|it| f64::from(it) / 100.0);
            let error = |&number: &f64| (self.curve.track_pos(number) - spot_pos(index)).0.abs();
            hundredths.min_by_key(error).unwrap_or(1.0)
        })
    }

    fn spots(&self, track: usize) -> impl Iterator<Item = Spot> {
        let last = self.path.cells() as i32 * Spot::PER_CELL;
        (0..=last).map(move |index| Spot {
            track,
            index,
            percent: 100 * index / last,
            point: self.path.point(spot_pos(index)),
            heading: self.path.heading(spot_pos(index)),
        })
    }
}

fn spot_pos(index: i32) -> TrackPos {
    TrackPos(TrackPos::CELL.0 * index / Spot::PER_CELL)
}

pub(super) struct Layout {
    pub sketch: Sketch,
    pub courses: Vec<Course>,
    /// Of all tracks, in order.
    pub spots: Vec<Spot>,
    /// The earlier pass of each, and then the later one.
    pub crossings: Vec<[Spot; 2]>,
}

impl Layout {
    /// `None` if the sketch breaks a rule.
    pub fn new(sketch: Sketch) -> Option<Self> {
        let course = |points: &Vec<Point>| Course::new(points, sketch.corners);
        let courses: Vec<_> = sketch.tracks.iter().map(course).collect::<Option<_>>()?;
        let spots = courses.iter().enumerate().flat_map(|(track, it)| it.spots(track)).collect();
        let mut layout = Self { sketch, courses, spots, crossings: Vec::new() };
        if !(layout.has_good_length() && layout.stays_on_field() && layout.bends_gently()) {
            return None;
        }
        layout.crossings = layout.find_crossings()?;
        (layout.keeps_its_distances() && layout.fills_the_field()).then_some(layout)
    }

    /// This layout with its gates moved straight back off the field, if the way there is free.
    pub fn with_gates_off_field(&self) -> Option<Self> {
        let mut sketch = self.sketch.clone();
        for (track, course) in sketch.tracks.iter_mut().zip(&self.courses) {
            let (gate, heading) = (course.path.points[0], course.path.heading(TrackPos::ZERO));
            let mut behind = (0..MAX_GATE_MOVE).step_by(10).map(|it| with_length(heading, it));
            let back = behind.find(|&back| !is_on_field(gate - back, -GATE_OVERHANG))?;
            if sketch.corners.is_some() {
                track[0] = track[0] - back;
            } else {
                track.insert(0, track[0] - back);
            }
        }
        Self::new(sketch).filter(|it| it.crossings.len() == self.crossings.len())
    }

    pub fn total_cells(&self) -> u32 {
        self.courses.iter().map(|course| course.path.cells()).sum()
    }

    /// The gates and the pits.
    pub fn ends(&self) -> impl Iterator<Item = Spot> {
        self.spots.iter().copied().filter(|spot| spot.index == 0 || spot.percent == 100)
    }

    /// How far a point is from the nearest track. A gate or a pit counts with its greater width.
    pub fn clearance(&self, point: Point) -> i32 {
        const END_EXTRA_RADIUS: i32 = 30;
        let nearest = self.spots.iter().min_by_key(|spot| spot.point.distance_squared(point));
        let to_ends = self.ends().map(|end| distance(end.point, point) - END_EXTRA_RADIUS);
        to_ends.chain(nearest.map(|spot| distance(spot.point, point))).min().unwrap_or(0)
    }

    pub fn is_near_crossing(&self, spot: Spot, spots: i32) -> bool {
        self.crossings.iter().flatten().any(|&pass| pass.is_near(spot, spots))
    }

    pub fn track_data(&self, track: usize) -> TrackData {
        TrackData {
            corners: self.sketch.corners.map(f64::from),
            points: self.courses[track].points.clone(),
            ..TrackData::default()
        }
    }

    fn has_good_length(&self) -> bool {
        let Some(&min_cells) = MIN_CELLS.get(self.courses.len() - 1) else { return false };
        self.total_cells() <= MAX_TOTAL_CELLS
            && self.courses.iter().all(|course| course.path.cells() >= min_cells)
    }

    /// Only the way in from a gate that is off the field may come near an edge.
    fn stays_on_field(&self) -> bool {
        const WAY_IN_SPOTS: i32 = 10;
        self.spots.iter().all(|spot| {
            let gate = self.courses[spot.track].path.points[0];
            is_on_field(spot.point, FIELD_MARGIN)
                || (spot.index < WAY_IN_SPOTS && !is_on_field(gate, 20 - GATE_OVERHANG))
        })
    }

    fn bends_gently(&self) -> bool {
        self.spots.array_windows::<3>().filter(|[a, _, c]| a.track == c.track).all(|[a, b, c]| {
            let (before, after) = (b.point - a.point, c.point - b.point);
            // The sine of the turn between two chords is a chord's length over the radius.
            let max_turn = 100 * distance(a.point, b.point) / MIN_BEND_RADIUS;
            before.dot(after) > 0 && squareness(before, after) <= max_turn
        })
    }

    /// The pairs of spots on different passes that are less than `reach` apart.
    fn pairs_within(&self, reach: i32) -> impl Iterator<Item = [Spot; 2]> {
        self.spots.iter().enumerate().flat_map(move |(index, &earlier)| {
            let is_close = move |later: &&Spot| {
                are_within(reach, earlier.point, later.point)
                    && !earlier.is_near(**later, PASS_SPOTS)
            };
            self.spots[index..].iter().filter(is_close).map(move |&later| [earlier, later])
        })
    }

    /// `None` if a crossing is too shallow, or too close to another.
    fn find_crossings(&self) -> Option<Vec<[Spot; 2]>> {
        let mut crossings: Vec<[Spot; 2]> = Vec::new();
        for pair @ [a, b] in self.pairs_within(CROSSING_DISTANCE) {
            if crossings.iter().any(|[c, d]| c.is_near(a, 3) && d.is_near(b, 3)) {
                continue;
            }
            if squareness(a.heading, b.heading) < MIN_CROSSING_SQUARENESS
                || crossings.iter().any(|[it, _]| are_within(CROSSING_SPACING, it.point, a.point))
            {
                return None;
            }
            crossings.push(pair);
        }
        Some(crossings)
    }

    fn keeps_its_distances(&self) -> bool {
        self.pairs_within(ROOM_AROUND_ENDS).all(|[a, b]| {
            let is_end = |spot: Spot| spot.index == 0 || spot.percent == 100;
            let is_here = |[c, d]: &[Spot; 2]| c.is_near(a, PASS_SPOTS) && d.is_near(b, PASS_SPOTS);
            let is_clear = !are_within(TRACK_SPACING, a.point, b.point);
            !is_end(a) && !is_end(b) && (is_clear || self.crossings.iter().any(is_here))
        })
    }

    /// The ground between the tracks and a rail below them is not empty: shots fly over it.
    fn fills_the_field(&self) -> bool {
        let rail_top = self.sketch.rail.iter().map(|&it| units(FIELD_CENTRE + it)[1]).min();
        let is_empty = |&ground: &Point| {
            rail_top.is_none_or(|top| units(ground)[1] < top - EMPTY_DISTANCE)
                && !self.spots.iter().any(|spot| are_within(EMPTY_DISTANCE, spot.point, ground))
        };
        let ground = || field_grid(60, 90);
        100 * ground().filter(is_empty).count() <= MAX_EMPTY_PERCENT * ground().count()
    }
}
