//! A baked track: evenly spaced integer points, with its tunnels and bridges.

use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::{BALL, Length, Point};
use crate::rules::Cell;

/// A distance along a track, or a speed along it in one step. Cell `n` is at `n` times [`Self::CELL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Place(pub i32);

impl Place {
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

impl Add for Place {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Place {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Place {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl AddAssign for Place {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Place {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

/// A part of a track, from one place to a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stretch(pub Place, pub Place);

impl Stretch {
    pub fn contains(self, place: Place) -> bool {
        (self.0..=self.1).contains(&place)
    }
}

/// A track from its gate, at place 0, to its pit, on the last cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Path {
    pub points: Vec<Point>,
    pub tunnels: Vec<Stretch>,
    pub bridges: Vec<Stretch>,
}

impl Path {
    pub const POINTS_PER_CELL: usize = 4;
    pub const CELLS: std::ops::RangeInclusive<u32> = 20..=400;
    /// The part under the gate's hood, where new balls appear unseen.
    pub const GATE: Stretch = Stretch(Place::ZERO, Place::CELL.percent(170));
    /// From the middle of the groove to the outside of the kerb.
    pub const HALF_WIDTH: Length = Length::units(37);
    const SPACING: i32 = Place::CELL.0 / Self::POINTS_PER_CELL as i32;

    pub fn cells(&self) -> u32 {
        (self.points.len().saturating_sub(1) / Self::POINTS_PER_CELL) as u32
    }

    pub fn end(&self) -> Place {
        Place::cells(self.cells() as i32)
    }

    /// The point at a place, which stops at the track's ends.
    pub fn point(&self, place: Place) -> Point {
        let place = place.0.clamp(0, self.end().0 - 1);
        let index = (place / Self::SPACING) as usize;
        let (from, to) = (self.points[index], self.points[index + 1]);
        from + (to - from).scaled(place % Self::SPACING, Self::SPACING)
    }

    /// The way forward at a place. It spans a cell, so it turns smoothly where pieces join.
    pub fn heading(&self, place: Place) -> Point {
        let place = place.clamp(Place::ZERO, self.end());
        let half = Place::CELL.percent(50);
        self.point(place + half) - self.point(place - half)
    }

    /// The baked points with their places.
    pub fn samples(&self) -> impl Iterator<Item = (Place, Point)> + Clone {
        (0..).map(|index| Place(index * Self::SPACING)).zip(self.points.iter().copied())
    }

    pub fn is_bridge(&self, place: Place) -> bool {
        self.bridges.iter().any(|bridge| bridge.contains(place))
    }

    /// Where shots pass over the balls: at the gate, in tunnels and under the bridges of `all`.
    pub fn shelters<'a>(&self, all: impl Iterator<Item = &'a Self>) -> Vec<Stretch> {
        let decks: Vec<Point> = all
            .flat_map(|path| {
                // A bridge's own approaches are not beneath it.
                let ramp = Place::CELL;
                let high = move |at| path.is_bridge(at - ramp) && path.is_bridge(at + ramp);
                path.samples().filter(move |&(at, _)| high(at)).map(|(_, point)| point)
            })
            .collect();
        let mut shelters = [&[Self::GATE], self.tunnels.as_slice()].concat();
        for (place, point) in self.samples().filter(|&(place, _)| !self.is_bridge(place)) {
            if decks.iter().any(|&deck| deck.is_within(Self::HALF_WIDTH, point)) {
                match shelters.last_mut() {
                    Some(last) if last.1 + Place(Self::SPACING) == place => last.1 = place,
                    _ => shelters.push(Stretch(place, place)),
                }
            }
        }
        shelters
    }

    /// Whether stored points are a track that the simulation can run on.
    pub fn is_sound(&self) -> bool {
        let mut stretches = self.tunnels.iter().chain(&self.bridges);
        Self::CELLS.contains(&self.cells())
            && self.points.iter().all(|point| point.is_on_field(Length(0)))
            && self.points.windows(2).all(|pair| {
                (BALL.percent(15)..BALL.percent(40)).contains(&pair[0].distance(pair[1]))
            })
            && self.tunnels.len() + self.bridges.len() <= self.cells() as usize
            && stretches.all(|s| Place::ZERO <= s.0 && s.0 <= s.1 && s.1 <= self.end())
    }
}
