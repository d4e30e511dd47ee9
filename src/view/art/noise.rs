//! Deterministic noise for stone, moss, sand and ice. Each `seed` gives an unrelated pattern.

use bevy::prelude::*;

use super::math::grid_cell;

/// From one octave of [`fractal_noise`] to the next, the point is multiplied by this complex number.
/// That about doubles the frequency, and rotates the grid so that it does not show.
const NEXT_OCTAVE: Vec2 = vec2(1.7, 1.3);
const OCTAVE_WEIGHTS: [f32; 3] = [0.57, 0.29, 0.14];

/// A random number in `0..1` for a grid cell.
pub(super) fn hash(cell: IVec2, seed: u32) -> f32 {
    let mut bits = (cell.x as u32).wrapping_mul(0x9E37_79B1)
        ^ (cell.y as u32).wrapping_mul(0x85EB_CA77)
        ^ seed.wrapping_mul(0xC2B2_AE3D);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2C1B_3C6D);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0x297A_2D39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise in `0..1`, with features one unit apart.
pub(super) fn value_noise(point: Vec2, seed: u32) -> f32 {
    let cell = grid_cell(point);
    let within = point - cell.as_vec2();
    let eased = within * within * (3.0 - 2.0 * within);
    let row = |y| hash(cell + ivec2(0, y), seed).lerp(hash(cell + ivec2(1, y), seed), eased.x);
    row(0).lerp(row(1), eased.y)
}

/// Three octaves of [`value_noise`], in `0..1`. It uses `seed` and the two seeds after it.
pub(super) fn fractal_noise(point: Vec2, seed: u32) -> f32 {
    let finer = NEXT_OCTAVE.rotate(point);
    OCTAVE_WEIGHTS[0] * value_noise(point, seed)
        + OCTAVE_WEIGHTS[1] * value_noise(finer, seed + 1)
        + OCTAVE_WEIGHTS[2] * value_noise(NEXT_OCTAVE.rotate(finer), seed + 2)
}

/// The Voronoi cell that a point lies in.
pub(super) struct VoronoiCell {
    pub id: IVec2,
    /// From the cell's site to the point.
    pub offset: Vec2,
    /// The distance from the point to the cell's border.
    pub to_border: f32,
}

/// Finds a point's cell among cells about one unit wide, in staggered rows. With no `jitter` they
/// are hexagons. It uses `seed` and the seed after it.
pub(super) fn voronoi(point: Vec2, jitter: f32, seed: u32) -> VoronoiCell {
    let home = grid_cell(point);
    // The id of each of the nine nearest sites, and the offset from it to the point.
    let sites: [(IVec2, Vec2); 9] = std::array::from_fn(|index| {
        let id = home + ivec2(index as i32 % 3 - 1, index as i32 / 3 - 1);
        let stagger = vec2(0.25 + 0.5 * (id.y & 1) as f32, 0.5);
        let shift = (vec2(hash(id, seed), hash(id, seed + 1)) - 0.5) * jitter;
        (id, point - id.as_vec2() - stagger - shift)
    });
    let (id, offset) = sites.into_iter().fold(sites[0], |nearest, site| {
        if nearest.1.length_squared() < site.1.length_squared() { nearest } else { site }
    });
    // The border with a neighbour is the perpendicular bisector of the two sites.
    let to_bisector = |(_, other): (IVec2, Vec2)| {
        (other.length_squared() - offset.length_squared()) / (2.0 * other.distance(offset))
    };
    let neighbours = sites.into_iter().filter(|&(other, _)| other != id);
    VoronoiCell { id, offset, to_border: neighbours.map(to_bisector).fold(1.0, f32::min) }
}
