//! The rectangle that a level is played in.

use super::{Length, Point};

/// Its size, in the units of level files. The origin is its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub width: i32,
    pub height: i32,
}

impl Field {
    pub const STANDARD: Self = Self { width: 1600, height: 900 };

    /// Whether a point is on it, or at most `margin` outside.
    pub fn contains(self, point: Point, margin: Length) -> bool {
        let along = |units| -margin.0..=Length::units(units).0 + margin.0;
        along(self.width).contains(&point.x) && along(self.height).contains(&point.y)
    }
}
