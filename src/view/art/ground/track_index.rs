//! [`TrackIndex`] finds the nearest point on some stretches of track, fast enough for every pixel.
//!
//! A stretch is a range of one track, such as a tunnel. The stretches are cut into short segments,
//! and each cell of a grid lists the few segments that a lookup in it has to compare.

use std::f32::consts::SQRT_2;

use bevy::prelude::*;
use rayon::prelude::*;
use zuma_core::track::{BALL_DIAMETER, TrackPath, TrackPos, TrackRange};

use super::bake_area::BakeArea;
use crate::{
    app::canvas::to_vec2,
    view::art::math::{cells_between, grid_cell, mix, nearest_on_segment},
};

/// The side of a cell of the index's grid, in field units, and the least that it is in pixels.
const CELL_SIZE: f32 = 12.0;
const MIN_CELL_PIXELS: f32 = 4.0;
/// The cells are filled in square blocks of this many a side, each from a short list of segments.
const BLOCK_CELLS: i32 = 6;
/// A track is cut into straight segments of this length, in percent of a ball.
const SEGMENT_PERCENT: i32 = 25;
/// A shorter segment has no reliable direction.
const MIN_SEGMENT_LENGTH: f32 = 0.5;
/// Shorter segments are merged. Otherwise, where a whole track is only a few pixels wide, every
/// cell would list all of its segments.
const MIN_SEGMENT_PIXELS: f32 = 0.5;
/// Two segments belong to different turns of a track if the cosine between the directions to them
/// is below this.
const OTHER_TURN_COSINE: f32 = 0.8;

/// A line through points of the field.
pub(super) struct Stretch {
    pub points: Vec<Vec2>,
    /// The distance along the whole track to the first point.
    pub start: f32,
}

impl Stretch {
    pub fn of(path: &TrackPath, TrackRange(start, end): TrackRange) -> Self {
        let step = TrackPos::CELL.percent(SEGMENT_PERCENT);
        let positions = (start.0..end.0).step_by(step.0 as usize).map(TrackPos).chain([end]);
        let points = positions.map(|position| to_vec2(path.point(position))).collect();
        Self { points, start: start.as_cells() * BALL_DIAMETER.as_units() }
    }

    pub fn whole(path: &TrackPath) -> Self {
        Self::of(path, TrackRange(TrackPos::ZERO, path.end()))
    }

    fn into_segments(mut self, min_length: f32) -> Vec<Segment> {
        self.points.dedup_by(|next, kept| next.distance(*kept) < min_length);
        let points = &self.points;
        let tangent = |index: usize| {
            (points[(index + 1).min(points.len() - 1)] - points[index.saturating_sub(1)])
                .normalize_or(Vec2::X)
        };
        let length: f32 = points.array_windows().map(|[from, to]| from.distance(*to)).sum();
        let (mut along, mut turn) = (self.start, 0.0);
        let segment = |(index, &[from, to]): (usize, &[Vec2; 2])| {
            let tangents = [tangent(index), tangent(index + 1)];
            let (start, first_turn) = (along, turn);
            along += from.distance(to);
            turn += tangents[0].angle_to(tangents[1]);
            let stretch = [self.start, self.start + length];
            Segment { from, to, tangents, along: [start, along], turn: [first_turn, turn], stretch }
        };
        points.array_windows().enumerate().map(segment).collect()
    }
}

/// Where a point lies relative to the nearest stretch of track. Lengths are in field units.
#[derive(Clone, Copy)]
pub(super) struct NearTrack {
    /// The length of `offset`.
    pub distance: f32,
    /// From the nearest point of the centre line to the point.
    pub offset: Vec2,
    /// The signed distance to the side. Past an end, the centre line is extended straight on.
    pub across: f32,
    /// The distance along the track from its start.
    pub along: f32,
    /// The distance along the track from the stretch's start. Negative before it.
    pub from_start: f32,
    /// The distance along the track to the stretch's end. Negative after it.
    pub to_end: f32,
    /// How far the stretch has turned since its start, in radians.
    turn: f32,
}

impl NearTrack {
    /// Which side of the centre line the point is on: 0 or 1.
    pub fn side(self) -> i32 {
        i32::from(self.across > 0.0)
    }

    /// The distance along the track to the stretch's nearer end. Negative outside the stretch.
    pub fn to_nearer_end(self) -> f32 {
        self.from_start.min(self.to_end)
    }

    /// The distance along a line that runs `distance` beside the track, on the point's side. A
    /// pattern that is laid out by it is not stretched on the outside of a bend.
    pub fn along_beside(self, distance: f32) -> f32 {
        self.along - distance.copysign(self.across) * self.turn
    }
}

/// A straight piece of a stretch. Each pair holds the values at its start and at its end.
struct Segment {
    from: Vec2,
    to: Vec2,
    tangents: [Vec2; 2],
    along: [f32; 2],
    turn: [f32; 2],
    /// The distances along the track at which the whole stretch starts and ends.
    stretch: [f32; 2],
}

impl Segment {
    #[inline]
    fn offset_to(&self, point: Vec2) -> Vec2 {
        point - nearest_on_segment(point, self.from, self.to)
    }
}

pub(super) struct TrackIndex {
    segments: Vec<Segment>,
    /// The grid's top left corner on the field.
    origin: Vec2,
    cell_size: f32,
    /// In blocks.
    size: IVec2,
    /// For each block and each of its cells, the segments that can be the nearest to a point there.
    blocks: Vec<Vec<Vec<u32>>>,
}

impl TrackIndex {
    /// Indexes the points of `area` that are within `reach` of a stretch.
    pub fn new(stretches: impl IntoIterator<Item = Stretch>, area: BakeArea, reach: f32) -> Self {
        let min_length = MIN_SEGMENT_LENGTH.max(MIN_SEGMENT_PIXELS / area.scale);
        let segments = Vec::from_iter(
            stretches.into_iter().flat_map(|stretch| stretch.into_segments(min_length)),
        );
        let cell_size = CELL_SIZE.max(MIN_CELL_PIXELS / area.scale);
        let block_size = cell_size * BLOCK_CELLS as f32;
        let origin = area.origin() - block_size;
        let size = grid_cell(area.size / block_size) + 3;

        // Of `among`, the segments that can be the nearest to some point of a square.
        let nearest_in = |corner: Vec2, side: f32, among: &[u32]| -> Vec<u32> {
            let distance =
                |&index: &u32| segments[index as usize].offset_to(corner + side / 2.0).length();
            let limit = among.iter().map(distance).fold(reach, f32::min) + side * SQRT_2;
            among.iter().copied().filter(|index| distance(index) <= limit).collect()
        };
        let all = Vec::from_iter(0..segments.len() as u32);
        let fill_block = |index: i32| {
            let corner = origin + ivec2(index % size.x, index / size.x).as_vec2() * block_size;
            let nearby = nearest_in(corner, block_size, &all);
            let cells = cells_between(IVec2::ZERO, IVec2::splat(BLOCK_CELLS - 1));
            cells
                .map(|cell| nearest_in(corner + cell.as_vec2() * cell_size, cell_size, &nearby))
                .collect()
        };
        let blocks = (0..size.element_product()).into_par_iter().map(fill_block).collect();
        Self { segments, origin, cell_size, size, blocks }
    }

    fn candidates(&self, point: Vec2) -> impl Iterator<Item = &Segment> {
        let cell = ((point - self.origin) / self.cell_size).as_ivec2();
        let cell = cell.max(IVec2::ZERO).min(self.size * BLOCK_CELLS - 1);
        let (block, within) = (cell / BLOCK_CELLS, cell % BLOCK_CELLS);
        let block = &self.blocks[(block.y * self.size.x + block.x) as usize];
        let indices = &block[(within.y * BLOCK_CELLS + within.x) as usize];
        indices.iter().map(|&index| &self.segments[index as usize])
    }

    /// `None` if the point is out of reach of every stretch.
    pub fn nearest(&self, point: Vec2) -> Option<NearTrack> {
        let (offset, segment) =
            self.candidates(point).map(|segment| (segment.offset_to(point), segment)).reduce(
                |one, other| {
                    if other.0.length_squared() < one.0.length_squared() { other } else { one }
                },
            )?;
        // Measuring from the lines that halve the corners keeps `along` smooth around a bend.
        let past_start = (point - segment.from).dot(segment.tangents[0]);
        let before_end = (segment.to - point).dot(segment.tangents[1]);
        let share = past_start / (past_start + before_end).max(MIN_SEGMENT_LENGTH);
        let along = mix(segment.along[0], segment.along[1], share);
        let forward = segment.tangents[0].lerp(segment.tangents[1], share.clamp(0.0, 1.0));
        Some(NearTrack {
            distance: offset.length(),
            offset,
            across: forward.perp_dot(offset),
            along,
            from_start: along - segment.stretch[0],
            to_end: segment.stretch[1] - along,
            turn: mix(segment.turn[0], segment.turn[1], share.clamp(-1.0, 2.0)),
        })
    }

    /// The distance from a point to the line on which another turn of the track is as near as
    /// `near` is. Patterns that follow the track meet there. It is exact only within a few units.
    pub fn distance_to_seam(&self, point: Vec2, near: NearTrack) -> f32 {
        let direction = near.offset.normalize_or_zero();
        let to_seam = |segment: &Segment| {
            let (other, distance) = segment.offset_to(point).normalize_and_length();
            let is_other_turn = other.dot(direction) < OTHER_TURN_COSINE;
            is_other_turn.then(|| (distance - near.distance) / other.distance(direction))
        };
        self.candidates(point).filter_map(to_seam).fold(f32::MAX, f32::min)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::FieldView;

    fn line(points: u16, scale: f32) -> TrackIndex {
        let points = (0..points).map(|index| vec2(13.0 * f32::from(index), 0.0)).collect();
        let area = BakeArea { view: FieldView::WHOLE, size: Vec2::splat(100.0) / scale, scale };
        TrackIndex::new([Stretch { points, start: 0.0 }], area, f32::MAX)
    }

    #[test]
    fn a_track_of_a_few_pixels_has_only_a_few_segments() {
        assert_eq!(line(1000, 1.0).segments.len(), 999);
        assert!((1..20).contains(&line(1000, 0.0005).segments.len()));
    }

    #[test]
    fn a_stretch_needs_two_points_to_be_found() {
        let distances = [0, 1, 2].map(|points| {
            line(points, 1.0).nearest(vec2(5.0, 8.0)).map(|near| near.distance.round())
        });
        assert_eq!(distances, [None, None, Some(8.0)]);
    }
}
