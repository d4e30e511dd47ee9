//! Positions and ranges along a track.
//!
//! A track starts at its *gate*, where balls enter, and is divided into *cells* of one ball's
//! length. Positions are fixed-point numbers of cells.

use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use crate::rules::Cell;

/// A distance along a track from its gate, or a speed along it per simulation step. Cell `n` is at
/// `n` times [`Self::CELL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TrackPos(pub i32);

impl TrackPos {
    pub const ZERO: Self = Self(0);
    pub const CELL: Self = Self(4096);

    pub fn from_cell(cell: Cell) -> Self {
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

/// A part of a track, from one position to a later one. Both ends belong to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrackRange(pub TrackPos, pub TrackPos);

impl TrackRange {
    pub fn contains(self, pos: TrackPos) -> bool {
        (self.0..=self.1).contains(&pos)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 <= other.1 && other.0 <= self.1
    }

    /// The ranges sorted by their starts, with those that overlap joined into one.
    pub fn merged(ranges: &[Self]) -> Vec<Self> {
        let mut sorted = ranges.to_vec();
        sorted.sort_by_key(|range| range.0);
        let mut merged: Vec<Self> = Vec::new();
        for range in sorted {
            match merged.last_mut() {
                Some(last) if range.0 < last.1 => last.1 = last.1.max(range.1),
                _ => merged.push(range),
            }
        }
        merged
    }
}
