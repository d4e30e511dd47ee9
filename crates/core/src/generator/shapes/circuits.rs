//! One track that runs along the top of the field and back along the bottom, with a repeated pattern
//! on each side.
//!
//! A side is drawn from left to right along the x axis, and its pattern reaches downwards.

use crate::{
    generator::{
        dice::Dice,
        geometry::{are_within, cos, point, sin, steps},
        sketch::Sketch,
    },
    rng::Rng,
    track::Point,
};

#[derive(Clone, Copy)]
enum Pattern {
    Wave,
    /// A wave that leans over.
    Breaker,
    /// A wave with steep sides and a wide crest.
    Meander,
    Loop,
}

pub(super) fn waves(rng: &mut Rng) -> Sketch {
    let pattern =
        rng.one_of(&[Pattern::Wave, Pattern::Breaker, Pattern::Breaker, Pattern::Meander]);
    let top = round_side(pattern, rng.range(2..=3), rng.range(150..=280), rng);
    let bottom = quiet_side(pattern, rng);
    circuit(top, bottom, None, rng)
}

pub(super) fn battlements(rng: &mut Rng) -> Sketch {
    let top = angular_side(rng.range(1..=4), rng.range(130..=230), rng);
    let bottom = angular_side(rng.range(0..=3), rng.range(120..=170), rng);
    circuit(top, bottom, Some(rng.one_of(&[60, 75, 100])), rng)
}

pub(super) fn loop_row(rng: &mut Rng) -> Sketch {
    let top = round_side(Pattern::Loop, rng.range(2..=3), rng.range(270..=340), rng);
    let bottom = if rng.percent(25) {
        round_side(Pattern::Loop, 1, rng.range(250..=300), rng)
    } else {
        quiet_side(Pattern::Wave, rng)
    };
    circuit(top, bottom, None, rng)
}

/// Joins the sides on the right. The track then lies above a rail, or ends in a hook.
fn circuit(top: Vec<Point>, bottom: Vec<Point>, corners: Option<i32>, rng: &mut Rng) -> Sketch {
    let has_rail = rng.percent(45);
    let height = if has_rail { 270 } else { 340 };
    let mut points = Vec::from_iter(top.into_iter().map(|it| it - point(0, height)));
    if corners.is_none() {
        points.extend([-1, 1].map(|side| point(700, side * height * 55 / 100)));
    }
    points.extend(bottom.into_iter().map(|it| point(0, height) - it));
    let sketch = Sketch::new(points, corners);
    if has_rail { sketch.fitted_above_rail() } else { sketch.hooked(1, rng).fitted() }
}

/// A low wave, or a low copy of `pattern`.
fn quiet_side(pattern: Pattern, rng: &mut Rng) -> Vec<Point> {
    round_side(rng.one_of(&[Pattern::Wave, pattern]), rng.range(1..=3), rng.range(40..=150), rng)
}

fn round_side(pattern: Pattern, repeats: i32, depth: i32, rng: &mut Rng) -> Vec<Point> {
    const REACH: i32 = 550;
    // How far the curve swings to and fro once and twice in each repeat, and how much it leans.
    let (swing, double_swing, lean, step) = match pattern {
        Pattern::Wave => (0, 0, 0, 90),
        Pattern::Breaker => (0, rng.range(10..=25), rng.range(25..=45) * rng.sign(), 45),
        Pattern::Meander => (0, rng.range(35..=55), 0, 45),
        Pattern::Loop => (rng.range(85..=105) + 250 / repeats, 0, 0, 60),
    };
    let at = |phase: i32| {
        let rise = cos(depth / 2, phase);
        let along = 2 * REACH * phase / (360 * repeats) - REACH;
        let sway = sin(swing, phase) + sin(double_swing, 2 * phase) - lean * rise / 100;
        point(along + sway, depth / 2 - rise)
    };
    steps(0, 360 * repeats, step).map(at).collect()
}

/// Teeth that are square, slanted or pointed.
fn angular_side(teeth: i32, depth: i32, rng: &mut Rng) -> Vec<Point> {
    const REACH: i32 = 700;
    let width = 2 * REACH / (2 * teeth + 1);
    let slant = rng.one_of(&[0, 0, width / 4, width / 2]);
    let mut points = vec![point(-REACH, 0)];
    for tooth in 0..teeth {
        let left = width * (2 * tooth + 1) - REACH;
        let right = left + width;
        let corners =
            [[left - slant, 0], [left + slant, depth], [right - slant, depth], [right + slant, 0]];
        points.extend(corners.map(|[x, y]| point(x, y)));
    }
    points.push(point(REACH, 0));
    // The corners of pointed teeth fall together.
    points.dedup_by(|a, b| are_within(5, *a, *b));
    points
}
