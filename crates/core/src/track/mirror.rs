//! A straight wall that shots bounce off, on both of its sides.

use super::{Angle, BALL_DIAMETER, Direction, Length, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mirror {
    pub ends: [Point; 2],
    /// From the first end to the second.
    along: Direction,
    length: Length,
}

impl Mirror {
    /// A shot bounces when its centre is this near to the mirror: a ball's radius.
    const BOUNCE_DISTANCE: Length = BALL_DIAMETER.percent(50);

    pub fn new(ends @ [from, to]: [Point; 2]) -> Self {
        Self { ends, along: Angle::from_offset(to - from).direction(), length: from.distance(to) }
    }

    pub fn length(self) -> Length {
        self.length
    }

    /// How far a shot from `from` flies until it bounces off this mirror. `None` if it misses.
    pub fn distance_to_bounce(self, from: Point, direction: Direction) -> Option<Length> {
        /// The length of a sample flight, long enough to keep the integer maths precise.
        const FLIGHT: Length = Length::units(4096);
        // The start and the flight, each measured along the mirror and across it.
        let (start_along, start_across) = self.along.decompose(from - self.ends[0]);
        let (flight_along, flight_across) = self.along.decompose(direction.times(FLIGHT));
        let gap = start_across.0.abs() - Self::BOUNCE_DISTANCE.0;
        let approach = -flight_across.0 * start_across.0.signum();
        // Rounding may have carried the shot up to a unit past the line where it bounces.
        if approach <= 0 || gap < -Length::PER_UNIT {
            return None;
        }
        // The shot has to close `gap`, and the sample flight closes `approach`. So the bounce comes
        // after `gap / approach` of any measure of that flight.
        let until_bounce =
            |whole: Length| i64::from(whole.0) * i64::from(gap.max(0)) / i64::from(approach);
        let distance = i32::try_from(until_bounce(FLIGHT)).ok()?;
        let bounce_along = i64::from(start_along.0) + until_bounce(flight_along);
        let overhang = i64::from(Self::BOUNCE_DISTANCE.0);
        let face = -overhang..=i64::from(self.length.0) + overhang;
        face.contains(&bounce_along).then_some(Length(distance))
    }

    /// A shot's direction after its bounce.
    pub fn reflect(self, direction: Direction) -> Direction {
        direction.reflected(self.along)
    }

    /// The reflection of `point`. A shot aimed at it from `point`'s side bounces through `point`.
    pub fn reflection_of(self, point: Point) -> Point {
        let (_, Length(across)) = self.along.decompose(point - self.ends[0]);
        let to_bounce_line = across - Self::BOUNCE_DISTANCE.0 * across.signum();
        point - self.along.times(Length(2 * to_bounce_line)).perp()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shot_at_a_points_reflection_goes_through_the_point_from_either_side() {
        let point = |x, y| Point::from_units([x, y]);
        let mirror = Mirror::new([point(100.0, 400.0), point(900.0, 500.0)]);
        for (start, target) in
            [(point(200.0, 100.0), point(800.0, 250.0)), (point(700.0, 900.0), point(200.0, 700.0))]
        {
            let direction = Angle::from_offset(mirror.reflection_of(target) - start).direction();
            let bounce =
                start + direction.times(mirror.distance_to_bounce(start, direction).unwrap());
            let (ahead, aside) = mirror.reflect(direction).decompose(target - bounce);
            assert!(ahead.0 > 0 && aside.as_units().abs() < 1.0, "{aside:?}");
            assert_eq!(mirror.distance_to_bounce(bounce, mirror.reflect(direction)), None);
        }
        assert_eq!(mirror.distance_to_bounce(point(1000.0, 800.0), Angle::UP.direction()), None);
    }
}
