//! A track, rail, mirror or route as short straight segments, for drawing and hit testing.
//!
//! Unlike the path that the game runs on, a polyline can be made from any points, however invalid.

use bevy_math::DVec2;
use zuma_core::{formats::level::PointRange, track::ControlPoints};

const SEGMENT_LENGTH: f64 = 16.0;
/// Far more than the longest valid track needs. A longer line gets longer segments.
const MAX_SEGMENTS: f64 = 2500.0;
/// A point with a larger coordinate is a typing mistake, and is left out.
const MAX_COORDINATE: f64 = 1e5;
/// Consecutive points that are closer count as one, because a curve cannot pass through both.
const MIN_POINT_DISTANCE: f64 = 0.5;
/// Keeps a divisor from being zero.
const EPSILON: f64 = 1e-9;

/// A place on a [`Polyline`].
#[derive(Clone, Copy, Debug)]
pub struct PolylinePoint {
    /// The point number as the file counts: 2.5 is midway between the second and third points.
    pub number: f64,
    /// The distance along the line from its start.
    pub distance: f64,
    pub position: DVec2,
}

impl PolylinePoint {
    pub(super) fn lerp(self, other: Self, fraction: f64) -> Self {
        Self {
            number: self.number + (other.number - self.number) * fraction,
            distance: self.distance + (other.distance - self.distance) * fraction,
            position: self.position.lerp(other.position, fraction),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Polyline {
    pub vertices: Vec<PolylinePoint>,
}

impl Polyline {
    /// Follows a smooth curve through `points`, or with a `corner_radius` straight lines with
    /// rounded corners. It is empty if fewer than two points are usable.
    pub(super) fn through(points: impl Iterator<Item = DVec2>, corner_radius: Option<f64>) -> Self {
        let mut numbered: Vec<(f64, DVec2)> = (1..).map(f64::from).zip(points).collect();
        numbered.retain(|(_, point)| point.abs().cmplt(DVec2::splat(MAX_COORDINATE)).all());
        numbered.dedup_by(|(_, later), (_, earlier)| later.distance(*earlier) < MIN_POINT_DISTANCE);
        if numbered.len() < 2 {
            return Self::default();
        }
        let (file_numbers, usable): (Vec<_>, Vec<_>) =
            numbered.into_iter().map(|(number, point)| (number, point.to_array())).unzip();
        let corners = corner_radius.filter(|&radius| radius >= 0.0);
        let curve = ControlPoints { points: &usable, corner_radius: corners }.curve();
        let spacing = SEGMENT_LENGTH.max(curve.length_to(usable.len() as f64) / MAX_SEGMENTS);

        // The curve numbers only the usable points, so its numbers can differ from the file's.
        let vertex = |curve_number: f64, number: f64| PolylinePoint {
            number,
            distance: curve.length_to(curve_number),
            position: curve.at(curve_number).into(),
        };
        let mut vertices = vec![vertex(1.0, file_numbers[0])];
        for (curve_number, [from, to]) in (1..).map(f64::from).zip(file_numbers.array_windows()) {
            let length = curve.length_to(curve_number + 1.0) - curve.length_to(curve_number);
            let segments = (length / spacing).ceil().max(1.0);
            for segment in 1..=segments as u32 {
                let fraction = f64::from(segment) / segments;
                vertices.push(vertex(curve_number + fraction, from + (to - from) * fraction));
            }
        }
        vertices.retain(|vertex| vertex.position.is_finite());
        Self { vertices }
    }

    pub fn positions(&self) -> Vec<DVec2> {
        self.vertices.iter().map(|vertex| vertex.position).collect()
    }

    /// The positions of the part between two point numbers.
    pub fn positions_between(&self, [from, to]: PointRange) -> Vec<DVec2> {
        let inner = self.vertices.iter().filter(|it| from < it.number && it.number < to).copied();
        let all = self.at_number(from).into_iter().chain(inner).chain(self.at_number(to));
        all.map(|point| point.position).collect()
    }

    pub(super) fn nearest_to(&self, target: DVec2) -> Option<PolylinePoint> {
        self.nearest_where(target, |_| true)
    }

    /// The place nearest to `target`, on the segments whose first vertex passes `filter`.
    pub(super) fn nearest_where(
        &self,
        target: DVec2,
        filter: impl Fn(&PolylinePoint) -> bool,
    ) -> Option<PolylinePoint> {
        let nearest_on_segment = |&[from, to]: &[PolylinePoint; 2]| {
            let direction = to.position - from.position;
            let fraction =
                (target - from.position).dot(direction) / direction.length_squared().max(EPSILON);
            from.lerp(to, fraction.clamp(0.0, 1.0))
        };
        let gap = |point: &PolylinePoint| point.position.distance_squared(target);
        let segments = self.vertices.array_windows().filter(|[from, _]| filter(from));
        segments.map(nearest_on_segment).min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// The place with this point number, or else the nearer end.
    pub(super) fn at_number(&self, number: f64) -> Option<PolylinePoint> {
        self.interpolate(|point| point.number, number)
    }

    /// The place at this distance from the start, or else the nearer end.
    pub(super) fn at_distance(&self, distance: f64) -> Option<PolylinePoint> {
        self.interpolate(|point| point.distance, distance)
    }

    /// The place where `measure`, which must rise along the line, equals `value`.
    fn interpolate(&self, measure: fn(&PolylinePoint) -> f64, value: f64) -> Option<PolylinePoint> {
        let last = self.vertices.len().checked_sub(1).filter(|&last| last > 0)?;
        let next = self.vertices.partition_point(|vertex| measure(vertex) < value).clamp(1, last);
        let (from, to) = (self.vertices[next - 1], self.vertices[next]);
        let fraction = (value - measure(&from)) / (measure(&to) - measure(&from)).max(EPSILON);
        Some(from.lerp(to, fraction.clamp(0.0, 1.0)))
    }
}
