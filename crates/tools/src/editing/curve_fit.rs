//! Turns a freehand stroke into the few points of a smooth curve that follows it.
//!
//! The stroke is resampled evenly and smoothed. Its two ends become the first knots, which are the
//! samples that the curve passes through. Then the sample that is farthest from the curve becomes
//! a knot too, until every sample is close enough.

use bevy_math::DVec2;

use super::Polyline;

/// The distance between two samples. Like all lengths here, it is in a level file's field units.
const SAMPLE_SPACING: f64 = 10.0;
/// How far the curve may stray from the smoothed stroke.
const TOLERANCE: f64 = 11.0;
/// The fewest samples from one knot to the next. Closer knots would copy the hand's tremor.
const MIN_KNOT_GAP: usize = 4;
const SMOOTHING_PASSES: usize = 10;
const MAX_KNOTS: usize = 150;

/// The curve's points, in whole units. There are none if the stroke is hardly more than a click.
pub(super) fn fit_curve(stroke: &[DVec2]) -> Vec<DVec2> {
    let samples = smooth(resample(stroke));
    if samples.len() < 2 * MIN_KNOT_GAP {
        return Vec::new();
    }
    let last = samples.len() - 1;
    let mut knots = vec![0, last];
    // A closed stroke has no line between its ends to measure from.
    if samples[0].distance(samples[last]) < SAMPLE_SPACING {
        knots.insert(1, samples.len() / 2);
    }
    while knots.len() < MAX_KNOTS
        && let Some(worst) = worst_fitting_sample(&samples, &knots)
    {
        knots.insert(knots.partition_point(|&knot| knot < worst), worst);
    }
    // Later knots may have made an early one unnecessary.
    for index in (1..knots.len() - 1).rev() {
        let knot = knots.remove(index);
        if worst_fitting_sample(&samples, &knots).is_some() {
            knots.insert(index, knot);
        }
    }
    knot_positions(&samples, &knots).collect()
}

fn knot_positions(samples: &[DVec2], knots: &[usize]) -> impl Iterator<Item = DVec2> {
    knots.iter().map(|&knot| samples[knot].round())
}

/// The index of the sample that is farthest from the curve, or `None` if all are within tolerance.
fn worst_fitting_sample(samples: &[DVec2], knots: &[usize]) -> Option<usize> {
    let curve = Polyline::through(knot_positions(samples, knots), None);
    let (mut worst, mut worst_error) = (None, TOLERANCE);
    for (number, &[from, to]) in (1..).map(f64::from).zip(knots.array_windows()) {
        // A stroke may cross itself, so a sample is measured only to the piece between its knots.
        // A vertex's `number` counts knots from 1: 2.5 is midway between the second and third.
        let vertices =
            curve.vertices.iter().filter(|it| (number..=number + 1.0).contains(&it.number));
        let piece = Polyline { vertices: vertices.copied().collect() };
        // Only samples at least `MIN_KNOT_GAP` from both knots may become a knot.
        let candidates = samples.iter().enumerate().take((to + 1).saturating_sub(MIN_KNOT_GAP));
        for (index, &sample) in candidates.skip(from + MIN_KNOT_GAP) {
            let error =
                piece.nearest_to(sample).map_or(f64::MAX, |it| it.position.distance(sample));
            if error > worst_error {
                (worst, worst_error) = (Some(index), error);
            }
        }
    }
    worst
}

/// Spaces the samples evenly, however fast the hand moved.
fn resample(stroke: &[DVec2]) -> Vec<DVec2> {
    let mut samples = Vec::from_iter(stroke.first().copied());
    for &point in stroke {
        while let Some(last) = samples.last().filter(|last| last.distance(point) >= SAMPLE_SPACING)
        {
            samples.push(last.move_towards(point, SAMPLE_SPACING));
        }
    }
    if let Some((last, &end)) = samples.last_mut().zip(stroke.last()) {
        *last = end;
    }
    samples
}

/// Averages each sample with its neighbours. The two ends stay where they are.
fn smooth(mut samples: Vec<DVec2>) -> Vec<DVec2> {
    for _ in 0..SMOOTHING_PASSES {
        let averages: Vec<_> =
            samples.array_windows().map(|&[a, b, c]| (a + 2.0 * b + c) / 4.0).collect();
        for (sample, average) in samples.iter_mut().skip(1).zip(averages) {
            *sample = average;
        }
    }
    samples
}
