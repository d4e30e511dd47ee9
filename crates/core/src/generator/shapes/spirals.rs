//! One track that winds in towards the shooter.

use super::coil::{Coil, angular_coil, even_polygon};
use crate::{
    generator::{
        dice::Dice,
        geometry::{cos, point, steps},
        sketch::Sketch,
    },
    rng::Rng,
    track::Point,
};

fn large_coil(rng: &mut Rng) -> Coil {
    let pitch = [rng.range(150..=260), rng.range(125..=150)];
    Coil {
        centre: Point::default(),
        radii: [720, 370],
        pitch,
        drift: (pitch[0] - 135) * rng.one_of(&[0, 0, 1, -1]),
        bulge: rng.one_of(&[0, 0, 5, 9]),
        start: 45 * rng.range(0..=7),
        sweep: rng.range(560..=760),
    }
}

pub(super) fn oval(rng: &mut Rng) -> Sketch {
    Sketch::new(large_coil(rng).points(), None).tilted(rng.sometimes(35, 8..=22)).fitted()
}

/// A spiral with a few lobes in each turn.
pub(super) fn rippled(rng: &mut Rng) -> Sketch {
    let coil = Coil { drift: 0, bulge: 4, sweep: rng.range(520..=680), ..large_coil(rng) };
    let lobes = rng.range(3..=6);
    let (depth, phase) = (rng.range(130..=190) / lobes, rng.one_of(&[0, 180]));
    let ripple = |degrees: i32| cos(depth, lobes * (coil.start + degrees - 90) + phase);
    Sketch::new(steps(0, coil.sweep, 18).map(|it| coil.at(it, ripple(it))), None).fitted()
}

pub(super) fn angular(rng: &mut Rng) -> Sketch {
    let size @ [w, h] = [720, 370];
    let (x, y) = (rng.range(320..=500), rng.range(90..=180));
    let polygon = match rng.below(9) {
        0 => vec![[-x, -h], [x, -h], [w, h], [-w, h]],
        1 => vec![[-w, -y], [0, -h], [w, -y], [w, h], [-w, h]],
        2 => vec![[-w, -h], [x, -h], [w, 0], [x, h], [-w, h]],
        _ => even_polygon(size, rng),
    };
    let count = polygon.len() as i32;
    let (first, sides) = (rng.range(0..=count - 1), rng.range(3 * count / 2..=2 * count));
    let mut points = angular_coil(&polygon, first as usize, sides as usize, rng.range(130..=165));
    if let [.., corner, pit] = points.as_mut_slice() {
        *pit = *corner + (*pit - *corner).scaled(rng.range(50..=100), 100);
    }
    Sketch::new(points, Some(rng.one_of(&[65, 80, 110, 160]))).fitted()
}

/// A smaller spiral on the right, which the track reaches through a bend or two on the left.
pub(super) fn with_approach(rng: &mut Rng) -> Sketch {
    if rng.percent(40) {
        let hairpins =
            [[-920, 340], [-920, -340], [-740, -340], [-740, 340], [-560, 340], [-560, -340]];
        let approach = hairpins[rng.one_of(&[0, 2])..].iter().map(|&[x, y]| point(x, y));
        let square = [[-420, -340], [420, -340], [420, 340], [-420, 340]];
        let coil = angular_coil(&square, 0, rng.range(5..=7) as usize, 140).into_iter().skip(1);
        return Sketch::new(approach.chain(coil), Some(rng.one_of(&[70, 90, 130]))).fitted();
    }
    let radius = rng.range(105..=150);
    let middle = -440 - radius;
    let approach = [
        point(middle - radius - rng.range(0..=90), -rng.range(150..=340)),
        point(middle - radius, 60),
        point(middle - radius * 7 / 10, 270),
        point(middle, 340),
        point(middle + radius * 7 / 10, 260),
    ];
    let coil = Coil {
        radii: [430, 360],
        pitch: [rng.range(130..=170), rng.range(120..=140)],
        sweep: rng.range(500..=680),
        ..Coil::small(Point::default(), 185, rng)
    };
    Sketch::new(approach.into_iter().chain(coil.points()), None).fitted()
}
