//! The path of a track or a rail: evenly spaced integer points, with tunnels and bridges. The
//! points are baked, that is, computed once from the curve in the level file.
//!
//! A position ([`TrackPos`]) is a distance along the path. A cell is the room of one ball on it.

use super::{BALL_DIAMETER, Field, Length, Point, TrackPos, TrackRange};

/// A track from its gate, where balls enter at position 0, to its pit on the last cell, where they
/// lose the game. The rail that a shooter slides along is a path too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrackPath {
    /// [`Self::POINTS_PER_CELL`] for each cell, and one more for the end.
    pub points: Vec<Point>,
    /// Where shots fly over the balls.
    pub tunnels: Vec<TrackRange>,
    /// Where this path runs above another part of a track.
    pub bridges: Vec<TrackRange>,
}

impl TrackPath {
    pub const POINTS_PER_CELL: usize = 4;

    /// The part of a track that the gate hides, where new balls appear unseen.
    pub const GATE: TrackRange = TrackRange(TrackPos::ZERO, TrackPos::CELL.percent(170));
    /// The distance from the track's centre line to the outside of its border.
    pub const HALF_WIDTH: Length = Length::units(37);
    /// The distance between two neighbouring points, along the track.
    pub(super) const SPACING: i32 = TrackPos::CELL.0 / Self::POINTS_PER_CELL as i32;
    /// The bounds of the straight distance between two neighbouring points of a valid path.
    const MIN_SEGMENT: Length = BALL_DIAMETER.percent(15);
    const MAX_SEGMENT: Length = BALL_DIAMETER.percent(40);

    /// No two points that are a cell apart along a valid path are further apart than this.
    pub const MAX_CELL_LENGTH: Length =
        Length(Self::MAX_SEGMENT.0 * Self::POINTS_PER_CELL as i32 + 4);

    pub fn cells(&self) -> u32 {
        (self.points.len().saturating_sub(1) / Self::POINTS_PER_CELL) as u32
    }

    pub fn end(&self) -> TrackPos {
        TrackPos::cells(self.cells() as i32)
    }

    /// The point at a position. A position beyond either end gives that end.
    #[inline]
    pub fn point(&self, pos: TrackPos) -> Point {
        // Unsigned, so that the divisions are shifts.
        let pos = pos.0.min(self.end().0 - 1).max(0) as usize;
        let (index, rest) = (pos / Self::SPACING as usize, pos % Self::SPACING as usize);
        let (from, to) = (self.points[index], self.points[index + 1]);
        from + (to - from).scaled(rest as i32, Self::SPACING)
    }

    /// An offset that points forward at a position. It spans a whole cell, so that it turns
    /// smoothly where two segments join.
    #[inline]
    pub fn heading(&self, pos: TrackPos) -> Point {
        let pos = pos.clamp(TrackPos::ZERO, self.end());
        let half_cell = TrackPos::CELL.percent(50);
        self.point(pos + half_cell) - self.point(pos - half_cell)
    }

    /// The baked points, each with its position.
    pub fn samples(&self) -> impl Iterator<Item = (TrackPos, Point)> + Clone {
        (0..).map(|index| TrackPos(index * Self::SPACING)).zip(self.points.iter().copied())
    }

    /// The samples in a range that are less than `reach` away from `centre`.
    pub(super) fn samples_near(
        &self,
        TrackRange(start, end): TrackRange,
        centre: Point,
        reach: Length,
    ) -> impl Iterator<Item = (TrackPos, Point)> {
        let mut index = (start.0.max(0) as usize).div_ceil(Self::SPACING as usize);
        let last = end.0.max(0) as usize / Self::SPACING as usize;
        let points = self.points.get(..=last).unwrap_or(&self.points);
        std::iter::from_fn(move || {
            loop {
                let point = *points.get(index)?;
                let pos = TrackPos(index as i32 * Self::SPACING);
                // A sample that is far away lets us skip the next few, which cannot be near either.
                let excess = (point.x - centre.x).abs().max((point.y - centre.y).abs()) - reach.0;
                index += (excess / Self::MAX_SEGMENT.0).max(1) as usize;
                if point.is_within(reach, centre) {
                    return Some((pos, point));
                }
            }
        })
    }

    /// The position whose point is nearest to `target`.
    pub fn nearest(&self, target: Point) -> TrackPos {
        const FINE_STEPS: i32 = 16;
        let distance = |pos: &TrackPos| self.point(*pos).distance_squared(target);
        let coarse = self.samples().map(|(pos, _)| pos).min_by_key(distance).unwrap_or_default();
        let fine = (-FINE_STEPS..=FINE_STEPS).map(|step| {
            (coarse + TrackPos(Self::SPACING * step / FINE_STEPS)).clamp(TrackPos::ZERO, self.end())
        });
        fine.min_by_key(distance).unwrap_or(coarse)
    }

    /// The parts of the path that lie outside the playing field.
    pub fn ranges_off_field(&self, field: Field) -> Vec<TrackRange> {
        self.ranges_where(|point| !field.contains(point, Length(0)))
    }

    /// Each unbroken run of baked points for which `condition` holds.
    pub fn ranges_where(&self, condition: impl Fn(Point) -> bool) -> Vec<TrackRange> {
        let samples: Vec<_> = self.samples().collect();
        let runs = samples.split(|&(_, point)| !condition(point));
        runs.filter_map(|run| Some(TrackRange(run.first()?.0, run.last()?.0))).collect()
    }

    pub fn is_bridge(&self, pos: TrackPos) -> bool {
        self.bridges.iter().any(|bridge| bridge.contains(pos))
    }

    /// Whether any part of a ball at `pos` is over a bridge's deck, and so must be drawn above it.
    pub fn is_ball_over_bridge(&self, pos: TrackPos) -> bool {
        const TO_EDGE: TrackPos = TrackPos::CELL.percent(60);
        [pos + TO_EDGE, pos - TO_EDGE, pos].into_iter().any(|pos| self.is_bridge(pos))
    }

    /// Where shots fly over this track's balls: at the gate, in tunnels, off the field, and under
    /// the bridges of `all_paths`.
    pub fn covered_ranges<'a>(
        &self,
        all_paths: impl Iterator<Item = &'a Self>,
        field: Field,
    ) -> Vec<TrackRange> {
        let overhead: Vec<Point> = all_paths.flat_map(Self::bridge_deck_points).collect();
        let mut covered =
            [&[Self::GATE], self.tunnels.as_slice(), &self.ranges_off_field(field)].concat();
        for (pos, point) in self.samples().filter(|&(pos, _)| !self.is_bridge(pos)) {
            if overhead.iter().any(|&deck| deck.is_within(Self::HALF_WIDTH, point)) {
                match covered.last_mut() {
                    Some(last) if last.1 + TrackPos(Self::SPACING) == pos => last.1 = pos,
                    _ => covered.push(TrackRange(pos, pos)),
                }
            }
        }
        covered
    }

    /// The baked points on bridges, without each bridge's first and last cell. Those are its ramps,
    /// which must not cover the track that leads up to them.
    fn bridge_deck_points(&self) -> impl Iterator<Item = Point> {
        let is_deck =
            |pos| self.is_bridge(pos - TrackPos::CELL) && self.is_bridge(pos + TrackPos::CELL);
        self.samples().filter(move |&(pos, _)| is_deck(pos)).map(|(_, point)| point)
    }

    /// Whether the simulation can run on this path: its points are evenly spaced and at most
    /// `margin` off the field, and its tunnels and bridges lie on it.
    pub(crate) fn is_valid(&self, field: Field, margin: Length) -> bool {
        let is_evenly_spaced =
            |&[a, b]: &[Point; 2]| (Self::MIN_SEGMENT..Self::MAX_SEGMENT).contains(&a.distance(b));
        let lies_on_path = |&TrackRange(from, to): &TrackRange| {
            TrackPos::ZERO <= from && from <= to && to <= self.end()
        };
        self.cells() > 0
            && self.points.iter().all(|&point| field.contains(point, margin))
            && self.points.array_windows().all(is_evenly_spaced)
            && self.tunnels.iter().chain(&self.bridges).all(lies_on_path)
    }
}
