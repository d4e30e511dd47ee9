//! Floating-point positions, as level files give them.
//!
//! These functions use only `+ - * /` and square roots, which IEEE 754 makes the same on every
//! platform. Maths libraries call `powf` and `hypot`, which are not.

/// `[x, y]` in field units, with `y` down.
pub type Xy = [f64; 2];

pub(super) fn distance(a: Xy, b: Xy) -> f64 {
    ((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1])).sqrt()
}

/// The point that is the fraction `t` of the way from `a` to `b`.
pub(super) fn lerp(a: Xy, b: Xy, t: f64) -> Xy {
    [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * t)
}
