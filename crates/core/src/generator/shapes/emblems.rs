//! One track that draws the outline of a figure round the shooter, and then turns inwards.

use super::template::{self, Template};
use crate::{
    generator::{
        dice::Dice,
        geometry::{Flip, cos, on_oval, steps},
        sketch::Sketch,
    },
    rng::Rng,
    track::Point,
};

/// The left halves of figures, from the bottom to the top. A half starts and ends on the upright
/// axis. These are a tulip, a crown, a cross, a bow tie, a bat, a ziggurat, a cat and an urn.
pub(super) const ANGULAR_HALVES: [Template; 8] = [
    &[[0, 35], [-40, 35], [-66, 5], [-70, -38], [-32, -10], [0, -40]],
    &[[0, 35], [-56, 35], [-74, -36], [-44, -10], [-26, -36], [0, -14]],
    &[[0, 35], [-28, 35], [-28, 15], [-70, 15], [-70, -15], [-28, -15], [-28, -35], [0, -35]],
    &[[0, 16], [-20, 16], [-50, 35], [-70, 35], [-70, -35], [-50, -35], [-20, -16], [0, -16]],
    &[
        [0, 38],
        [-20, 16],
        [-38, 30],
        [-50, 8],
        [-74, 16],
        [-62, -34],
        [-24, -16],
        [-14, -34],
        [0, -34],
    ],
    &[[0, 35], [-70, 35], [-70, 11], [-50, 11], [-50, -12], [-28, -12], [-28, -35], [0, -35]],
    &[[0, 35], [-40, 35], [-70, 12], [-58, -10], [-60, -42], [-26, -20], [0, -20]],
    &[[0, 35], [-42, 35], [-30, 20], [-70, 6], [-70, -12], [-36, -18], [-50, -35], [0, -35]],
];
/// A heart, a butterfly, a mushroom, a cloud and a shell.
pub(super) const ROUND_HALVES: [Template; 5] = [
    &[[0, 35], [-30, 20], [-58, 0], [-69, -20], [-52, -35], [-24, -30], [0, -16]],
    &[
        [0, 19],
        [-22, 27],
        [-46, 35],
        [-58, 22],
        [-52, 4],
        [-66, -13],
        [-64, -32],
        [-42, -33],
        [-18, -23],
        [0, -17],
    ],
    &[
        [0, 35],
        [-22, 33],
        [-29, 22],
        [-36, 13],
        [-52, 12],
        [-68, 3],
        [-60, -17],
        [-32, -31],
        [0, -35],
    ],
    &[
        [0, 30],
        [-30, 34],
        [-58, 32],
        [-70, 15],
        [-60, 0],
        [-48, -8],
        [-40, -22],
        [-24, -24],
        [-14, -31],
        [0, -36],
    ],
    &[
        [0, 35],
        [-19, 33],
        [-29, 22],
        [-50, 17],
        [-69, 3],
        [-62, -12],
        [-47, -16],
        [-38, -29],
        [-18, -27],
        [0, -37],
    ],
];

pub(super) fn angular_figure(rng: &mut Rng) -> Sketch {
    let ring = whole_figure(template::varied(rng.one_of(&ANGULAR_HALVES), rng));
    opened(ring, Some(rng.one_of(&[60, 70, 85])), rng).without_straight_points()
}

pub(super) fn round_figure(rng: &mut Rng) -> Sketch {
    let ring = whole_figure(template::varied(rng.one_of(&ROUND_HALVES), rng));
    opened(ring, None, rng)
}

pub(super) fn star(rng: &mut Rng) -> Sketch {
    let (tips, notch_percent) = (rng.range(5..=8), rng.range(50..=64));
    let (first_tip, bulge) = (270 + rng.one_of(&[0, 180 / tips]), rng.one_of(&[0, 8]));
    let corner = |index: i32| {
        let percent = if index % 2 == 0 { 100 } else { notch_percent };
        on_oval([700, 420], bulge, first_tip + 180 * index / tips).scaled(percent, 100)
    };
    opened((0..2 * tips).map(corner).collect(), Some(rng.one_of(&[55, 65])), rng)
}

pub(super) fn flower(rng: &mut Rng) -> Sketch {
    let (petals, depth, phase) = (rng.range(4..=8), rng.range(55..=85), rng.one_of(&[0, 180]));
    let at = |degrees: i32| {
        let swell = cos(depth, petals * (degrees - 90) + phase);
        on_oval([620 + swell * 13 / 10, 290 + swell], 5, degrees)
    };
    opened(steps(90, 450, 90 / petals).skip(1).map(at).collect(), None, rng)
}

fn whole_figure(mut half: Vec<Point>) -> Vec<Point> {
    let off_axis = half.iter().rev().filter(|it| it.x != 0);
    half.extend(Vec::from_iter(off_axis.map(|&it| Flip::LeftRight.of(it))));
    half
}

/// Cuts a clockwise outline open at a random point, and ends it in a hook.
fn opened(mut ring: Vec<Point>, corners: Option<i32>, rng: &mut Rng) -> Sketch {
    let gate = rng.below(ring.len() as u32) as usize;
    ring.rotate_left(gate);
    if let (Some(_), &[first, .., last]) = (corners, ring.as_slice()) {
        ring.push(last + (first - last).scaled(rng.range(40..=70), 100));
    }
    Sketch::new(ring, corners).fitted().hooked(1, rng).fitted().upright()
}
