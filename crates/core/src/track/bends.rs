//! Rounding off the bends of a curve that are too tight. Like the curve, it is the same everywhere.

use super::curve::{Xy, distance, mix};

/// Between the samples that are moved, in field units.
const SPACING: f64 = 6.5;
const ROUNDS: usize = 80;
const PASSES_PER_ROUND: usize = 8;

/// A point, and how far along the curve it was before any moved.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub point: Xy,
    pub origin: f64,
}

/// `None` if no bend is tighter than `radius`. The two ends stay where they are.
pub(super) fn rounded_off(curve: &[Sample], radius: f64) -> Option<Vec<Sample>> {
    let mut samples = evenly_spaced(curve);
    for round in 0..ROUNDS {
        if !relax(&mut samples, radius) {
            return (round > 0).then_some(samples);
        }
        (1..PASSES_PER_ROUND).for_each(|_| _ = relax(&mut samples, radius));
        samples = evenly_spaced(&samples);
    }
    Some(samples)
}

/// Moves each sample of a tight bend halfway to between its neighbours, and tells whether any was.
fn relax(samples: &mut [Sample], radius: f64) -> bool {
    let is_tight = |[a, b, c]: [Xy; 3]| {
        let (before, after) = ([b[0] - a[0], b[1] - a[1]], [c[0] - b[0], c[1] - b[1]]);
        let cross = (before[0] * after[1] - before[1] * after[0]).abs();
        let doubles_back = before[0] * after[0] + before[1] * after[1] < 0.0;
        doubles_back || distance(a, b) * distance(b, c) * distance(a, c) < 2.0 * cross * radius
    };
    let moves: Vec<_> = (1..)
        .zip(samples.array_windows().map(|three: &[Sample; 3]| three.map(|it| it.point)))
        .filter(|&(_, three)| is_tight(three))
        .map(|(index, [a, b, c])| (index, mix(b, mix(a, c, 0.5), 0.5)))
        .collect();
    moves.iter().for_each(|&(index, point)| samples[index].point = point);
    !moves.is_empty()
}

fn evenly_spaced(curve: &[Sample]) -> Vec<Sample> {
    let pieces =
        || curve.array_windows().map(|[from, to]| (from, to, distance(from.point, to.point)));
    let length: f64 = pieces().map(|(.., length)| length).sum();
    let count = (length / SPACING).ceil().max(1.0);
    let (mut samples, mut passed) = (Vec::new(), 0.0);
    for (from, to, piece) in pieces() {
        while (samples.len() as f64) < count
            && let next = samples.len() as f64 * length / count
            && next < passed + piece
        {
            let part = (next - passed) / piece;
            let origin = from.origin + (to.origin - from.origin) * part;
            samples.push(Sample { point: mix(from.point, to.point, part), origin });
        }
        passed += piece;
    }
    samples.extend(curve.last());
    samples
}
