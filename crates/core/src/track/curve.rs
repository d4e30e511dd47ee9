//! From the few points of a level file to a baked path.
//!
//! Only `+ - * /` and square roots are used, which IEEE 754 makes the same on every platform.
//! Curve libraries call `powf` and `hypot`, which are not.

use super::{
    BALL, Path, Point, Stretch, TrackPos,
    bends::{Sample, rounded_off},
};

pub(super) type Xy = [f64; 2];

const STEPS_PER_PIECE: usize = 64;

/// A track as its author gives it.
pub struct Sketch<'a> {
    /// At least two, and no two in a row the same.
    pub points: &'a [Xy],
    /// With a radius, straight lines with round corners; without, one smooth curve.
    pub corners: Option<f64>,
}

/// A finely sampled curve that knows where the author's points fall on it.
pub struct Curve {
    samples: Vec<Xy>,
    lengths: Vec<f64>,
    /// For each of the author's points, its sample.
    knots: Vec<usize>,
}

pub(super) fn distance(a: Xy, b: Xy) -> f64 {
    ((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1])).sqrt()
}

pub(super) fn mix(a: Xy, b: Xy, t: f64) -> Xy {
    [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * t)
}

fn fractions() -> impl Iterator<Item = f64> {
    (0..STEPS_PER_PIECE).map(|step| step as f64 / STEPS_PER_PIECE as f64)
}

impl Sketch<'_> {
    pub fn curve(&self) -> Curve {
        let (mut samples, mut knots) = match self.corners {
            Some(radius) => self.rounded(radius),
            None => self.spline(),
        };
        knots.push(samples.len());
        samples.extend(self.points.last());
        Curve::new(samples, knots)
    }

    /// A natural cubic spline by chord length: its curvature has no jumps.
    fn spline(&self) -> (Vec<Xy>, Vec<usize>) {
        let points = self.points;
        let chords: Vec<f64> = points.windows(2).map(|pair| distance(pair[0], pair[1])).collect();
        let slope = |at: usize, axis: usize| (points[at + 1][axis] - points[at][axis]) / chords[at];
        // The Thomas algorithm gives the second derivatives at the points.
        let mut bends = vec![[0.0; 2]; points.len()];
        let mut upper = vec![0.0; points.len()];
        for at in 1..chords.len() {
            let pivot = 2.0 * (chords[at - 1] + chords[at]) - chords[at - 1] * upper[at - 1];
            upper[at] = chords[at] / pivot;
            bends[at] = [0, 1].map(|axis| {
                let turn = 6.0 * (slope(at, axis) - slope(at - 1, axis));
                (turn - chords[at - 1] * bends[at - 1][axis]) / pivot
            });
        }
        for at in (1..chords.len()).rev() {
            bends[at] = [0, 1].map(|axis| bends[at][axis] - upper[at] * bends[at + 1][axis]);
        }
        let sample = |at: usize, t: f64| {
            let (line, s) = (mix(points[at], points[at + 1], t), 1.0 - t);
            [0, 1].map(|axis| {
                let sag = (s * s * s - s) * bends[at][axis] + (t * t * t - t) * bends[at + 1][axis];
                line[axis] + sag * chords[at] * chords[at] / 6.0
            })
        };
        let samples = (0..chords.len()).flat_map(|at| fractions().map(move |t| (at, t)));
        let knots = (0..chords.len()).map(|at| at * STEPS_PER_PIECE).collect();
        (samples.map(|(at, t)| sample(at, t)).collect(), knots)
    }

    /// Each corner is a circular arc, as a rational quadratic, made smaller if it has no room.
    fn rounded(&self, radius: f64) -> (Vec<Xy>, Vec<usize>) {
        let (mut samples, mut knots) = (vec![self.points[0]], vec![0]);
        for &[from, corner, to] in self.points.array_windows() {
            let (before, after) = (distance(from, corner), distance(corner, to));
            let along = |axis: usize| (corner[axis] - from[axis]) * (to[axis] - corner[axis]);
            let cos = ((along(0) + along(1)) / before / after).clamp(-0.999, 1.0);
            let cut = (radius * ((1.0 - cos) / (1.0 + cos)).sqrt()).min(before.min(after) / 2.0);
            let (enter, leave) = (mix(corner, from, cut / before), mix(corner, to, cut / after));
            let weight = ((1.0 + cos) / 2.0).sqrt();
            knots.push(samples.len() + STEPS_PER_PIECE / 2);
            samples.extend(fractions().map(|t| {
                let (a, b, c) = ((1.0 - t) * (1.0 - t), 2.0 * t * (1.0 - t) * weight, t * t);
                [0, 1].map(|x| (a * enter[x] + b * corner[x] + c * leave[x]) / (a + b + c))
            }));
            samples.push(leave);
        }
        (samples, knots)
    }
}

impl Curve {
    fn new(samples: Vec<Xy>, knots: Vec<usize>) -> Self {
        let mut lengths = vec![0.0];
        for (index, pair) in samples.windows(2).enumerate() {
            lengths.push(lengths[index] + distance(pair[0], pair[1]));
        }
        Self { samples, lengths, knots }
    }

    /// With every bend that is tighter than `radius` rounded off.
    pub fn no_tighter_than(self, radius: f64) -> Self {
        let old = self
            .samples
            .iter()
            .zip(&self.lengths)
            .map(|(&point, &origin)| Sample { point, origin });
        let Some(new) = rounded_off(&Vec::from_iter(old), radius) else { return self };
        let moved = |&knot: &usize| {
            new.partition_point(|it| it.origin < self.lengths[knot]).min(new.len() - 1)
        };
        Self::new(new.iter().map(|it| it.point).collect(), self.knots.iter().map(moved).collect())
    }

    fn length(&self) -> f64 {
        self.lengths[self.lengths.len() - 1]
    }

    /// Whole cells only: they stretch a little, so that both ends are where the author put them.
    pub fn cells(&self) -> u32 {
        (self.length() / f64::from(BALL.as_units())) as u32
    }

    /// The position of a point number, counted from 1. A fraction is part of the way to the next.
    pub fn pos_of(&self, number: f64) -> TrackPos {
        let share = self.length_to(number) / self.length();
        TrackPos((share * f64::from(TrackPos::cells(self.cells() as i32).0)) as i32)
    }

    /// How far along it a point number is.
    pub fn length_to(&self, number: f64) -> f64 {
        let index = ((number - 1.0) as usize).min(self.knots.len() - 2);
        let [from, to] = [index, index + 1].map(|knot| self.lengths[self.knots[knot]]);
        from + (to - from) * (number - 1.0 - index as f64)
    }

    /// Where a point number is.
    pub fn at(&self, number: f64) -> Xy {
        self.after(self.length_to(number))
    }

    fn after(&self, length: f64) -> Xy {
        let to = self.lengths.partition_point(|&l| l < length).clamp(1, self.lengths.len() - 1);
        let part = (length - self.lengths[to - 1]) / (self.lengths[to] - self.lengths[to - 1]);
        mix(self.samples[to - 1], self.samples[to], part)
    }

    /// The index of the author's point that is nearest to a position, along the track.
    pub fn nearest_point(&self, pos: TrackPos) -> usize {
        let away = |index: &usize| (self.pos_of((index + 1) as f64) - pos).0.abs();
        (0..self.knots.len()).min_by_key(away).unwrap_or_default()
    }

    pub fn bake(&self, tunnels: Vec<Stretch>, bridges: Vec<Stretch>) -> Path {
        let count = self.cells() as usize * Path::POINTS_PER_CELL;
        let point = |index: usize| {
            Point::from_units(self.after(self.length() * index as f64 / count as f64))
        };
        Path { points: (0..=count).map(point).collect(), tunnels, bridges }
    }
}
