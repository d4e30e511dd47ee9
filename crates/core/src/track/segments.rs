//! [`PathSegments`]: a path's points, prepared for placing every ball in every step.

use super::{Point, TrackPath, TrackPos};

/// Gives exactly the points of [`TrackPath::point`], in half the time.
pub(crate) struct PathSegments {
    /// [`TrackPath::POINTS_PER_CELL`] for each cell.
    segments: Vec<Segment>,
}

/// The straight piece between two neighbouring points of a path.
#[derive(Clone, Copy)]
struct Segment {
    /// The first point, times [`TrackPath::SPACING`]. A coordinate that falls along the segment has
    /// nearly one more added, so that a shift rounds it towards the first point, as a division would.
    start: [i32; 2],
    change: [i32; 2],
}

impl Segment {
    fn new(&[from, to]: &[Point; 2]) -> Self {
        let change = to - from;
        let start = |from: i32, change: i32| {
            from * TrackPath::SPACING + if change < 0 { TrackPath::SPACING - 1 } else { 0 }
        };
        Self { start: [start(from.x, change.x), start(from.y, change.y)], change: change.into() }
    }

    /// `along` is less than [`TrackPath::SPACING`].
    #[inline]
    fn point(&self, along: i32) -> Point {
        const SHIFT: u32 = TrackPath::SPACING.ilog2();
        [0, 1].map(|axis| (self.start[axis] + self.change[axis] * along) >> SHIFT).into()
    }
}

impl PathSegments {
    pub fn new(path: &TrackPath) -> Self {
        let count = path.cells() as usize * TrackPath::POINTS_PER_CELL;
        Self { segments: path.points.array_windows().take(count).map(Segment::new).collect() }
    }

    /// The point at a position. A position beyond either end gives that end.
    #[inline]
    pub fn point(&self, pos: TrackPos) -> Point {
        let (index, along) = Self::split(pos);
        match self.segments.get(index) {
            Some(segment) => segment.point(along),
            None if pos < TrackPos::ZERO => self.segments[0].point(0),
            None => self.segments[self.segments.len() - 1].point(TrackPath::SPACING - 1),
        }
    }

    /// The points at `first` and at each whole cell after it. There are none if `first` is off the
    /// path, and they stop before its end.
    #[inline]
    pub fn points_a_cell_apart(&self, first: TrackPos) -> impl Iterator<Item = Point> {
        let (index, along) = Self::split(first);
        let segments = self.segments.get(index..).unwrap_or_default();
        let (cells, _) = segments.as_chunks::<{ TrackPath::POINTS_PER_CELL }>();
        cells.iter().map(move |[segment, ..]| segment.point(along))
    }

    /// The index of a position's segment, and how far along that it is. A negative position gives an
    /// index beyond any path.
    #[inline]
    fn split(pos: TrackPos) -> (usize, i32) {
        let (pos, spacing) = (pos.0 as u32, TrackPath::SPACING as u32);
        ((pos / spacing) as usize, (pos % spacing) as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_points_are_those_of_the_path_on_it_and_beyond_its_ends() {
        let on_circle = |index: i32| {
            let (sin, cos) = (f64::from(index) * 0.2).sin_cos();
            Point::from_units([65.0 * cos, 65.0 * sin])
        };
        let points = (0..=32).map(on_circle).collect();
        let path = TrackPath { points, tunnels: Vec::new(), bridges: Vec::new() };
        let segments = PathSegments::new(&path);
        for pos in (-2000..path.end().0 + 2000).map(TrackPos) {
            assert_eq!(segments.point(pos), path.point(pos));
            for (cell, point) in (0..).zip(segments.points_a_cell_apart(pos)) {
                assert_eq!(point, path.point(pos + TrackPos::cells(cell)));
            }
        }
    }
}
