//! Integer geometry in whole field units and degrees, in which shapes are easy to write down.
//!
//! Angles run clockwise on screen from the right, so 90 degrees is down.

use crate::track::{Angle, Field, Length, Point, Xy};

pub(super) const FIELD: Field = Field::STANDARD;
pub(super) const FIELD_CENTRE: Point = point(FIELD.width / 2, FIELD.height / 2);

pub(super) const fn point(x: i32, y: i32) -> Point {
    Point { x: Length::units(x).0, y: Length::units(y).0 }
}

/// A point's coordinates, rounded to whole units. Opposite points round to opposite numbers.
pub(super) fn units(point: Point) -> [i32; 2] {
    [point.x, point.y].map(|it| (it + it.signum() * Length::PER_UNIT / 2) / Length::PER_UNIT)
}

/// A point as a level file gives it, in whole units.
pub(super) fn to_xy(point: Point) -> Xy {
    units(point).map(f64::from)
}

pub(super) fn distance(a: Point, b: Point) -> i32 {
    a.distance(b).whole_units()
}

pub(super) fn are_within(reach: i32, a: Point, b: Point) -> bool {
    a.is_within(Length::units(reach), b)
}

pub(super) fn midpoint(a: Point, b: Point) -> Point {
    (a + b).scaled(1, 2)
}

/// An offset in the same direction that is `length` long.
pub(super) fn with_length(offset: Point, length: i32) -> Point {
    offset.scaled(Length::units(length).0, offset.distance(Point::default()).0.max(1))
}

/// How squarely two directions meet, in percent: 0 if they are parallel, 100 at a right angle.
pub(super) fn squareness(a: Point, b: Point) -> i32 {
    let length = |offset: Point| i64::from(offset.distance(Point::default()).0);
    (100 * a.cross(b).abs() / (length(a) * length(b)).max(1)) as i32
}

/// The point at an angle on an ellipse round the origin.
pub(super) fn on_ellipse([width, height]: [i32; 2], degrees: i32) -> Point {
    let direction = Angle::default().turned(degrees * Angle::TURN / 360).direction();
    Point {
        x: direction.times(Length::units(width)).x,
        y: direction.times(Length::units(height)).y,
    }
}

/// The point at an angle on an ellipse that bulges towards the corners of its box. A `bulge` of 0
/// gives the ellipse, and one of 10 nearly a rectangle with round corners.
pub(super) fn on_oval(radii: [i32; 2], bulge: i32, degrees: i32) -> Point {
    let overtone = on_ellipse(radii, -3 * degrees).scaled(bulge, 100);
    (on_ellipse(radii, degrees) - overtone).scaled(100, 100 - bulge)
}

pub(super) fn cos(amplitude: i32, degrees: i32) -> i32 {
    units(on_ellipse([amplitude, 0], degrees))[0]
}

pub(super) fn sin(amplitude: i32, degrees: i32) -> i32 {
    cos(amplitude, degrees - 90)
}

/// Equal steps of about `step` from `from` to `to`, with both ends.
pub(super) fn steps(from: i32, to: i32, step: i32) -> impl Iterator<Item = i32> {
    let count = ((to - from).abs() / step).max(2);
    (0..=count).map(move |index| from + (to - from) * index / count)
}

/// A way to make a point's image, about the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flip {
    LeftRight,
    TopBottom,
    HalfTurn,
}

impl Flip {
    pub const ALL: [Self; 3] = [Self::LeftRight, Self::TopBottom, Self::HalfTurn];

    pub fn of(self, Point { x, y }: Point) -> Point {
        match self {
            Self::LeftRight => Point { x: -x, y },
            Self::TopBottom => Point { x, y: -y },
            Self::HalfTurn => Point { x: -x, y: -y },
        }
    }

    /// The image of a point of the field, about the field's centre.
    pub fn on_field(self, point: Point) -> Point {
        FIELD_CENTRE + self.of(point - FIELD_CENTRE)
    }
}

/// The points of a square grid that is centred on the field, and keeps `margin` from its edges.
pub(super) fn field_grid(spacing: i32, margin: i32) -> impl Iterator<Item = Point> {
    let [columns, rows] = [FIELD.width, FIELD.height].map(|side| (side / 2 - margin) / spacing);
    (-rows..=rows).flat_map(move |row| {
        (-columns..=columns)
            .map(move |column| FIELD_CENTRE + point(column * spacing, row * spacing))
    })
}

pub(super) fn is_on_field(point: Point, margin: i32) -> bool {
    FIELD.contains(point, Length::units(-margin))
}
