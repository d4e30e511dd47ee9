//! Two tracks that mirror each other from left to right.

use super::{
    emblems::{ANGULAR_HALVES, ROUND_HALVES},
    template::{self, Template},
    twins::left_coil,
};
use crate::{
    generator::{
        dice::Dice,
        geometry::{Flip, cos, point, steps, units},
        sketch::{Frame, Sketch},
    },
    rng::Rng,
};

/// Two coils, which the tracks reach from the top or by rising side by side from the bottom.
pub(super) fn horns(rng: &mut Rng) -> Sketch {
    let coil = left_coil(rng);
    let [_, top] = units(coil[0]);
    let approach = if rng.percent(50) {
        vec![point(-rng.range(90..=150), top + rng.range(-30..=60))]
    } else {
        let spread = rng.range(0..=60);
        vec![
            point(-60 - spread, 340),
            point(-60, 50),
            point(-100, top + 130),
            point(-240, top + 25),
        ]
    };
    Sketch::new(approach.into_iter().chain(coil), None).with_image(Flip::LeftRight).fitted()
}

/// The two halves of a figure, each of which ends in a hook.
pub(super) fn wings(rng: &mut Rng) -> Sketch {
    let (figure, corners) = if rng.percent(50) {
        (rng.one_of(&ANGULAR_HALVES), Some(65))
    } else {
        (rng.one_of(&ROUND_HALVES), None)
    };
    let (half, side) = (Sketch::new(template::varied(figure, rng), corners), rng.sign());
    let mut wing = if side > 0 { half } else { half.reversed() }
        .fitted_to(Frame { right: -95, ..Frame::FIELD });
    if rng.percent(50) {
        wing.tracks[0].pop();
    }
    wing.hooked(side, rng).with_image(Flip::LeftRight).fitted().upright()
}

/// The tracks cross once or three times along the top, and then run down the sides.
pub(super) fn braid(rng: &mut Rng) -> Sketch {
    const TOP: i32 = -330;
    let (crossings, is_angular) = (rng.one_of(&[1, 3, 3]), rng.percent(35));
    let (depth, reach) = if crossings > 1 {
        (rng.range(170..=230), rng.range(480..=560))
    } else {
        (rng.range(190..=260), rng.range(200..=320))
    };
    let mut points = Vec::from_iter((crossings == 1).then_some(point(700, TOP)));
    points.extend(steps(0, 180 * crossings, if is_angular { 180 } else { 90 }).map(|phase| {
        point(
            reach - 2 * reach * phase / (180 * crossings),
            TOP + depth / 2 - cos(depth / 2, phase),
        )
    }));
    if is_angular {
        points.extend([
            point(-720, TOP + depth),
            point(-720, 340),
            point(-rng.range(110..=260), 340),
        ]);
    } else {
        points.extend((crossings == 1).then_some(point(-560, TOP + depth)));
        let side = [[-700, depth - 180], [-660, 270], [-460, 340], [-rng.range(230..=300), 310]];
        points.extend(side.map(|[x, y]| point(x, y)));
    }
    let strand = Sketch::new(points, is_angular.then_some(90));
    if rng.percent(30) {
        return strand.with_image(Flip::LeftRight).fitted_above_rail();
    }
    strand.hooked(-1, rng).with_image(Flip::LeftRight).fitted()
}

/// Two loops that reach through each other: as in a reef knot, or as two links of a chain.
pub(super) fn interlocked(rng: &mut Rng) -> Sketch {
    const LOOPS: [Template; 3] = [
        &[
            [-72, -14],
            [-48, -14],
            [-22, -13],
            [0, -21],
            [22, -33],
            [44, -25],
            [52, 0],
            [44, 25],
            [22, 33],
            [0, 21],
            [-22, 13],
            [-48, 14],
            [-72, 14],
        ],
        &[
            [-70, -34],
            [-36, -35],
            [0, -22],
            [22, 0],
            [0, 22],
            [-36, 35],
            [-64, 24],
            [-68, -2],
            [-50, -12],
        ],
        &[
            [70, -33],
            [36, -34],
            [0, -22],
            [-30, -8],
            [-58, -12],
            [-70, 10],
            [-56, 33],
            [-24, 33],
            [-18, 16],
        ],
    ];
    let points = template::varied(rng.one_of(&LOOPS), rng);
    Sketch::new(points, None).with_image(Flip::LeftRight).fitted()
}
