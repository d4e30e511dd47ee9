//! Textures of stone. A `point` is in multiples of the pattern's size.

use bevy::prelude::*;

use super::Texel;
use crate::view::art::{
    math::{bevel, grid_cell, mix, smooth_min, smoothstep},
    noise::{fractal_noise, hash, value_noise, voronoi},
};

/// A random direction and length of up to 0.5 on each axis, for a grid cell.
fn random_vector(id: IVec2, seed: u32) -> Vec2 {
    vec2(hash(id, seed + 7), hash(id, seed + 8)) - 0.5
}

/// Bends the straight edges of a pattern by up to half of `amount`.
fn warped(point: Vec2, amount: f32, seed: u32) -> Vec2 {
    point
        + (vec2(value_noise(point * 2.3, seed + 5), value_noise(point * 2.3, seed + 6)) - 0.5)
            * amount
}

/// One worn stone of a pavement, with its own tone and tilt. `offset` is from its middle.
pub(super) fn paving_stone(
    point: Vec2,
    id: IVec2,
    offset: Vec2,
    to_joint: f32,
    seed: u32,
) -> Texel {
    let wear = fractal_noise(point * 4.5, seed + 2);
    let to_joint = to_joint + (wear - 0.55) * 0.09;
    let shoulder = bevel(to_joint, 0.13);
    let top = 0.07 + 0.04 * hash(id, seed + 9) + 0.2 * offset.dot(random_vector(id, seed));
    Texel {
        tone: mix(0.12, 0.82, hash(id, seed + 4)) + 0.45 * (wear - 0.5) + 0.2 * (shoulder - 0.8),
        relief: shoulder * top + 0.028 * wear,
        joint: smoothstep(0.035, 0.005, to_joint),
    }
}

pub(super) fn grain(point: Vec2, seed: u32) -> Texel {
    let noise = fractal_noise(point, seed);
    Texel { tone: mix(0.22, 0.78, noise), relief: 0.16 * noise, joint: 0.0 }
}

/// Tilted faces with broken edges, in two sizes.
pub(super) fn rock(point: Vec2, seed: u32) -> Texel {
    let face = |point: Vec2, seed: u32| {
        let cell = voronoi(point, 0.9, seed);
        let top = 0.12
            + 0.12 * hash(cell.id, seed + 2)
            + 0.6 * cell.offset.dot(random_vector(cell.id, seed));
        (top * smoothstep(0.0, 0.16, cell.to_border), cell)
    };
    let point = warped(point * vec2(0.75, 1.0), 0.25, seed);
    let ((large, cell), (small, _)) = (face(point, seed), face(point * 2.9, seed + 3));
    let noise = fractal_noise(point * 5.0, seed + 9);
    Texel {
        tone: 0.15 + 0.25 * hash(cell.id, seed + 4) + 0.8 * large + 0.3 * noise,
        relief: 0.7 * large + 0.11 * small + 0.025 * noise,
        joint: 0.8 * smoothstep(0.035, 0.0, cell.to_border) * smoothstep(0.4, 0.6, noise),
    }
}

pub(super) fn flagstones(point: Vec2, seed: u32) -> Texel {
    let cell = voronoi(warped(point, 0.12, seed), 0.75, seed);
    paving_stone(point, cell.id, cell.offset, cell.to_border, seed)
}

pub(super) fn pebbles(point: Vec2, seed: u32) -> Texel {
    let cell = voronoi(point, 0.8, seed);
    let radius = mix(0.42, 0.72, hash(cell.id, seed + 2));
    let inside = smooth_min(cell.to_border, radius - cell.offset.length(), 0.25);
    let height = bevel(inside, 0.38);
    Texel {
        tone: hash(cell.id, seed + 3) * 0.7 + 0.25 * height,
        relief: 0.26 * height,
        joint: smoothstep(0.04, -0.03, inside),
    }
}

/// The tops of basalt columns, which stand at different heights.
pub(super) fn columns(point: Vec2, seed: u32) -> Texel {
    let cell = voronoi(point, 0.25, seed);
    let stone = paving_stone(point, cell.id, cell.offset * 0.5, cell.to_border, seed);
    let rise = hash(cell.id, seed + 4) * smoothstep(0.0, 0.05, cell.to_border);
    Texel { relief: 0.6 * stone.relief + 0.3 * rise, ..stone }
}

/// Thin cracks in ice, mud or a crust. They keep their width whatever the pattern's `size`.
pub(super) fn cracks(point: Vec2, size: f32, seed: u32) -> Texel {
    let point = warped(point, 0.16, seed);
    let (sheet, shard) = (voronoi(point, 0.9, seed), voronoi(point * 2.7, 0.9, seed + 2));
    let openness = value_noise(point * 1.3, seed + 4);
    let main = smoothstep(mix(1.0, 3.2, openness), 0.2, sheet.to_border * size);
    let fine = smoothstep(1.1, 0.0, shard.to_border * size / 2.7) * smoothstep(0.45, 0.8, openness);
    let joint = main.max(0.6 * fine);
    let tilt = sheet.offset.dot(random_vector(sheet.id, seed));
    Texel {
        tone: 0.25 + 0.3 * hash(sheet.id, seed + 3) + 0.12 * hash(shard.id, seed) + 0.7 * tilt,
        relief: 0.12 * tilt * smoothstep(0.0, 0.05, sheet.to_border) - 1.2 * joint / size,
        joint,
    }
}

/// Rows of blocks, each row shifted by half a block.
pub(super) fn tiles(point: Vec2, seed: u32) -> Texel {
    const LENGTH: f32 = 1.5;
    let shift = 0.5 * (grid_cell(point).y & 1) as f32;
    let on_grid = vec2(point.x / LENGTH + shift, point.y);
    let id = grid_cell(on_grid);
    let offset = (on_grid - id.as_vec2() - 0.5) * vec2(LENGTH, 1.0);
    let to_joint = smooth_min(LENGTH / 2.0 - offset.x.abs(), 0.5 - offset.y.abs(), 0.1);
    paving_stone(point, id, offset * 0.4, to_joint, seed)
}
