//! [`Bounds`]: a quick test of whether a point can be near a line segment.

use super::{Length, Point};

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
