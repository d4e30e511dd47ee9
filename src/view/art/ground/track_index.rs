//! [`TrackSegmentIndex`] finds the nearest point on some stretches of track, fast enough for every pixel.
//!
//! A stretch is a range of one track, such as a tunnel. The stretches are cut into short segments,
//! and each cell of a grid lists the few segments that a lookup in it has to compare.

use bevy::prelude::*;
use zuma_core::track::{BALL_DIAMETER, TrackPath, TrackPos, TrackRange};

use crate::{
    app::canvas::to_vec2,
    view::art::math::{cells_between, grid_cell, nearest_on_segment},
};

/// The side of a cell of the index's grid, in field units.
const CELL_SIZE: f32 = 12.0;
/// Nothing that is painted along a track reaches further from it than this.
const MAX_DISTANCE: f32 = 72.0;
/// A track is cut into straight segments of this length, in percent of a ball.
const SEGMENT_PERCENT: i32 = 25;
/// A shorter segment has no reliable direction.
const MIN_SEGMENT_LENGTH: f32 = 0.5;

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
}

#[derive(Clone, Copy)]
struct TrackSegment {
    from: Vec2,
    to: Vec2,
    // Distances along the track, in field units.
    from_along: f32,
    stretch_start: f32,
    stretch_end: f32,
}

impl TrackSegment {
    fn offset_to(&self, point: Vec2) -> Vec2 {
        point - nearest_on_segment(point, self.from, self.to)
    }
}

pub(super) struct TrackSegmentIndex {
    /// The grid's top left corner on the field.
    origin: Vec2,
    /// In cells.
    size: IVec2,
    /// Row by row, the segments that can be the nearest to a point in each cell.
    cells: Vec<Vec<TrackSegment>>,
}

impl TrackSegmentIndex {
    pub fn new<'a>(stretches: impl IntoIterator<Item = (&'a TrackPath, TrackRange)>) -> Self {
        let segments = Vec::from_iter(stretches.into_iter().flat_map(cut_into_segments));
        let ends = segments.iter().flat_map(|segment| [segment.from, segment.to]);
        let bounds = ends.fold(Rect::default(), |bounds, end| bounds.union_point(end));
        let bounds = bounds.inflate(2.0 * MAX_DISTANCE);
        let origin = grid_cell(bounds.min / CELL_SIZE).as_vec2() * CELL_SIZE;
        let size = grid_cell((bounds.max - origin) / CELL_SIZE);

        let mut cells = vec![Vec::new(); size.element_product() as usize];
        // List each segment in every cell within its reach.
        for segment in segments {
            let reach = Rect::from_corners(segment.from, segment.to).inflate(MAX_DISTANCE);
            let [min, max] = [reach.min, reach.max].map(|it| grid_cell((it - origin) / CELL_SIZE));
            for cell in cells_between(min, max) {
                cells[(cell.y * size.x + cell.x) as usize].push(segment);
            }
        }
        // Then keep only those that are nearly as close to the cell's centre as its nearest one.
        for (cell, segments) in cells_between(IVec2::ZERO, size - 1).zip(&mut cells) {
            let centre = origin + (cell.as_vec2() + 0.5) * CELL_SIZE;
            let distance = |segment: &TrackSegment| segment.offset_to(centre).length();
            let nearest = segments.iter().map(distance).fold(MAX_DISTANCE, f32::min);
            segments.retain(|segment| distance(segment) <= nearest + CELL_SIZE);
        }
        Self { origin, size, cells }
    }

    /// `None` if the point is too far from every stretch for anything to be painted there.
    pub fn nearest(&self, point: Vec2) -> Option<NearTrack> {
        let cell = grid_cell((point - self.origin) / CELL_SIZE);
        if cell.cmplt(IVec2::ZERO).any() || cell.cmpge(self.size).any() {
            return None;
        }
        let candidates = &self.cells[(cell.y * self.size.x + cell.x) as usize];
        let (distance, segment) = candidates
            .iter()
            .map(|segment| (segment.offset_to(point).length(), segment))
            .min_by(|(one, _), (other, _)| one.total_cmp(other))?;
        let forward = (segment.to - segment.from).normalize();
        let along = segment.from_along + (point - segment.from).dot(forward);
        Some(NearTrack {
            distance,
            offset: segment.offset_to(point),
            across: forward.perp_dot(point - segment.from),
            along,
            from_start: along - segment.stretch_start,
            to_end: segment.stretch_end - along,
        })
    }
}

fn cut_into_segments(
    (path, TrackRange(start, end)): (&TrackPath, TrackRange),
) -> impl Iterator<Item = TrackSegment> {
    let step = TrackPos::CELL.percent(SEGMENT_PERCENT);
    let in_units = |position: TrackPos| position.as_cells() * BALL_DIAMETER.as_units();
    let segment_from = move |position: TrackPos| TrackSegment {
        from: to_vec2(path.point(position)),
        to: to_vec2(path.point((position + step).min(end))),
        from_along: in_units(position),
        stretch_start: in_units(start),
        stretch_end: in_units(end),
    };
    let segments = (start.0..end.0).step_by(step.0 as usize).map(TrackPos).map(segment_from);
    segments.filter(|segment| segment.from.distance(segment.to) > MIN_SEGMENT_LENGTH)
}
