//! One track that runs round the shooter, and crosses itself in small loops on its way.

use crate::{
    generator::{
        dice::Dice,
        geometry::{on_oval, point, steps, with_length},
        sketch::Sketch,
    },
    rng::Rng,
    track::Point,
};

/// A loop's points, along the track and to its side.
const LOOP: [[i32; 2]; 6] = [[-10, 62], [88, 185], [58, 275], [-58, 275], [-88, 185], [10, 62]];

/// An oval with round loops on its inside or its outside.
pub(super) fn garland(rng: &mut Rng) -> Sketch {
    /// How far before and after a loop the track leaves the oval, in degrees.
    const LOOP_WIDTH: i32 = 32;
    let side = rng.sign();
    let radii = if side > 0 { [700, 340] } else { [rng.range(400..=480), rng.range(130..=220)] };
    // The angles of the gate, of the loops and of the pit.
    let plans: &[&[i32]] = if side > 0 {
        &[
            &[100, 180, 360, 440],
            &[105, 220, 320, 435],
            &[105, 180, 270, 360, 435],
            &[105, 240, 300, 435],
            &[110, 230, 410, 465],
        ]
    } else {
        &[
            &[125, 205, 270, 335, 415],
            &[100, 180, 360, 440],
            &[105, 180, 270, 360, 435],
            &[105, 215, 325, 435],
        ]
    };
    let (plan, size, bulge) = (rng.one_of(plans), rng.range(92..=120), rng.range(0..=6));
    let at = |degrees: i32| on_oval(radii, bulge, degrees);
    let mut points = Vec::new();
    for (index, &[from, to]) in plan.array_windows().enumerate() {
        let ends_in_loop = index + 2 < plan.len();
        let start = if index > 0 { from + LOOP_WIDTH } else { from };
        let end = if ends_in_loop { to - LOOP_WIDTH } else { to };
        if end - start < 40 {
            points.push(at((from + to) / 2));
        } else {
            points.extend(steps(start, end, 35).map(at));
        }
        if ends_in_loop {
            let heading = at(to + 5) - at(to - 5);
            points.extend(LOOP.map(|[along, aside]| {
                at(to)
                    + with_length(heading, along * size / 100)
                    + with_length(heading.perp(), side * aside * size / 100)
            }));
        }
    }
    Sketch::new(points, None).fitted()
}

/// A polygon whose track overshoots some corners, and loops back to the next side.
pub(super) fn corner_loops(rng: &mut Rng) -> Sketch {
    const W: i32 = 520;
    let (h, x, size) = (rng.range(150..=200), rng.range(280..=400), rng.range(170..=230));
    // Each corner, clockwise from the bottom left, and whether it has a loop.
    let corners: &[(i32, i32, bool)] = match rng.below(5) {
        0 => &[(-W, h, true), (-W, -h, true), (W, -h, true), (W, h, true)],
        1 => &[(-W, 340, false), (-W, -h, true), (W, -h, true), (W, 340, false)],
        2 => &[(-W, h, true), (-x, -h, true), (x, -h, true), (W, h, true)],
        3 => &[(-W, h, true), (-W, -340, false), (W, -340, false), (W, h, true)],
        _ => &[
            (-W, h + 80, true),
            (-W, -h, true),
            (0, -340, false),
            (W, -h, true),
            (W, h + 80, true),
        ],
    };
    let (gap, bottom) = (rng.range(110..=240), corners[0].1);
    let (gate, pit) = (point(-gap, bottom), point(gap, bottom));
    let inner = corners.iter().map(|&(x, y, _)| point(x, y));
    let outline: Vec<Point> = [gate].into_iter().chain(inner).chain([pit]).collect();
    let mut points = vec![gate];
    for (&[before, corner, after], &(.., has_loop)) in outline.array_windows().zip(corners) {
        let (over, back) = (with_length(corner - before, size), with_length(corner - after, size));
        if has_loop {
            points.extend([corner + over, corner + over + back, corner + back]);
        } else {
            points.push(corner);
        }
    }
    points.push(pit);
    Sketch::new(points, Some(rng.one_of(&[70, 120, 120]))).fitted()
}
