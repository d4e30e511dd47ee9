//! [`Bounds`] and [`Strip`]: quick tests of whether a point can be near a line segment.

use super::{Direction, Length, Point};

/// An upright rectangle. Testing a point against one is cheaper than measuring its distance to a line.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    corner: Point,
    size: Point,
}

impl Bounds {
    /// The rectangle that reaches `margin` beyond both points.
    #[inline]
    pub fn around(a: Point, b: Point, Length(margin): Length) -> Self {
        let corner = Point { x: a.x.min(b.x) - margin, y: a.y.min(b.y) - margin };
        Self { corner, size: Point { x: a.x.max(b.x) + margin, y: a.y.max(b.y) + margin } - corner }
    }

    #[inline]
    pub fn contains(self, point: Point) -> bool {
        // A negative offset becomes a huge one, so one comparison checks both edges.
        let offset = point - self.corner;
        offset.x as u32 <= self.size.x as u32 && offset.y as u32 <= self.size.y as u32
    }
}

/// The points near a line without ends. For a long segment that is far fewer than its [`Bounds`] hold.
#[derive(Clone, Copy)]
pub(crate) struct Strip {
    direction: Direction,
    /// This and the width are measured as by [`Direction::across`].
    left_edge: i64,
    width: u64,
}

impl Strip {
    /// The points that are at most `reach` from the line through `point`.
    #[inline]
    pub fn new(point: Point, direction: Direction, Length(reach): Length) -> Self {
        let reach = i64::from(reach) * i64::from(Direction::ONE);
        Self { direction, left_edge: direction.across(point) - reach, width: 2 * reach as u64 }
    }

    #[inline]
    pub fn contains(self, point: Point) -> bool {
        (self.direction.across(point) - self.left_edge) as u64 <= self.width
    }
}
