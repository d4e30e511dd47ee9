//! Rounding off the bends of a curve that are too tight for the balls.
//!
//! The curve is resampled evenly, and the samples in tight bends are smoothed again and again
//! until no bend is tight.

use super::xy::{Xy, distance, lerp};

/// The distance between the samples that are smoothed, in field units.
const SPACING: f64 = 6.5;
/// Smoothing bunches the samples up, so each round ends by spacing them evenly again.
const MAX_ROUNDS: usize = 80;
const PASSES_PER_ROUND: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct BendSample {
    pub point: Xy,
    /// How far along the curve this sample was before any sample moved.
    pub original_length: f64,
}

/// The curve with its bends widened to `min_radius`, or `None` if no bend is that tight. The two
/// ends stay where they are.
pub(super) fn round_off(curve: &[BendSample], min_radius: f64) -> Option<Vec<BendSample>> {
    let mut samples = evenly_spaced(curve);
    for round in 0..MAX_ROUNDS {
        if !smooth_tight_bends(&mut samples, min_radius) {
            return (round > 0).then_some(samples);
        }
        for _ in 1..PASSES_PER_ROUND {
            smooth_tight_bends(&mut samples, min_radius);
        }
        samples = evenly_spaced(&samples);
    }
    Some(samples)
}

/// Moves each sample of a tight bend halfway to the midpoint of its neighbours. Returns whether
/// any sample moved.
fn smooth_tight_bends(samples: &mut [BendSample], min_radius: f64) -> bool {
    let mut moves = Vec::new();
    for (index, three) in (1..).zip(samples.array_windows::<3>()) {
        let points @ [before, middle, after] = three.map(|sample| sample.point);
        if is_tight(points, min_radius) {
            moves.push((index, lerp(middle, lerp(before, after, 0.5), 0.5)));
        }
    }
    for &(index, point) in &moves {
        samples[index].point = point;
    }
    !moves.is_empty()
}

/// Whether three points double back, or lie on a circle that is smaller than `min_radius`.
fn is_tight([a, b, c]: [Xy; 3], min_radius: f64) -> bool {
    let (incoming, outgoing) = ([b[0] - a[0], b[1] - a[1]], [c[0] - b[0], c[1] - b[1]]);
    let cross = (incoming[0] * outgoing[1] - incoming[1] * outgoing[0]).abs();
    let doubles_back = incoming[0] * outgoing[0] + incoming[1] * outgoing[1] < 0.0;
    // The circle's radius is the product of the triangle's sides over twice the cross product.
    doubles_back || distance(a, b) * distance(b, c) * distance(a, c) < 2.0 * cross * min_radius
}

/// The same curve, with samples that are at most [`SPACING`] apart, and equally so.
fn evenly_spaced(curve: &[BendSample]) -> Vec<BendSample> {
    let total_length: f64 =
        curve.array_windows().map(|[from, to]| distance(from.point, to.point)).sum();
    let count = (total_length / SPACING).ceil().max(1.0);
    let (mut samples, mut segment_start) = (Vec::new(), 0.0);
    for [from, to] in curve.array_windows() {
        let segment_length = distance(from.point, to.point);
        while (samples.len() as f64) < count
            && let next = samples.len() as f64 * total_length / count
            && next < segment_start + segment_length
        {
            let t = (next - segment_start) / segment_length;
            samples.push(BendSample {
                point: lerp(from.point, to.point, t),
                original_length: from.original_length
                    + (to.original_length - from.original_length) * t,
            });
        }
        segment_start += segment_length;
    }
    samples.extend(curve.last());
    samples
}
