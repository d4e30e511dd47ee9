//! A straight wall that banks shots, on both of its sides.

use super::{Angle, BALL, Direction, Length, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mirror {
    pub ends: [Point; 2],
    along: Direction,
    length: Length,
}

impl Mirror {
    /// A shot turns when its centre is this near.
    const TOUCH: Length = BALL.percent(50);

    pub fn new(ends @ [from, to]: [Point; 2]) -> Self {
        Self { ends, along: Angle::of(to - from).direction(), length: from.distance(to) }
    }

    pub fn length(self) -> Length {
        self.length
    }

    /// How far a shot flies until it turns here.
    pub fn distance(self, from: Point, direction: Direction) -> Option<Length> {
        const FAR: Length = Length::units(4096);
        let (along, aside) = self.along.split(from - self.ends[0]);
        let (forward, across) = self.along.split(direction.times(FAR));
        let (height, approach) = (aside.0.abs() - Self::TOUCH.0, -across.0 * aside.0.signum());
        // Rounding may have carried it a little past the face.
        if approach <= 0 || height < -Length::PER_UNIT {
            return None;
        }
        let at_face =
            |part: Length| i64::from(part.0) * i64::from(height.max(0)) / i64::from(approach);
        let face = i64::from(-Self::TOUCH.0)..=i64::from(self.length.0 + Self::TOUCH.0);
        let distance = i32::try_from(at_face(FAR)).ok()?;
        face.contains(&(i64::from(along.0) + at_face(forward))).then_some(Length(distance))
    }

    pub fn reflect(self, direction: Direction) -> Direction {
        direction.mirrored(self.along)
    }

    /// Where to aim from the side that `point` is on, for the banked shot to go through it.
    pub fn image(self, point: Point) -> Point {
        let aside = self.along.split(point - self.ends[0]).1.0;
        point - self.along.times(Length(2 * (aside - Self::TOUCH.0 * aside.signum()))).perp()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shot_at_the_image_goes_through_the_point_from_either_side() {
        let point = |x, y| Point::from_units([x, y]);
        let mirror = Mirror::new([point(100.0, 400.0), point(900.0, 500.0)]);
        for (eye, goal) in
            [(point(200.0, 100.0), point(800.0, 250.0)), (point(700.0, 900.0), point(200.0, 700.0))]
        {
            let direction = Angle::of(mirror.image(goal) - eye).direction();
            let bank = eye + direction.times(mirror.distance(eye, direction).unwrap());
            let (ahead, aside) = mirror.reflect(direction).split(goal - bank);
            assert!(ahead.0 > 0 && aside.as_units().abs() < 1.0, "{aside:?}");
            assert_eq!(mirror.distance(bank, mirror.reflect(direction)), None);
        }
        assert_eq!(mirror.distance(point(1000.0, 800.0), Angle::UP.direction()), None);
    }
}
