//! What the shooter stands on.

use crate::track::{Angle, Path, Point, TrackPos};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mount {
    Fixed(Point),
    /// It glides along, and fires square to it.
    Rail(Path),
    /// It hops from one to another.
    Pads(Vec<Point>),
}

impl Mount {
    /// Where the shooter is when a game begins.
    pub fn start(&self) -> Point {
        match self {
            Self::Rail(rail) => rail.point(rail.end().percent(50)),
            _ => self.points()[0],
        }
    }

    /// Everywhere that the shooter can stand.
    pub fn points(&self) -> &[Point] {
        match self {
            Self::Fixed(point) => std::slice::from_ref(point),
            Self::Rail(rail) => &rail.points,
            Self::Pads(pads) => pads,
        }
    }

    pub fn rail(&self) -> Option<&Path> {
        if let Self::Rail(rail) = self { Some(rail) } else { None }
    }

    /// Where the shooter can stand and turn freely: none on a rail.
    pub fn pads(&self) -> &[Point] {
        if self.rail().is_some() { &[] } else { self.points() }
    }
}

/// A position on a rail, and the side that the shooter faces there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RailStop {
    pub pos: TrackPos,
    pub side: Side,
}

/// As seen by someone who walks the rail from its first point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl RailStop {
    /// The stop nearest to a point, facing it.
    pub fn nearest(rail: &Path, point: Point) -> Self {
        let pos = rail.nearest(point);
        Self { pos, side: Side::towards(rail, pos, point) }
    }

    pub fn aim(self, rail: &Path) -> Angle {
        let right = rail.heading(self.pos).perp();
        Angle::of(if self.side == Side::Right { right } else { Point::default() - right })
    }
}

impl Side {
    pub fn towards(rail: &Path, pos: TrackPos, point: Point) -> Self {
        if rail.heading(pos).cross(point - rail.point(pos)) > 0 { Self::Right } else { Self::Left }
    }

    pub fn other(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }
}
