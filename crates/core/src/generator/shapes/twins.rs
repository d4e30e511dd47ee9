//! Two or three equal tracks, which are turned about the field's centre or lie side by side.

use super::coil::{Coil, angular_coil, even_polygon};
use crate::{
    generator::{
        dice::Dice,
        geometry::{Flip, point},
        sketch::Sketch,
    },
    rng::Rng,
    track::Point,
};

pub(super) fn spiral_arms(rng: &mut Rng) -> Sketch {
    let arms = rng.one_of(&[2, 2, 3]);
    let sweep = if arms == 2 { rng.range(300..=400) } else { rng.range(230..=280) };
    let (outer, inner) = ([760, 420], [rng.range(230..=380), rng.range(150..=185)]);
    let coil = Coil {
        centre: Point::default(),
        radii: outer,
        pitch: [0, 1].map(|axis| (outer[axis] - inner[axis]) * 360 / sweep),
        drift: 0,
        bulge: rng.one_of(&[0, 0, 5, 9]),
        start: 30 * rng.range(0..=5),
        sweep,
    };
    let tracks =
        (0..arms).map(|arm| Coil { start: coil.start + 360 * arm / arms, ..coil }.points());
    Sketch::of_tracks(tracks.collect(), None).tilted(rng.sometimes(35, -15..=15)).fitted()
}

pub(super) fn angular_arms(rng: &mut Rng) -> Sketch {
    let polygon = even_polygon([760, 400], rng);
    let count = polygon.len() as i32;
    let (first, sides) = (rng.range(0..=count - 1), rng.range(3 * count / 4..=count));
    let arm = angular_coil(&polygon, first as usize, sides as usize, rng.range(270..=320));
    Sketch::new(arm, Some(rng.one_of(&[65, 90, 140]))).with_image(Flip::HalfTurn).fitted()
}

/// Each track passes above or below the other's coil, and then winds into its own.
pub(super) fn hooks(rng: &mut Rng) -> Sketch {
    let coil = left_coil(rng);
    let (reach, dip) = (rng.range(300..=640), rng.range(0..=110));
    let approach = [[reach, -110], [reach / 3, dip - 80], [-150, -25]];
    let approach = approach.map(|[x, y]| Point { x: 0, y: coil[0].y } + point(x, y));
    Sketch::new(approach.into_iter().chain(coil), None).with_image(Flip::HalfTurn).fitted()
}

/// Two or three short switchbacks side by side, above a rail.
pub(super) fn cascades(rng: &mut Rng) -> Sketch {
    const GAP: i32 = 170;
    let count = rng.one_of(&[2, 2, 3]);
    let (rows, width) = (count + rng.range(1..=2), 1400 / count - 150);
    let (taper, slope) = (rng.sometimes(65, 10..=25) * rng.sign(), rng.sometimes(40, 15..=30));
    let mut cascade = Vec::new();
    for row in 0..rows {
        cascade.extend([row, row + 1].map(|end| {
            let reach = width * (100 + taper * (2 * end - rows) / rows) / 200;
            point(if end % 2 == 0 { -reach } else { reach }, 170 * row + slope * (end - row))
        }));
    }
    if let Some(pit) = cascade.last_mut() {
        pit.x /= 3;
    }
    let alternates = rng.percent(50);
    let track = |index: i32| {
        let facing = |it: Point| if alternates && index == 1 { Flip::LeftRight.of(it) } else { it };
        cascade.iter().map(|&it| facing(it) + point(index * (width + GAP), 0)).collect()
    };
    Sketch::of_tracks((0..count).map(track).collect(), Some(rng.one_of(&[65, 100])))
        .fitted_above_rail()
}

/// A coil in the left half of the field, which starts at its top and winds anticlockwise.
pub(super) fn left_coil(rng: &mut Rng) -> Vec<Point> {
    let coil = Coil {
        radii: [rng.range(290..=340), rng.range(300..=350)],
        sweep: rng.range(330..=460),
        ..Coil::small(point(450, 20), 270, rng)
    };
    coil.points().into_iter().map(|it| Flip::LeftRight.of(it)).collect()
}
