//! The rectangle that a level is played in.
//!
//! *Field units* are the coordinates of level files, whatever the window's size. A ball is 52 wide.

use super::{Length, Point};

/// The size of the playing field, in whole field units. The origin is its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub width: i32,
    pub height: i32,
}

impl Field {
    /// The field of a level that gives no size.
    pub const STANDARD: Self = Self { width: 1600, height: 900 };

    /// Whether a point is on the field, or at most `margin` outside it.
    pub fn contains(self, point: Point, margin: Length) -> bool {
        let allowed = |side| -margin.0..=Length::units(side).0 + margin.0;
        allowed(self.width).contains(&point.x) && allowed(self.height).contains(&point.y)
    }
}
