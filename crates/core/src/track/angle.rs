//! Fixed-point angles and unit vectors. No result depends on float trigonometry, which differs
//! between platforms.

use super::{Length, Point};

/// A unit vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction(Point);

impl Direction {
    /// The stored length of a unit vector.
    pub(super) const ONE: i32 = 1 << 16;

    /// The offset that goes `length` far in this direction.
    pub fn times(self, length: Length) -> Point {
        self.0.scaled(length.0, Self::ONE)
    }

    /// This direction after a bounce off a wall that runs in the direction `wall`.
    pub(super) fn reflected(self, wall: Self) -> Self {
        let (along_wall, _) = wall.decompose(self.0);
        Self(wall.times(Length(2 * along_wall.0)) - self.0)
    }

    /// How far `offset` goes along this direction, and how far to its right on screen.
    pub fn decompose(self, offset: Point) -> (Length, Length) {
        let length = |product: i64| Length((product / i64::from(Self::ONE)) as i32);
        (length(self.0.dot(offset)), length(self.0.cross(offset)))
    }

    /// How far `point` is to the right of the line in this direction through the origin, times
    /// [`Self::ONE`].
    #[inline]
    pub(super) fn across(self, point: Point) -> i64 {
        self.0.cross(point)
    }
}

/// A heading in steps of 1/[`Self::TURN`] of a full turn, clockwise on screen from the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Angle(i32);

impl Angle {
    /// The steps in a full turn. One step moves a shot by less than a unit across the whole field.
    pub const TURN: i32 = 1 << 14;
    pub const UP: Self = Self(Self::TURN / 4 * 3);

    /// This angle turned clockwise by `steps`.
    pub fn turned(self, steps: i32) -> Self {
        Self(self.0.wrapping_add(steps).rem_euclid(Self::TURN))
    }

    /// The steps of the shorter turn from this angle to `other`. Anticlockwise is negative.
    pub fn turn_to(self, other: Self) -> i32 {
        (other.0 - self.0 + Self::TURN / 2).rem_euclid(Self::TURN) - Self::TURN / 2
    }

    /// The heading of an offset, rounded to an odd number of steps, which replays depend on. Straight
    /// to the right is 0.
    pub fn from_offset(offset: Point) -> Self {
        const QUARTER: usize = Angle::TURN as usize / 4;
        if offset.y == 0 && offset.x >= 0 {
            return Self(0);
        }
        // The offset is turned back into the first quadrant, which is the table's.
        let Point { x, y } = offset;
        let (quadrant, offset) = match (x, y) {
            (1.., 1..) => (0, offset),
            (..=0, 1..) => (1, Point { x: y, y: -x }),
            (..0, ..=0) => (2, Point { x: -x, y: -y }),
            (0.., ..=0) => (3, offset.perp()),
        };
        let has_passed =
            |even: usize| Point { x: SINES[QUARTER - even], y: SINES[even] }.cross(offset) >= 0;
        // The estimate only shortens the search. The table decides.
        let mut even = (estimated_steps(offset) & !1).min(QUARTER - 2);
        while even > 0 && !has_passed(even) {
            even -= 2;
        }
        while even + 2 < QUARTER && has_passed(even + 2) {
            even += 2;
        }
        Self((quadrant * QUARTER + even + 1) as i32)
    }

    #[inline]
    pub fn direction(self) -> Direction {
        Direction(Point { x: self.turned(Self::TURN / 4).sine(), y: self.sine() })
    }

    pub fn radians(self) -> f32 {
        self.0 as f32 / Self::TURN as f32 * std::f32::consts::TAU
    }

    /// The sine times [`Direction::ONE`], with the angle folded into the table's quadrant.
    fn sine(self) -> i32 {
        let (half, steps) = (Self::TURN as usize / 2, self.0 as usize);
        let sine = SINES[(steps % half).min(half - steps % half)];
        if steps < half { sine } else { -sine }
    }
}

/// The heading of an offset in the first quadrant, to within a step.
fn estimated_steps(Point { x, y }: Point) -> usize {
    /// The coefficients of x⁷, x⁵, x³ and x in an approximation of atan(x) from -1 to 1.
    const ODD_COEFFICIENTS: [f32; 4] = [-0.039, 0.1463, -0.3212, 0.9992];
    const STEPS_PER_RADIAN: f32 = Angle::TURN as f32 / std::f32::consts::TAU;
    // The tangent of the angle from the quadrant's diagonal.
    let tangent = (y as f32 - x as f32) / (y as f32 + x as f32);
    let series = ODD_COEFFICIENTS.iter().fold(0.0, |sum, next| sum * (tangent * tangent) + next);
    (Angle::TURN as f32 / 8.0 + series * tangent * STEPS_PER_RADIAN) as u16 as usize
}

/// The sine of each angle of the first quadrant, times [`Direction::ONE`].
static SINES: [i32; Angle::TURN as usize / 4 + 1] = {
    // The Taylor series is summed in Horner's form, with 12 bits more than the table keeps.
    const EXTRA_BITS: u32 = 12;
    const ONE: i64 = (Direction::ONE as i64) << EXTRA_BITS;
    // 2π, times `ONE`.
    const TAU: i64 = 1_686_629_713;
    const DIVISORS: [i64; 5] = [11 * 10, 9 * 8, 7 * 6, 5 * 4, 3 * 2];
    let (mut sines, mut steps) = ([0; _], 0);
    while steps < sines.len() {
        let x = steps as i64 * TAU / Angle::TURN as i64;
        let (mut series, mut term) = (ONE, 0);
        while term < DIVISORS.len() {
            series = ONE - x * x / ONE * series / ONE / DIVISORS[term];
            term += 1;
        }
        sines[steps] = ((x * series / ONE + (1 << (EXTRA_BITS - 1))) >> EXTRA_BITS) as i32;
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
            assert!(Angle::from_offset(unit).turn_to(angle).abs() <= 1, "{angle:?}");
        }
    }

    #[test]
    fn an_offsets_heading_lies_between_the_two_even_angles_that_enclose_it() {
        let offsets = (-150..150).flat_map(|x| (-150..150).map(move |y| (x, y)));
        for (x, y) in offsets.filter(|&(x, y)| x != 0 && y != 0) {
            for offset in [Point { x, y }, Point { x: 4001 * x, y }, Point { x, y: 173 * y }] {
                let angle = Angle::from_offset(offset);
                let side = |turn| angle.turned(turn).direction().0.cross(offset);
                assert!(angle.0 % 2 == 1 && side(-1) >= 0 && side(1) < 0, "{offset:?}");
            }
        }
    }
}
