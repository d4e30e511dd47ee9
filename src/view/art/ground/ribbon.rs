//! The nearest point of some parts of the tracks, for any point of the field.

use bevy::prelude::*;
use zuma_core::track::{BALL, Path, TrackPos};

use crate::view::art::{noise::cell_of, picture::to_segment};

const GRID: f32 = 12.0;
/// Farther than this, a track leaves no mark.
const REACH: f32 = 72.0;

#[derive(Clone, Copy)]
struct Segment {
    from: Vec2,
    to: Vec2,
    /// Lengths along the track, in field units: of `from`, and of the part's two ends.
    along: f32,
    part: (f32, f32),
}

/// Where a point is from a track.
#[derive(Clone, Copy)]
pub(super) struct Beside {
    pub distance: f32,
    /// From the nearest point of the track.
    pub offset: Vec2,
    /// Signed, and straight across even beyond an end.
    pub across: f32,
    pub along: f32,
    /// How far it is past the part's start, and short of its end. Negative beyond them.
    pub inset: (f32, f32),
}

pub(super) struct Ribbon {
    corner: Vec2,
    squares: IVec2,
    /// For each square of a grid, the segments that can be nearest to a point in it.
    grid: Vec<Vec<Segment>>,
}

impl Ribbon {
    pub fn new<'a>(parts: impl Iterator<Item = (&'a Path, TrackPos, TrackPos)>) -> Self {
        let parts = Vec::from_iter(parts);
        let points = parts.iter().flat_map(|(path, ..)| &path.points);
        let bounds =
            points.fold(Rect::default(), |bounds, at| bounds.union_point(at.as_units().into()));
        let corner = cell_of((bounds.min - 2.0 * REACH) / GRID).as_vec2() * GRID;
        let squares = cell_of((bounds.max + 2.0 * REACH - corner) / GRID);
        let mut grid = vec![Vec::new(); squares.element_product() as usize];
        let units = |pos: TrackPos| pos.as_cells() * BALL.as_units();
        for (path, start, end) in parts {
            let step = TrackPos::CELL.percent(25);
            for pos in (start.0..end.0).step_by(step.0 as usize).map(TrackPos) {
                let [from, to] =
                    [pos, (pos + step).min(end)].map(|pos| Vec2::from(path.point(pos).as_units()));
                let segment =
                    Segment { from, to, along: units(pos), part: (units(start), units(end)) };
                let [low, high] = [from.min(to) - REACH, from.max(to) + REACH]
                    .map(|point| cell_of((point - corner) / GRID));
                for square in
                    (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| ivec2(x, y)))
                {
                    grid[(square.y * squares.x + square.x) as usize]
                        .extend((from.distance(to) > 0.5).then_some(segment));
                }
            }
        }
        for (index, segments) in (0..).zip(&mut grid) {
            let middle =
                corner + (ivec2(index % squares.x, index / squares.x).as_vec2() + 0.5) * GRID;
            let distance = |segment: &Segment| to_segment(middle, segment.from, segment.to).0;
            let nearest = segments.iter().map(distance).fold(REACH, f32::min);
            segments.retain(|segment| distance(segment) <= nearest + GRID);
        }
        Self { corner, squares, grid }
    }

    pub fn beside(&self, point: Vec2) -> Option<Beside> {
        let Self { corner, squares, .. } = *self;
        let square = cell_of((point - corner) / GRID);
        if square.cmplt(IVec2::ZERO).any() || square.cmpge(squares).any() {
            return None;
        }
        let candidates = self.grid[(square.y * squares.x + square.x) as usize].iter();
        let ((distance, part), segment) = candidates
            .map(|segment| (to_segment(point, segment.from, segment.to), segment))
            .min_by(|a, b| a.0.0.total_cmp(&b.0.0))?;
        let forward = (segment.to - segment.from).normalize();
        let along = segment.along + (point - segment.from).dot(forward);
        Some(Beside {
            distance,
            offset: point - segment.from.lerp(segment.to, part),
            across: forward.perp_dot(point - segment.from),
            along,
            inset: (along - segment.part.0, segment.part.1 - along),
        })
    }
}
