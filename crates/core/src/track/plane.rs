//! Points, lengths and angles in fixed point.

use std::ops::{Add, Sub};

/// A distance, in sixteenths of a field unit.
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

    pub fn as_units(self) -> f32 {
        self.0 as f32 / Self::PER_UNIT as f32
    }
}

/// A point or an offset, with `y` down, in the scale of [`Length`].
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
        Length((self - other).dot(self - other).isqrt() as i32)
    }

    pub fn is_within(self, reach: Length, other: Self) -> bool {
        (self - other).dot(self - other) < reach.squared()
    }

    /// The point of a line segment that is nearest to this.
    pub fn nearest_between(self, from: Self, to: Self) -> Self {
        let (way, length) = (to - from, from.distance(to).0.max(1));
        let along = ((self - from).dot(way) / i64::from(length)).clamp(0, length.into());
        from + way.scaled(along as i32, length)
    }

    /// This offset turned a quarter clockwise on screen.
    pub fn perp(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    /// This offset times `part / whole`.
    pub fn scaled(self, part: i32, whole: i32) -> Self {
        let scale = |value| (i64::from(value) * i64::from(part) / i64::from(whole)) as i32;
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

/// A unit vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction(Point);

impl Direction {
    const ONE: i32 = 1 << 16;

    pub fn times(self, length: Length) -> Point {
        self.0.scaled(length.0, Self::ONE)
    }

    /// After a bounce off a wall that runs along `wall`.
    pub fn mirrored(self, wall: Self) -> Self {
        Self(wall.times(Length(2 * wall.split(self.0).0.0)) - self.0)
    }

    /// How far an offset goes along this direction, and how far to its side.
    pub fn split(self, offset: Point) -> (Length, Length) {
        let length = |product: i64| Length((product / i64::from(Self::ONE)) as i32);
        (length(self.0.dot(offset)), length(self.0.cross(offset)))
    }
}

/// A heading, clockwise on screen from the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Angle(i32);

impl Angle {
    /// Fine enough that one step moves a shot by less than a unit across the whole field.
    pub const TURN: i32 = 1 << 14;
    pub const UP: Self = Self(Self::TURN / 4 * 3);

    pub fn turned(self, steps: i32) -> Self {
        Self(self.0.wrapping_add(steps).rem_euclid(Self::TURN))
    }

    /// The shorter turn that leads from here to `other`.
    pub fn turn_to(self, other: Self) -> i32 {
        (other.0 - self.0 + Self::TURN / 2).rem_euclid(Self::TURN) - Self::TURN / 2
    }

    /// The heading of an offset, by bisection.
    pub fn of(offset: Point) -> Self {
        let (mut angle, mut step) = (Self(Self::TURN / 2), Self::TURN / 4);
        while step > 0 {
            let Direction(guess) = angle.direction();
            let clockwise = guess.cross(offset) >= 0;
            let facing = step < Self::TURN / 4 || guess.dot(offset) > 0;
            // Straight behind the first guess is the one heading that a cross product cannot place.
            if !facing && offset.y == 0 {
                return Self(0);
            }
            angle = angle.turned(if clockwise { step } else { -step });
            step /= 2;
        }
        angle
    }

    #[inline]
    pub fn direction(self) -> Direction {
        Direction(Point { x: self.turned(Self::TURN / 4).sine(), y: self.sine() })
    }

    pub fn radians(self) -> f32 {
        self.0 as f32 / Self::TURN as f32 * std::f32::consts::TAU
    }

    fn sine(self) -> i32 {
        let (half, steps) = (Self::TURN as usize / 2, self.0 as usize);
        let sine = SINES[(steps % half).min(half - steps % half)];
        if steps < half { sine } else { -sine }
    }
}

/// Of the first quadrant, by a Taylor series, because float sines differ between platforms.
static SINES: [i32; Angle::TURN as usize / 4 + 1] = {
    const ONE: i64 = 1 << 28;
    const TAU: i64 = 1_686_629_713;
    const DIVISORS: [i64; 5] = [110, 72, 42, 20, 6];
    let (mut sines, mut steps) = ([0; _], 0);
    while steps < sines.len() {
        let x = steps as i64 * TAU / Angle::TURN as i64;
        let (mut series, mut term) = (ONE, 0);
        while term < DIVISORS.len() {
            series = ONE - x * x / ONE * series / ONE / DIVISORS[term];
            term += 1;
        }
        sines[steps] = ((x * series / ONE + (1 << 11)) >> 12) as i32;
        steps += 1;
    }
    sines
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_angle_has_the_right_direction_and_is_found_from_it() {
        for steps in 0..Angle::TURN {
            let angle = Angle::default().turned(steps);
            let Direction(unit) = angle.direction();
            let (sin, cos) = angle.radians().sin_cos();
            assert!((unit.x as f32 - cos * 65536.0).abs() < 1.5, "{angle:?}");
            assert!((unit.y as f32 - sin * 65536.0).abs() < 1.5, "{angle:?}");
            assert!(Angle::of(unit).turn_to(angle).abs() <= 1, "{angle:?}");
        }
    }
}
