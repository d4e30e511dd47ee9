//! Deterministic noise for stone, moss, sand and ice. Each `seed` gives an unrelated pattern.

use std::sync::LazyLock;

use bevy::prelude::*;

use super::math::{cells_between, mix};

/// From one octave of [`fractal_noise`] to the next, the point is multiplied by this complex number.
/// That about doubles the frequency, and rotates the grid so that it does not show.
const NEXT_OCTAVE: Vec2 = vec2(1.7, 1.3);
const OCTAVE_WEIGHTS: [f32; 3] = [0.57, 0.29, 0.14];

/// The noises repeat after this many cells.
const PERIOD: usize = 256;
/// A row of [`RANDOM`] goes on past the period, so that four neighbours can be read at once.
const ROW_LENGTH: usize = PERIOD + 4;

/// A random number for each cell. Reading these is several times as fast as hashing.
static RANDOM: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let cells = cells_between(IVec2::ZERO, ivec2(ROW_LENGTH as i32, PERIOD as i32) - 1);
    cells.map(|cell| hash(cell % PERIOD as i32, 0)).collect()
});

/// The random numbers of a cell and of the three to its right.
#[inline]
fn random_row(table: &[f32], cell: IVec2, seed: u32) -> Vec4 {
    let shift = seed.wrapping_mul(0x9E37_79B1);
    let wrap = |index: i32, shift: u32| (index as u32).wrapping_add(shift) as usize % PERIOD;
    Vec4::from_slice(&table[wrap(cell.y, shift >> 24) * ROW_LENGTH + wrap(cell.x, shift >> 16)..])
}

/// The cell that a point lies in, and the point's place in it.
#[inline]
fn split_into_cell(point: Vec2) -> (IVec2, Vec2) {
    // Adding this leaves a float no bits for a fraction, which rounds far faster than a cast does.
    const ROUNDER: f32 = 12_582_912.0;
    let rounded = point - 0.5 + ROUNDER;
    let whole = |rounded: f32| rounded.to_bits().wrapping_sub(ROUNDER.to_bits()) as i16;
    (ivec2(whole(rounded.x).into(), whole(rounded.y).into()), point - (rounded - ROUNDER))
}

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
#[inline]
pub(super) fn value_noise(point: Vec2, seed: u32) -> f32 {
    let (table, (cell, within)) = (&RANDOM[..], split_into_cell(point));
    let eased = within * within * (3.0 - 2.0 * within);
    let row = random_row(table, cell, seed).lerp(random_row(table, cell + IVec2::Y, seed), eased.y);
    mix(row.x, row.y, eased.x)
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
    const COLUMNS: Vec4 = vec4(-1.0, 0.0, 1.0, 2.0);
    let (table, (home, within)) = (&RANDOM[..], split_into_cell(point));
    // The offsets to the point from three rows of four sites, and their squared lengths.
    let rows = [-1, 0, 1].map(|row| {
        let first = home + ivec2(-1, row);
        let shift = |seed| (random_row(table, first, seed) - 0.5) * jitter;
        let x = within.x - COLUMNS - (0.25 + 0.5 * (first.y & 1) as f32) - shift(seed);
        let y = within.y - row as f32 - 0.5 - shift(seed + 1);
        (x, y, x * x + y * y)
    });
    let least = rows[0].2.min(rows[1].2).min(rows[2].2).min_element();
    let is_least = |row: usize| rows[row].2.cmpeq(Vec4::splat(least)).bitmask() << (4 * row);
    let nearest = (is_least(0) | is_least(1) | is_least(2)).trailing_zeros().min(11) as usize;
    let (row, column) = (nearest / 4, nearest % 4);
    let offset = vec2(rows[row].0[column], rows[row].1[column]);
    // The border with a neighbour is the perpendicular bisector of the two sites.
    let to_bisectors = rows.map(|(x, y, squared)| {
        let apart = (x - offset.x) * (x - offset.x) + (y - offset.y) * (y - offset.y);
        Vec4::select(apart.cmpgt(Vec4::ZERO), (squared - least) / (2.0 * apart.sqrt()), Vec4::ONE)
    });
    let to_border = to_bisectors[0].min(to_bisectors[1]).min(to_bisectors[2]).min_element();
    VoronoiCell { id: home + ivec2(column as i32, row as i32) - 1, offset, to_border }
}
