//! Turns a figure's few points into one of many slightly different outlines.

use std::collections::BTreeMap;

use crate::{
    generator::{dice::Dice, geometry::point},
    rng::Rng,
    track::Point,
};

/// Points in tens of field units.
pub(super) type Template = &'static [[i32; 2]];

/// The template with each coordinate moved a little. Equal coordinates stay equal, so that straight
/// sides stay straight, and points on the upright axis stay on it.
pub(super) fn varied(template: Template, rng: &mut Rng) -> Vec<Point> {
    let (mut x_shifts, mut y_shifts) = (BTreeMap::from([(0, 0)]), BTreeMap::new());
    let vary = |&[x, y]: &[i32; 2]| {
        let x_shift = *x_shifts.entry(x).or_insert_with(|| rng.range(-35..=35));
        let y_shift = *y_shifts.entry(y).or_insert_with(|| rng.range(-20..=20));
        point(10 * x + x_shift, 10 * y + y_shift)
    };
    template.iter().map(vary).collect()
}
