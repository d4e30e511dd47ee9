//! One track that runs to and fro in rows, in arches or in columns.

use crate::{
    generator::{
        dice::Dice,
        geometry::{cos, midpoint, on_oval, point, sin, steps, units},
        sketch::{Frame, Sketch},
    },
    rng::Rng,
};

/// Rows that ripple side by side. They may grow wider or narrower, or step sideways.
pub(super) fn rows(rng: &mut Rng) -> Sketch {
    let count = rng.one_of(&[3, 3, 4]);
    let gap = 560 / (count - 1);
    let (taper, slide) = (rng.sometimes(50, 60..=130) * rng.sign(), rng.sometimes(25, 80..=170));
    // Where the hairpin bend before a row begins.
    let bend_x = |row: i32| {
        let narrowing = taper.abs() * if taper > 0 { row } else { count - row };
        (620 - narrowing) * if row % 2 == 0 { -1 } else { 1 } + slide * row
    };
    let mut points = Vec::new();
    for row in 0..count {
        let (from, to, y) = (bend_x(row), bend_x(row + 1), gap * row);
        let side = (to - from).signum();
        let is_last = row == count - 1;
        let to = if is_last { to - side * rng.range(0..=300) } else { to };
        let start = if row == 0 { from - side * gap / 2 } else { from + side * 70 };
        points.extend(steps(start, to - side * 70, 130).map(|x| point(x, y)));
        let bend =
            |degrees| point(to + side * sin(gap / 2, degrees), y + gap / 2 - cos(gap / 2, degrees));
        points.extend([30, 90, 150].map(bend).into_iter().filter(|_| !is_last));
    }
    let (height, wavelength) = match rng.below(4) {
        0 => (rng.range(40..=60), rng.range(480..=700)),
        1 => (rng.range(55..=85), rng.range(700..=1000)),
        2 => (rng.range(90..=140), rng.range(1100..=1600)),
        _ => (rng.range(160..=260), 2800),
    };
    let phase = rng.one_of(&[0, 180]) + if wavelength < 2000 { rng.one_of(&[0, 90]) } else { 0 };
    let sketch = Sketch::new(points, None)
        .warped(|x, y| point(x, y + cos(height, 360 * x / wavelength + phase)));
    if rng.percent(25) {
        sketch.fitted_to(Frame { bottom: 190, ..Frame::FIELD }).upright()
    } else {
        sketch.fitted_above_rail()
    }
}

/// Three parallel rows of peaks or of steps.
pub(super) fn zigzag_rows(rng: &mut Rng) -> Sketch {
    let slopes = rng.range(2..=6);
    let height = rng.sign() * if slopes > 2 { rng.range(50..=80) } else { rng.range(70..=130) };
    let has_steps = rng.percent(35);
    let y = |index: i32| if index % 2 == 0 { -height } else { height };
    let row = Vec::from_iter((0..=slopes).flat_map(|index| {
        if has_steps {
            [20, 80]
                .map(|percent| point(14 * (100 * index + percent) / (slopes + 1), y(index)))
                .to_vec()
        } else {
            vec![point(1400 * index / slopes, y(index))]
        }
    }));
    let lowered = |by: i32| row.iter().map(move |&it| it + point(0, by));
    let mut points = Vec::from_iter(lowered(0).chain(lowered(230).rev()).chain(lowered(460)));
    if let [.., corner, pit] = points.as_mut_slice() {
        *pit = midpoint(*corner, *pit);
    }
    Sketch::new(points, Some(rng.one_of(&[65, 80, 110]))).fitted_above_rail()
}

/// Three arches, one inside the other, over a shooter at the bottom.
pub(super) fn arches(rng: &mut Rng) -> Sketch {
    let gap = [rng.range(160..=200), rng.range(150..=170)];
    let (bulge, lift) = (rng.one_of(&[-4, 0, 0, 5, 9]), rng.range(-5..=10));
    // An arch may sag or peak in its middle.
    let sag = rng.sometimes(45, 30..=60) * rng.sign();
    let mut points = Vec::new();
    for (arch, side) in [(0, 1), (1, -1), (2, 1)] {
        let radii = [720 - gap[0] * arch, 620 - gap[1] * arch];
        let at = |degrees: i32| {
            on_oval(radii, bulge, 270 + side * degrees)
                + point(0, cos(sag, 4 * degrees.clamp(-45, 45)) / 2)
        };
        points.extend(steps(lift - 90, 90 - lift, 20 + 3 * arch).map(at));
        if arch < 2 {
            let [x, y] = units(at(90 - lift));
            points.push(point(x - side * gap[0] / 2, y + gap[0] / 2));
        }
    }
    Sketch::new(points, None).fitted().upright()
}

/// Upright hairpins of changing height, which may lean or fan out, with room for a pad at each side.
pub(super) fn columns(rng: &mut Rng) -> Sketch {
    let (count, shortening, outline) = (rng.range(5..=7), rng.range(90..=200), rng.below(4));
    let (lean, fan) = match rng.below(3) {
        0 => (rng.range(15..=35), 0),
        1 => (0, rng.range(15..=30)),
        _ => (0, 0),
    };
    let mut points = Vec::new();
    for bend in 0..=count {
        let from_middle = 100 * (2 * bend - count).abs() / count;
        let percent = [0, from_middle, 100 - from_middle, 100 * bend / count][outline as usize];
        let y = (340 - shortening * percent / 100) * if bend % 2 == 0 { -1 } else { 1 };
        for column in (bend - 1).max(0)..=bend.min(count - 1) {
            let x = 100 * (2 * column - count + 1);
            points.push(point(x + y * lean / 100 - x * y * fan / 34_000, y));
        }
    }
    let reach = rng.range(510..=570) + 2 * (lean + fan);
    let frame = Frame { left: -reach, right: reach, ..Frame::FIELD };
    Sketch::new(points, Some(rng.one_of(&[70, 130, 130]))).fitted_to(frame)
}
