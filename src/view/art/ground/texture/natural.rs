//! Textures of plants, animals and snow. A `point` is in multiples of the pattern's size.

use bevy::prelude::*;

use super::Texel;
use crate::view::art::{
    math::{cells_between, distance_to_multiple, dome, floor, grid_cell, mix, smoothstep, wave},
    noise::{fractal_noise, hash, value_noise},
};

pub(super) fn moss(point: Vec2, seed: u32) -> Texel {
    let (cushions, tufts) = (fractal_noise(point * 0.6, seed), value_noise(point * 4.1, seed + 3));
    Texel {
        tone: cushions * 0.9 + tufts * 0.35 - 0.12,
        relief: 0.45 * cushions + 0.07 * tufts,
        joint: 0.0,
    }
}

/// Pointed leaves that lie over each other. `half_width` is a share of a leaf's half length, and
/// `disorder` is how far their directions stray from the wind's.
fn foliage(point: Vec2, half_width: f32, disorder: f32, seed: u32) -> Texel {
    /// One leaf grows in each cell of a grid, and is this many cells from its middle to its tip.
    const HALF_LENGTH: f32 = 1.25;
    let on_grid = point * 2.0 * HALF_LENGTH;
    let (home, wind) =
        (grid_cell(on_grid), vec2(0.5, value_noise(point * 0.25, seed + 5) * 1.6 - 1.1));
    let (mut top, mut top_order) = (Texel { joint: 0.55, ..default() }, 0.0);
    for id in cells_between(home - 1, home + 1) {
        let order = hash(id, seed);
        if order <= top_order {
            continue;
        }
        let random = vec2(hash(id, seed + 1), hash(id, seed + 2)) - 0.5;
        let direction = (wind + random.perp() * disorder).normalize_or(Vec2::X);
        let offset = (on_grid - id.as_vec2() - 0.5 - random * 0.5) / HALF_LENGTH;
        let (along, across) = (offset.dot(direction), offset.perp_dot(direction).abs());
        let inside = half_width * (1.0 - along * along) - across;
        if inside > 0.0 {
            let tone = 0.1 + 0.65 * order + 0.2 * along + 0.2 * random.x;
            let relief = 0.12 * order + 0.03 * along + 0.12 * inside;
            (top, top_order) = (Texel { tone, relief, joint: 0.0 }, order);
        }
    }
    top
}

pub(super) fn grass(point: Vec2, seed: u32) -> Texel {
    let blades = foliage(point, 0.17, 1.3, seed);
    let clumps = value_noise(point * 0.55, seed + 6);
    let tone = if blades.joint > 0.0 { 0.2 } else { blades.tone };
    Texel {
        tone: tone + 0.4 * (clumps - 0.5),
        relief: 0.35 * blades.relief + 0.3 * clumps,
        joint: 0.0,
    }
}

pub(super) fn leaves(point: Vec2, seed: u32) -> Texel {
    foliage(point, 0.46, 7.0, seed)
}

/// Drifts with sharp crests, as the wind leaves them.
pub(super) fn snow(point: Vec2, seed: u32) -> Texel {
    let windswept = vec2(0.9, 0.4).rotate(point) * vec2(0.45, 1.0);
    let (drifts, lumps) = (value_noise(windswept, seed), fractal_noise(point * 2.2, seed + 1));
    let crest = 1.0 - (2.0 * (drifts + 0.25 * (lumps - 0.5)) - 1.0).abs();
    Texel { tone: 0.3 + 0.4 * crest, relief: 0.07 * crest * crest + 0.035 * lumps, joint: 0.0 }
}

/// The winding ridges of a brain coral.
pub(super) fn coral(point: Vec2, seed: u32) -> Texel {
    let noise =
        value_noise(point * 0.4, seed) + 0.5 * value_noise(vec2(0.6, 0.4).rotate(point), seed + 1);
    let ridge = dome(1.0 - wave(noise * 3.0));
    Texel {
        tone: 0.15 + 0.6 * ridge,
        relief: 0.16 * ridge,
        joint: 0.5 * smoothstep(0.35, 0.0, ridge),
    }
}

pub(super) fn planks(point: Vec2, seed: u32) -> Texel {
    const LENGTH: f32 = 7.0;
    let row = floor(point.y);
    let along = point.x + LENGTH * hash(ivec2(0, row), seed);
    let id = ivec2(floor(along / LENGTH), row);
    let to_joint = distance_to_multiple(point.y, 1.0).min(distance_to_multiple(along, LENGTH));
    let fibres = fractal_noise(vec2(along * 0.35, point.y * 6.0), seed + 1);
    Texel {
        tone: 0.45 * hash(id, seed + 4) + 0.6 * fibres,
        relief: (0.07 + 0.04 * hash(id, seed + 5)) * smoothstep(0.0, 0.13, to_joint)
            + 0.035 * fibres,
        joint: smoothstep(0.07, 0.02, to_joint),
    }
}

pub(super) fn bark(point: Vec2, seed: u32) -> Texel {
    let plates = fractal_noise(point * vec2(0.14, 0.75), seed);
    let height = smoothstep(0.0, 0.17, (plates - 0.5).abs());
    Texel {
        tone: 0.45 * height + 0.45 * plates,
        relief: 0.24 * height,
        joint: 0.6 * smoothstep(0.25, 0.0, height),
    }
}

/// Fine strands, as of fur, thatch, feathers or the grain of wood.
pub(super) fn fur(point: Vec2, seed: u32) -> Texel {
    let sway = value_noise(point * 0.12, seed + 3) * 2.5;
    let strands = fractal_noise(vec2(point.x * 0.1, point.y + sway), seed);
    Texel { tone: mix(-0.05, 1.05, strands), relief: 0.3 * strands, joint: 0.0 }
}

/// Rounded scales or shingles, whose free edges point along `x`.
pub(super) fn scales(point: Vec2, seed: u32) -> Texel {
    const ROW_STEP: f32 = 0.55;
    const RADIUS: f32 = 0.62;
    let scale_in = |row: i32| {
        let shift = 0.5 * (row & 1) as f32;
        let column = floor(point.y + shift);
        (ivec2(row, column), point - vec2(row as f32 * ROW_STEP, column as f32 + 0.5 - shift))
    };
    // A scale lies over those of the next row.
    let first = floor((point.x - RADIUS) / ROW_STEP) + 1;
    let covering = (first..first + 2).map(scale_in).find(|(_, offset)| offset.length() < RADIUS);
    let (id, offset) = covering.unwrap_or_else(|| scale_in(first + 2));
    let inside = RADIUS - offset.length();
    Texel {
        tone: 0.2 + 0.3 * hash(id, seed) + 0.55 * offset.x,
        relief: (0.06 + 0.17 * offset.x) * smoothstep(-0.02, 0.1, inside),
        joint: 0.45 * smoothstep(0.06, 0.0, inside),
    }
}

/// Ridges that follow an outline, like the rings of a tree or of a shell.
pub(super) fn rings(point: Vec2, inside: f32, seed: u32) -> Texel {
    let ridge = wave(inside + 0.6 * value_noise(point * 0.3, seed));
    Texel { tone: 0.28 + 0.4 * ridge, relief: 0.1 * ridge, joint: 0.0 }
}
