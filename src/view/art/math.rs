//! The small functions that procedural pictures are built from: easing, edges and distances.

use bevy::prelude::*;

/// `from` where `share` is 0, and `to` where it is 1, as in a shader.
#[inline]
pub(super) fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Eases from 0 where `value` is `from` to 1 where it is `to`. `to` may be the smaller of the two.
pub(crate) fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// The share of a pixel that a shape covers, which anti-aliases the shape's edge. `distance` is
/// measured from that edge in units, and is negative inside.
pub(super) fn pixel_coverage(distance: f32, scale: f32) -> f32 {
    (0.5 - distance * scale).clamp(0.0, 1.0)
}

/// The height of a half circle of radius 1 at `x`, and 0 beyond it.
pub(super) fn dome(x: f32) -> f32 {
    (1.0 - x * x).max(0.0).sqrt()
}

/// The height of an edge that is rounded off over `width`: 0 at the outline, and 1 from `width`
/// inside it.
#[inline]
pub(super) fn bevel(inside: f32, width: f32) -> f32 {
    dome(1.0 - (inside / width).clamp(0.0, 1.0))
}

/// The distance from `value` to the nearest multiple of `period`, as to the nearest joint of a wall.
pub(super) fn distance_to_multiple(value: f32, period: f32) -> f32 {
    (value - floor(value / period + 0.5) as f32 * period).abs()
}

/// How far a point is outside a rectangle. Negative inside.
pub(super) fn distance_outside(rect: Rect, point: Vec2) -> f32 {
    ((point - rect.center()).abs() - rect.half_size()).max_element()
}

/// The point of a line segment that is nearest to `point`.
pub(super) fn nearest_on_segment(point: Vec2, from: Vec2, to: Vec2) -> Vec2 {
    let direction = to - from;
    let share = (point - from).dot(direction) / direction.length_squared().max(f32::EPSILON);
    from.lerp(to, share.clamp(0.0, 1.0))
}

/// Rounds a point down to whole numbers. `floor` is a library call on plain x86-64, and this runs
/// many times for each pixel.
pub(super) fn grid_cell(point: Vec2) -> IVec2 {
    let truncated = point.as_ivec2();
    truncated - IVec2::select(point.cmplt(truncated.as_vec2()), IVec2::ONE, IVec2::ZERO)
}

/// Rounds down to a whole number, as quickly as [`grid_cell`]. Below the range of `i32` it wraps.
#[inline]
pub(super) fn floor(value: f32) -> i32 {
    let truncated = value as i32;
    truncated.wrapping_sub(i32::from(value < truncated as f32))
}

/// The smaller of two values, with the corner between them rounded off over `radius`.
pub(super) fn smooth_min(one: f32, other: f32, radius: f32) -> f32 {
    let closeness = (1.0 - (one - other).abs() / radius).max(0.0);
    one.min(other) - closeness * closeness * radius / 4.0
}

/// A wave from 0 at whole numbers to 1 halfway between them. It is nearly a cosine, and much faster.
pub(super) fn wave(phase: f32) -> f32 {
    smoothstep(0.0, 0.5, distance_to_multiple(phase, 1.0))
}

/// Every cell from `min` to `max` inclusive, row by row.
pub(super) fn cells_between(min: IVec2, max: IVec2) -> impl Iterator<Item = IVec2> {
    (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| ivec2(x, y)))
}
