//! A baked track: evenly spaced integer points, with its tunnels and bridges.

use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use super::{BALL, Field, Length, Point};
use crate::rules::Cell;

/// A distance along a track, or a speed along it in one step. Cell `n` is at `n` times [`Self::CELL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TrackPos(pub i32);

impl TrackPos {
    pub const ZERO: Self = Self(0);
    pub const CELL: Self = Self(4096);

    pub fn of(cell: Cell) -> Self {
        Self::cells(cell.0 as i32)
    }

    pub const fn cells(cells: i32) -> Self {
        Self(cells * Self::CELL.0)
    }

    pub const fn percent(self, percent: i32) -> Self {
        Self((self.0 as i64 * percent as i64 / 100) as i32)
    }

    pub fn as_cells(self) -> f32 {
        self.0 as f32 / Self::CELL.0 as f32
    }

    pub fn from_cells(cells: f32) -> Self {
        Self((cells * Self::CELL.0 as f32) as i32)
    }
}

impl Add for TrackPos {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for TrackPos {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for TrackPos {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl AddAssign for TrackPos {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for TrackPos {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

/// A part of a track, from one position to a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch(pub TrackPos, pub TrackPos);

impl Stretch {
    pub fn contains(self, pos: TrackPos) -> bool {
        (self.0..=self.1).contains(&pos)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 <= other.1 && other.0 <= self.1
    }

    /// The same ground in rising order, with those that overlap made one.
    pub fn merged(stretches: &[Self]) -> Vec<Self> {
        let mut merged = stretches.to_vec();
        merged.sort_by_key(|stretch| stretch.0);
        merged.dedup_by(|later, earlier| {
            let overlaps = later.0 < earlier.1;
            if overlaps {
                earlier.1 = earlier.1.max(later.1);
            }
            overlaps
        });
        merged
    }
}

/// A track from its gate, at position 0, to its pit, on the last cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub points: Vec<Point>,
    pub tunnels: Vec<Stretch>,
    pub bridges: Vec<Stretch>,
}

impl Path {
    pub const POINTS_PER_CELL: usize = 4;

    /// The part under the gate's hood, where new balls appear unseen.
    pub const GATE: Stretch = Stretch(TrackPos::ZERO, TrackPos::CELL.percent(170));
    /// From the middle of the groove to the outside of the kerb.
    pub const HALF_WIDTH: Length = Length::units(37);
    const LONGEST_PIECE: Length = BALL.percent(40);
    const SPACING: i32 = TrackPos::CELL.0 / Self::POINTS_PER_CELL as i32;

    pub fn cells(&self) -> u32 {
        (self.points.len().saturating_sub(1) / Self::POINTS_PER_CELL) as u32
    }

    pub fn end(&self) -> TrackPos {
        TrackPos::cells(self.cells() as i32)
    }

    /// The point at a position, which stops at the track's ends.
    #[inline]
    pub fn point(&self, pos: TrackPos) -> Point {
        // Unsigned, so that the divisions are shifts: every ball is placed in every step.
        let pos = pos.0.min(self.end().0 - 1).max(0) as usize;
        let (index, rest) = (pos / Self::SPACING as usize, pos % Self::SPACING as usize);
        let (from, to) = (self.points[index], self.points[index + 1]);
        from + (to - from).scaled(rest as i32, Self::SPACING)
    }

    /// The way forward at a position. It spans a cell, so it turns smoothly where pieces join.
    pub fn heading(&self, pos: TrackPos) -> Point {
        let pos = pos.clamp(TrackPos::ZERO, self.end());
        let half = TrackPos::CELL.percent(50);
        self.point(pos + half) - self.point(pos - half)
    }

    /// The baked points with their positions.
    pub fn samples(&self) -> impl Iterator<Item = (TrackPos, Point)> + Clone {
        (0..).map(|index| TrackPos(index * Self::SPACING)).zip(self.points.iter().copied())
    }

    /// Those within `reach` of a point. From one that is far away, the next few are too.
    pub fn samples_within(
        &self,
        reach: Length,
        of: Point,
    ) -> impl Iterator<Item = (TrackPos, Point)> {
        let mut index = 0;
        std::iter::from_fn(move || {
            loop {
                let (pos, point) =
                    (TrackPos(index as i32 * Self::SPACING), *self.points.get(index)?);
                let beyond = (point.x - of.x).abs().max((point.y - of.y).abs()) - reach.0;
                index += (beyond / Self::LONGEST_PIECE.0).max(1) as usize;
                if point.is_within(reach, of) {
                    return Some((pos, point));
                }
            }
        })
    }

    /// The position whose point is nearest to `point`.
    pub fn nearest(&self, point: Point) -> TrackPos {
        let apart = |pos: &TrackPos| (self.point(*pos) - point).dot(self.point(*pos) - point);
        let coarse = self.samples().map(|(pos, _)| pos).min_by_key(apart).unwrap_or_default();
        let fine = (-16..=16).map(|part| {
            (coarse + TrackPos(Self::SPACING * part / 16)).clamp(TrackPos::ZERO, self.end())
        });
        fine.min_by_key(apart).unwrap_or(coarse)
    }

    /// The stretches that lie off a field.
    pub fn beyond(&self, field: Field) -> Vec<Stretch> {
        self.stretches_where(|point| !field.contains(point, Length(0)))
    }

    pub fn stretches_where(&self, holds: impl Fn(Point) -> bool) -> Vec<Stretch> {
        let samples = Vec::from_iter(self.samples());
        let runs = samples.split(|&(_, point)| !holds(point));
        runs.filter_map(|run| Some(Stretch(run.first()?.0, run.last()?.0))).collect()
    }

    pub fn is_bridge(&self, pos: TrackPos) -> bool {
        self.bridges.iter().any(|bridge| bridge.contains(pos))
    }

    /// Where shots pass over the balls: at the gate, in tunnels, off the field and under the bridges of `all`.
    pub fn shelters<'a>(&self, all: impl Iterator<Item = &'a Self>, field: Field) -> Vec<Stretch> {
        let decks: Vec<Point> = all
            .flat_map(|path| {
                // A bridge's own approaches are not beneath it.
                let ramp = TrackPos::CELL;
                let high = move |at| path.is_bridge(at - ramp) && path.is_bridge(at + ramp);
                path.samples().filter(move |&(at, _)| high(at)).map(|(_, point)| point)
            })
            .collect();
        let mut shelters = [&[Self::GATE], self.tunnels.as_slice(), &self.beyond(field)].concat();
        for (pos, point) in self.samples().filter(|&(pos, _)| !self.is_bridge(pos)) {
            if decks.iter().any(|&deck| deck.is_within(Self::HALF_WIDTH, point)) {
                match shelters.last_mut() {
                    Some(last) if last.1 + TrackPos(Self::SPACING) == pos => last.1 = pos,
                    _ => shelters.push(Stretch(pos, pos)),
                }
            }
        }
        shelters
    }

    /// Whether stored points are a track that the simulation can run on.
    pub fn is_valid(&self, field: Field, margin: Length) -> bool {
        let mut stretches = self.tunnels.iter().chain(&self.bridges);
        self.cells() > 0
            && self.points.iter().all(|&point| field.contains(point, margin))
            && self.points.windows(2).all(|pair| {
                (BALL.percent(15)..Self::LONGEST_PIECE).contains(&pair[0].distance(pair[1]))
            })
            && stretches.all(|s| TrackPos::ZERO <= s.0 && s.0 <= s.1 && s.1 <= self.end())
    }
}
