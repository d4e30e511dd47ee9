//! Repeatable irregularity, for stone, moss, sand and ice.

use bevy::prelude::*;

/// A number in `0..1` for a grid point. Each `salt` gives another.
pub(super) fn hash(cell: IVec2, salt: u32) -> f32 {
    let mut bits = (cell.x as u32).wrapping_mul(0x9E37_79B1)
        ^ (cell.y as u32).wrapping_mul(0x85EB_CA77)
        ^ salt.wrapping_mul(0xC2B2_AE3D);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2C1B_3C6D);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0x297A_2D39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// The grid cell that holds a point. `floor` is a library call on plain x86-64, and this is hot.
pub(super) fn cell_of(point: Vec2) -> IVec2 {
    let cut = point.as_ivec2();
    cut - IVec2::select(point.cmplt(cut.as_vec2()), IVec2::ONE, IVec2::ZERO)
}

/// Smooth value noise in `0..1`, with features one unit apart.
pub(super) fn noise(point: Vec2, salt: u32) -> f32 {
    let cell = cell_of(point);
    let within = point - cell.as_vec2();
    let ease = within * within * (3.0 - 2.0 * within);
    let row = |y| hash(cell + ivec2(0, y), salt).lerp(hash(cell + ivec2(1, y), salt), ease.x);
    row(0).lerp(row(1), ease.y)
}

/// Three octaves of noise, each turned so that the grid does not show.
pub(super) fn clouds(point: Vec2, salt: u32) -> f32 {
    let finer = |point: Vec2| vec2(1.7, 1.3).rotate(point);
    0.57 * noise(point, salt)
        + 0.29 * noise(finer(point), salt + 1)
        + 0.14 * noise(finer(finer(point)), salt + 2)
}

/// The Voronoi cell that a point is in.
pub(super) struct Slab {
    pub id: IVec2,
    /// From the cell's seed to the point.
    pub offset: Vec2,
    /// The distance to the cell's border.
    pub edge: f32,
}

/// Cells about one unit wide, in staggered rows. With little `jitter` they are hexagons.
pub(super) fn slab(point: Vec2, jitter: f32, salt: u32) -> Slab {
    let home = cell_of(point);
    let seeds: [(IVec2, Vec2); 9] = std::array::from_fn(|index| {
        let id = home + ivec2(index as i32 % 3 - 1, index as i32 / 3 - 1);
        let stagger = vec2(0.25 + 0.5 * (id.y & 1) as f32, 0.5);
        let shift = (vec2(hash(id, salt), hash(id, salt + 1)) - 0.5) * jitter;
        (id, point - id.as_vec2() - stagger - shift)
    });
    let nearer = |a: (IVec2, Vec2), b: (IVec2, Vec2)| {
        if a.1.length_squared() < b.1.length_squared() { a } else { b }
    };
    let (id, offset) = seeds.into_iter().fold(seeds[0], nearer);
    let border = |(_, other): (IVec2, Vec2)| {
        (other.length_squared() - offset.length_squared()) / (2.0 * other.distance(offset))
    };
    Slab {
        id,
        offset,
        edge: seeds.into_iter().filter(|seed| seed.0 != id).map(border).fold(1.0, f32::min),
    }
}
