//! Round and angular coils, which several families are built from. Each winds clockwise and inwards.

use crate::{
    generator::{
        dice::Dice,
        geometry::{on_oval, point, steps, with_length},
    },
    rng::Rng,
    track::Point,
};

#[derive(Clone, Copy)]
pub(super) struct Coil {
    pub centre: Point,
    pub radii: [i32; 2],
    /// How much each radius shrinks in one turn.
    pub pitch: [i32; 2],
    /// How far the centre moves to the right in one turn.
    pub drift: i32,
    /// See [`on_oval`].
    pub bulge: i32,
    pub start: i32,
    pub sweep: i32,
}

impl Coil {
    /// One turn and a little more, which fills half of the field and has room for a pad inside.
    pub fn small(centre: Point, start: i32, rng: &mut Rng) -> Self {
        Self {
            centre,
            radii: [rng.range(330..=370), 365],
            pitch: [rng.range(125..=165), rng.range(135..=175)],
            drift: 0,
            bulge: rng.one_of(&[0, 0, 0, 4, 7]),
            start,
            sweep: rng.range(380..=500),
        }
    }

    /// The point that is `degrees` past the start, and `outwards` further from the centre.
    pub fn at(self, degrees: i32, outwards: i32) -> Point {
        let radii =
            [0, 1].map(|axis| self.radii[axis] - self.pitch[axis] * degrees / 360 + outwards);
        self.centre
            + point(self.drift * degrees / 360, 0)
            + on_oval(radii, self.bulge, self.start + degrees)
    }

    pub fn points(self) -> Vec<Point> {
        let step = if self.bulge > 0 { 28 } else { 36 };
        steps(0, self.sweep, step).map(|degrees| self.at(degrees, 0)).collect()
    }
}

/// The corners of a coil that starts at a corner of a convex polygon and follows its sides. The
/// polygon's corners are in clockwise order, and each turn lies `pitch` inside the one before.
pub(super) fn angular_coil(
    polygon: &[[i32; 2]],
    first: usize,
    sides: usize,
    pitch: i32,
) -> Vec<Point> {
    let count = polygon.len();
    // Side 0 is the one that leads to the first corner.
    let side = |number: usize| {
        let corner = |offset: usize| polygon[(first + count - 1 + number + offset) % count];
        let [from, to] = [0, 1].map(corner).map(|[x, y]| point(x, y));
        let inset = pitch * number.saturating_sub(1) as i32 / count as i32;
        (from + with_length((to - from).perp(), inset), to - from)
    };
    let corner = |number: usize| {
        const PRECISION: i64 = 10_000;
        let ((start, along), (other_start, other_along)) = (side(number), side(number + 1));
        let share = PRECISION * (other_start - start).cross(other_along) / along.cross(other_along);
        start + along.scaled(share as i32, PRECISION as i32)
    };
    (0..=sides).map(corner).collect()
}

/// A convex polygon that is its own image under a half turn, and reaches `w` and `h` from the origin.
pub(super) fn even_polygon([w, h]: [i32; 2], rng: &mut Rng) -> Vec<[i32; 2]> {
    let (x, y) = (w * rng.range(45..=70) / 100, h * rng.range(25..=50) / 100);
    let half: &[[i32; 2]] = match rng.below(6) {
        0 => &[[-w, -h], [w, -h]],
        1 => &[[-w, 0], [-x, -h], [x, -h]],
        2 => &[[-w, -y], [-x, -h], [x, -h], [w, -y]],
        3 => &[[-x, -h], [w, -h]],
        4 => &[[-w, -y], [0, -h], [w, -y]],
        _ => &[[-w, -h], [x, -h], [w, -y]],
    };
    half.iter().copied().chain(half.iter().map(|&[x, y]| [-x, -y])).collect()
}
