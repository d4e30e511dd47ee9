//! One track that winds out of one coil and into another.

use super::coil::{Coil, angular_coil};
use crate::{
    generator::{
        dice::Dice,
        geometry::{Flip, point},
        sketch::Sketch,
    },
    rng::Rng,
    track::Point,
};

/// The coils turn in opposite directions, and one may be larger.
pub(super) fn s_shaped(rng: &mut Rng) -> Sketch {
    let first = Coil::small(point(-390, 0), 60, rng);
    let second = Coil { sweep: rng.range(380..=540), ..first }.points();
    let out = first.points().into_iter().rev().chain([Point::default()]);
    let growth = rng.sometimes(50, 15..=30);
    Sketch::new(out.chain(second.into_iter().map(|it| Flip::HalfTurn.of(it))), None)
        .warped(|x, y| {
            let percent = 100 + growth * x / 700;
            point(x + growth * x * x / 200_000, y * percent / 100)
        })
        .fitted()
}

/// The coils mirror each other, and the track between them may rise in a hump.
pub(super) fn c_shaped(rng: &mut Rng) -> Sketch {
    let mut points = Coil::small(point(-400, 0), 90, rng).points();
    points.reverse();
    match rng.sometimes(60, 70..=170) {
        0 => points.push(point(0, 370)),
        hump => points.extend([point(-180, 370 - hump / 2), point(0, 370 - hump)]),
    }
    Sketch::new(points, None).joined_to_image(Flip::LeftRight).fitted()
}

/// Square or eight-sided coils, as in a Greek border.
pub(super) fn angular(rng: &mut Rng) -> Sketch {
    let (w, h, cut) = (rng.range(300..=340), 340, rng.range(150..=190));
    let polygon = if rng.percent(50) {
        vec![[w, h], [-w, h], [-w, -h], [w, -h]]
    } else {
        let (x, y) = (w - cut, h - cut);
        vec![[w, h], [-x, h], [-w, y], [-w, -y], [-x, -h], [x, -h], [w, -y]]
    };
    let sides = polygon.len() + rng.range(1..=2) as usize;
    Sketch::new(
        angular_coil(&polygon, 0, sides, rng.range(170..=230)),
        Some(rng.one_of(&[65, 90, 130])),
    )
    .moved(|it| it - point(w, 0))
    .reversed()
    .joined_to_image(rng.one_of(&[Flip::LeftRight, Flip::HalfTurn]))
    .without_straight_points()
    .fitted()
}
