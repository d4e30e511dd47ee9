//! From a freehand stroke to the few points of a smooth curve.

use bevy_math::DVec2;
use zuma_core::formats::level::Xy;

use super::Outline;

const SPACING: f64 = 10.0;
/// How far the curve may stray from the steadied stroke.
const TOLERANCE: f64 = 11.0;
/// In samples. Points that are closer would copy the hand's tremor.
const LEAST_APART: usize = 4;
const STEADYING_PASSES: usize = 10;
const MOST_POINTS: usize = 150;

/// No points if the stroke is hardly more than a click.
pub(super) fn fit(stroke: &[DVec2]) -> Vec<Xy> {
    let samples = steadied(resampled(stroke));
    if samples.len() < 2 * LEAST_APART {
        return Vec::new();
    }
    let mut knots = vec![0, samples.len() - 1];
    // A closed stroke has no line between its ends to measure from.
    if samples[0].distance(samples[samples.len() - 1]) < SPACING {
        knots.insert(1, samples.len() / 2);
    }
    while let Some(worst) = worst_stray(&samples, &knots).filter(|_| knots.len() < MOST_POINTS) {
        knots.insert(knots.partition_point(|&knot| knot < worst), worst);
    }
    // An early point may have been made needless by later ones.
    for index in (1..knots.len() - 1).rev() {
        let knot = knots.remove(index);
        if worst_stray(&samples, &knots).is_some() {
            knots.insert(index, knot);
        }
    }
    points(&samples, &knots)
}

fn points(samples: &[DVec2], knots: &[usize]) -> Vec<Xy> {
    knots.iter().map(|&knot| samples[knot].round().to_array()).collect()
}

/// The sample that is farthest from its own piece of the curve, if that is too far.
fn worst_stray(samples: &[DVec2], knots: &[usize]) -> Option<usize> {
    let outline = Outline::new(&points(samples, knots), None);
    let strays =
        (1..).map(f64::from).zip(knots.array_windows()).flat_map(|(number, &[from, to])| {
            let is_own =
                |node: &&super::outline::Node| (number..=number + 1.0).contains(&node.number);
            let piece = Outline { nodes: outline.nodes.iter().filter(is_own).copied().collect() };
            (from + LEAST_APART..=to.saturating_sub(LEAST_APART)).map(move |index| {
                let stray = piece
                    .nearest(samples[index])
                    .map_or(f64::MAX, |it| it.at.distance(samples[index]));
                (stray, index)
            })
        });
    strays.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|&(stray, _)| stray > TOLERANCE).map(|it| it.1)
}

/// Evenly spaced, however fast the hand was.
fn resampled(stroke: &[DVec2]) -> Vec<DVec2> {
    let mut samples = Vec::from_iter(stroke.first().copied());
    for &point in stroke {
        while let Some(last) = samples.last().filter(|last| last.distance(point) >= SPACING) {
            samples.push(last.move_towards(point, SPACING));
        }
    }
    if let Some((last, &end)) = samples.last_mut().zip(stroke.last()) {
        *last = end;
    }
    samples
}

fn steadied(mut samples: Vec<DVec2>) -> Vec<DVec2> {
    for _ in 0..STEADYING_PASSES {
        let inner: Vec<_> =
            samples.array_windows().map(|&[a, b, c]| (a + 2.0 * b + c) / 4.0).collect();
        samples.iter_mut().skip(1).zip(inner).for_each(|(sample, steady)| *sample = steady);
    }
    samples
}
