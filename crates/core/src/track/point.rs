//! Fixed-point lengths and points on the field.

use std::ops::{Add, Sub};

/// A distance, in sixteenths of a field unit. Level files count in whole field units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Length(pub i32);

impl Length {
    pub const PER_UNIT: i32 = 16;

    pub const fn units(units: i32) -> Self {
        Self(units * Self::PER_UNIT)
    }

    pub const fn percent(self, percent: i32) -> Self {
        Self(self.0 * percent / 100)
    }

    pub const fn squared(self) -> i64 {
        self.0 as i64 * self.0 as i64
    }

    /// The length whose square is `squared`, rounded down. Every platform rounds a float's root
    /// alike, so up to 2⁵² this is `isqrt`, in fewer instructions.
    pub(crate) fn from_squared(squared: i64) -> Self {
        Self((squared as f64).sqrt() as i32)
    }

    pub fn as_units(self) -> f32 {
        self.0 as f32 / Self::PER_UNIT as f32
    }

    /// In field units, rounded down.
    pub const fn whole_units(self) -> i32 {
        self.0.div_euclid(Self::PER_UNIT)
    }
}

/// A position or an offset, in sixteenths of a field unit, with `y` down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub fn from_units([x, y]: [f64; 2]) -> Self {
        let scale = |units: f64| (units * f64::from(Length::PER_UNIT)).round() as i32;
        Self { x: scale(x), y: scale(y) }
    }

    pub fn as_units(self) -> [f32; 2] {
        [Length(self.x).as_units(), Length(self.y).as_units()]
    }

    pub fn dot(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }

    pub fn cross(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.y) - i64::from(self.y) * i64::from(other.x)
    }

    pub fn distance(self, other: Self) -> Length {
        Length::from_squared(self.distance_squared(other))
    }

    pub fn distance_squared(self, other: Self) -> i64 {
        let offset = self - other;
        offset.dot(offset)
    }

    /// Whether `other` is less than `reach` away.
    pub fn is_within(self, reach: Length, other: Self) -> bool {
        self.distance_squared(other) < reach.squared()
    }

    /// The point of the line segment from `from` to `to` that is nearest to this point.
    pub fn nearest_on_segment(self, from: Self, to: Self) -> Self {
        let (segment, length) = (to - from, from.distance(to).0.max(1));
        let along = ((self - from).dot(segment) / i64::from(length)).clamp(0, length.into());
        from + segment.scaled(along as i32, length)
    }

    /// This offset turned a quarter turn clockwise on screen.
    pub fn perp(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    /// This offset times `numerator / denominator`.
    pub fn scaled(self, numerator: i32, denominator: i32) -> Self {
        let scale =
            |value| (i64::from(value) * i64::from(numerator) / i64::from(denominator)) as i32;
        Self { x: scale(self.x), y: scale(self.y) }
    }
}

impl From<[i32; 2]> for Point {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for [i32; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_root_is_rounded_down_on_both_sides_of_a_square() {
        for length in (1..2000).chain((1 << 26) - 2000..1 << 26).map(Length) {
            assert_eq!(Length::from_squared(length.squared()), length);
            assert_eq!(Length::from_squared(length.squared() - 1), Length(length.0 - 1));
        }
    }
}
