//! One track that crosses itself in wide curves.

use super::template::{self, Template};
use crate::{
    generator::{
        dice::Dice,
        geometry::{Flip, point},
        sketch::Sketch,
    },
    rng::Rng,
};

/// Each is the first half of a knot, from its gate to the upright axis.
const HALF_KNOTS: [Template; 5] = [
    &[
        [62, 33],
        [44, 14],
        [24, -6],
        [-8, -26],
        [-40, -34],
        [-66, -14],
        [-60, 12],
        [-32, 26],
        [0, 29],
    ],
    &[[-70, 32], [-66, -4], [-44, -29], [-10, -31], [22, -14], [32, 10], [20, 29], [0, 34]],
    &[
        [-18, 34],
        [-50, 33],
        [-70, 10],
        [-58, -22],
        [-30, -32],
        [-6, -20],
        [20, 0],
        [16, 18],
        [0, 24],
    ],
    &[
        [-26, 36],
        [-32, 8],
        [-20, -18],
        [10, -32],
        [46, -31],
        [70, -12],
        [58, 11],
        [28, 19],
        [0, 20],
    ],
    &[
        [-40, 2],
        [-56, -14],
        [-42, -33],
        [-14, -26],
        [14, -8],
        [44, 22],
        [66, 14],
        [70, 32],
        [36, 36],
        [0, 35],
    ],
];

pub(super) fn pretzel(rng: &mut Rng) -> Sketch {
    let half = template::varied(rng.one_of(&HALF_KNOTS), rng);
    Sketch::new(half, None).joined_to_image(Flip::LeftRight).fitted()
}

/// A wave that runs to the right and crosses itself on its way back, leaving a row of eyes.
pub(super) fn plait(rng: &mut Rng) -> Sketch {
    let (eyes, is_angular) = (rng.one_of(&[2, 2, 3, 3, 3, 4]), rng.percent(30));
    let (width, height) =
        (1400 / eyes, if eyes < 4 { rng.range(290..=340) } else { rng.range(210..=260) });
    let (small_height, small_eyes) = (height * rng.range(60..=80) / 100, rng.below(3));
    let eye_height = |eye: i32| {
        let is_small =
            [false, eye == 0, eyes > 2 && (eye == 0 || eye == eyes - 1)][small_eyes as usize];
        (if is_small { small_height } else { height }) * if eye % 2 == 0 { -1 } else { 1 }
    };
    // Narrow eyes are drawn more pointed, or their crossings would be too shallow.
    let shoulder = if is_angular || eyes == 2 { width / 5 } else { width / 7 };
    let mut points = Vec::new();
    for eye in 0..eyes {
        let (x, y) = (width * eye + width / 2 - 700, eye_height(eye));
        points.extend([-1, 1].map(|side| point(x + side * shoulder, y * 85 / 100)));
    }
    points.push(if is_angular { point(740, eye_height(eyes - 1) * 2 / 5) } else { point(700, 0) });
    let mut sketch = Sketch::new(points, is_angular.then_some(90)).joined_to_image(Flip::TopBottom);
    if eyes == 2 || (eyes == 3 && rng.percent(60)) {
        // The track goes on round the first eye, and ends inside it.
        let (track, top) = (&mut sketch.tracks[0], eye_height(0));
        track.push(point(-705, -top / 6));
        track.push(point(width / 4 - 700, top / 3));
        track.extend((eyes == 2).then_some(point(width * 55 / 100 - 700, top / 4)));
        track[0] = point(width * 3 / 10 - 700, top);
        track.insert(0, point(-760, top * 95 / 100));
    }
    sketch.fitted_maybe_above_rail(if eyes > 2 { 25 } else { 0 }, rng)
}
