//! Turns the few control points of a level file into a smooth [`Curve`], and *bakes* that into a
//! [`TrackPath`]: evenly spaced integer points, measured in *cells* of one ball's length.
//!
//! Level files name a place on a curve by a *point number*: 1 is the first control point, and 2.5
//! is halfway between the second and the third.
//!
//! A level must bake to the same path everywhere, so this uses only `+ - * /` and square roots,
//! which IEEE 754 makes the same on every platform. Curve libraries call `powf` and `hypot`.

use super::{
    BALL_DIAMETER, Point, TrackPath, TrackPos, TrackRange,
    bends::{BendSample, round_off},
    xy::{Xy, distance, lerp},
};

/// How many samples a curve has between two control points, or round one corner.
const SAMPLES_PER_SEGMENT: usize = 64;

/// A track or a rail as its author gives it.
pub struct ControlPoints<'a> {
    /// At least two, and no two in a row the same.
    pub points: &'a [Xy],
    /// With a radius, the curve is straight lines with round corners. Without, it is a spline.
    pub corner_radius: Option<f64>,
}

/// A finely sampled curve that knows where its control points fall on it.
pub struct Curve {
    samples: Vec<Xy>,
    /// For each sample, the length of the curve up to it.
    lengths: Vec<f64>,
    /// For each control point, the index of its sample.
    control_samples: Vec<usize>,
}

/// Where one segment is sampled, from 0 up to but not including 1.
fn sample_fractions() -> impl Iterator<Item = f64> {
    (0..SAMPLES_PER_SEGMENT).map(|step| step as f64 / SAMPLES_PER_SEGMENT as f64)
}

impl ControlPoints<'_> {
    pub fn curve(&self) -> Curve {
        // Both kinds of curve leave out the last control point, which is added here.
        let (mut samples, mut control_samples) = match self.corner_radius {
            Some(radius) => self.sample_rounded_lines(radius),
            None => self.sample_spline(),
        };
        control_samples.push(samples.len());
        samples.extend(self.points.last());
        Curve::new(samples, control_samples)
    }

    /// A natural cubic spline by chord length, whose curvature has no jumps. Returns its samples,
    /// and the index of each control point's sample.
    fn sample_spline(&self) -> (Vec<Xy>, Vec<usize>) {
        let chords: Vec<f64> = self.points.array_windows().map(|&[a, b]| distance(a, b)).collect();
        let derivatives = self.second_derivatives(&chords);
        let (mut samples, mut control_samples) = (Vec::new(), Vec::new());
        for (index, &chord) in chords.iter().enumerate() {
            control_samples.push(samples.len());
            samples.extend(sample_fractions().map(|t| {
                let (on_chord, s) = (lerp(self.points[index], self.points[index + 1], t), 1.0 - t);
                [0, 1].map(|axis| {
                    // The cubic's offset from the straight chord, which is zero at both ends.
                    let bulge = (s * s * s - s) * derivatives[index][axis]
                        + (t * t * t - t) * derivatives[index + 1][axis];
                    on_chord[axis] + bulge * chord * chord / 6.0
                })
            }));
        }
        (samples, control_samples)
    }

    /// The spline's second derivative at each control point. They are the solution of a
    /// tridiagonal system, which the Thomas algorithm finds in a pass forward and a pass back.
    fn second_derivatives(&self, chords: &[f64]) -> Vec<Xy> {
        let points = self.points;
        let slope = |at: usize, axis: usize| (points[at + 1][axis] - points[at][axis]) / chords[at];
        let mut derivatives = vec![[0.0; 2]; points.len()];
        let mut upper = vec![0.0; points.len()];
        for at in 1..chords.len() {
            let pivot = 2.0 * (chords[at - 1] + chords[at]) - chords[at - 1] * upper[at - 1];
            upper[at] = chords[at] / pivot;
            derivatives[at] = [0, 1].map(|axis| {
                let turn = 6.0 * (slope(at, axis) - slope(at - 1, axis));
                (turn - chords[at - 1] * derivatives[at - 1][axis]) / pivot
            });
        }
        for at in (1..chords.len()).rev() {
            derivatives[at] =
                [0, 1].map(|axis| derivatives[at][axis] - upper[at] * derivatives[at + 1][axis]);
        }
        derivatives
    }

    /// Straight lines whose corners are circular arcs. An arc is made smaller if it would take more
    /// than half of a line. Returns the samples, and the index of each control point's sample.
    fn sample_rounded_lines(&self, radius: f64) -> (Vec<Xy>, Vec<usize>) {
        let (mut samples, mut control_samples) = (vec![self.points[0]], vec![0]);
        for &[from, corner, to] in self.points.array_windows() {
            let (before, after) = (distance(from, corner), distance(corner, to));
            let product = |axis: usize| (corner[axis] - from[axis]) * (to[axis] - corner[axis]);
            // The cosine of the angle that the line turns by, kept off -1 for the division below.
            let cos = ((product(0) + product(1)) / before / after).clamp(-0.999, 1.0);
            // How much of each of the two lines the arc replaces: radius * tan(angle / 2).
            let cut = (radius * ((1.0 - cos) / (1.0 + cos)).sqrt()).min(before.min(after) / 2.0);
            let (start, end) = (lerp(corner, from, cut / before), lerp(corner, to, cut / after));
            // With this weight, a rational quadratic Bézier curve is a circular arc.
            let weight = ((1.0 + cos) / 2.0).sqrt();
            control_samples.push(samples.len() + SAMPLES_PER_SEGMENT / 2);
            samples.extend(sample_fractions().map(|t| {
                let (a, b, c) = ((1.0 - t) * (1.0 - t), 2.0 * t * (1.0 - t) * weight, t * t);
                [0, 1]
                    .map(|axis| (a * start[axis] + b * corner[axis] + c * end[axis]) / (a + b + c))
            }));
            samples.push(end);
        }
        (samples, control_samples)
    }
}

impl Curve {
    fn new(samples: Vec<Xy>, control_samples: Vec<usize>) -> Self {
        let mut lengths = vec![0.0];
        for (index, &[from, to]) in samples.array_windows().enumerate() {
            lengths.push(lengths[index] + distance(from, to));
        }
        Self { samples, lengths, control_samples }
    }

    /// This curve with every bend that is tighter than `min_radius` rounded off.
    pub(crate) fn with_min_radius(self, min_radius: f64) -> Self {
        let old: Vec<_> = (self.samples.iter().zip(&self.lengths))
            .map(|(&point, &original_length)| BendSample { point, original_length })
            .collect();
        let Some(new) = round_off(&old, min_radius) else { return self };
        let new_index = |&old_index: &usize| {
            let length = self.lengths[old_index];
            new.partition_point(|sample| sample.original_length < length).min(new.len() - 1)
        };
        let control_samples = self.control_samples.iter().map(new_index).collect();
        Self::new(new.iter().map(|sample| sample.point).collect(), control_samples)
    }

    fn length(&self) -> f64 {
        self.lengths[self.lengths.len() - 1]
    }

    /// The length in whole cells. The cells stretch a little, so that both ends of the baked path
    /// are where the author put them.
    pub(crate) fn cells(&self) -> u32 {
        (self.length() / f64::from(BALL_DIAMETER.as_units())) as u32
    }

    pub(crate) fn control_point_count(&self) -> usize {
        self.control_samples.len()
    }

    /// Where a point number falls on the baked path.
    pub(crate) fn track_pos(&self, point_number: f64) -> TrackPos {
        let fraction = self.length_to(point_number) / self.length();
        TrackPos((fraction * f64::from(TrackPos::cells(self.cells() as i32).0)) as i32)
    }

    /// The length of the curve up to a point number, in field units.
    pub fn length_to(&self, point_number: f64) -> f64 {
        let index = ((point_number - 1.0) as usize).min(self.control_samples.len() - 2);
        let [from, to] = [index, index + 1].map(|index| self.lengths[self.control_samples[index]]);
        from + (to - from) * (point_number - 1.0 - index as f64)
    }

    /// Where a point number is on the field.
    pub fn at(&self, point_number: f64) -> Xy {
        self.at_length(self.length_to(point_number))
    }

    fn at_length(&self, length: f64) -> Xy {
        let next = self.lengths.partition_point(|&passed| passed < length);
        let next = next.clamp(1, self.lengths.len() - 1);
        let t = (length - self.lengths[next - 1]) / (self.lengths[next] - self.lengths[next - 1]);
        lerp(self.samples[next - 1], self.samples[next], t)
    }

    /// The index of the control point that is nearest to `pos`, measured along the track.
    pub(crate) fn nearest_control_point(&self, pos: TrackPos) -> usize {
        let distance = |index: &usize| (self.track_pos((index + 1) as f64) - pos).0.abs();
        (0..self.control_samples.len()).min_by_key(distance).unwrap_or_default()
    }

    /// The evenly spaced integer points that the simulation runs on.
    pub(crate) fn bake(&self, tunnels: Vec<TrackRange>, bridges: Vec<TrackRange>) -> TrackPath {
        let segments = self.cells() as usize * TrackPath::POINTS_PER_CELL;
        let point = |index: usize| {
            Point::from_units(self.at_length(self.length() * index as f64 / segments as f64))
        };
        TrackPath { points: (0..=segments).map(point).collect(), tunnels, bridges }
    }
}
