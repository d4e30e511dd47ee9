//! Textures that run in rings along the track. A function with a `size` takes its `point` in field
//! units. The others take `point` and `from_track` in multiples of the pattern's size.

use bevy::prelude::*;
use zuma_core::track::TrackPath;

use super::{Texel, stone};
use crate::view::art::{
    ground::track_index::TrackIndex,
    math::{distance_to_multiple, dome, floor, mix, smooth_min, smoothstep, wave},
    noise::{fractal_noise, hash, value_noise},
};

/// Ripples or dunes, which fade out here and there.
pub(super) fn sand(point: Vec2, from_track: f32, seed: u32) -> Texel {
    let phase = from_track
        + 1.5 * value_noise(point * 0.27, seed)
        + 0.35 * value_noise(point * 0.9, seed + 1);
    let ridge = 2.0 * distance_to_multiple(phase, 1.0);
    let ridge = mix(ridge * ridge, wave(phase), 0.45);
    let strength = mix(0.15, 1.0, smoothstep(0.2, 0.7, value_noise(point * 0.2, seed + 2)));
    let lumps = fractal_noise(point * 2.5, seed + 3);
    Texel {
        tone: 0.42 + 0.3 * (ridge - 0.4) * strength,
        relief: 0.13 * ridge * strength + 0.03 * lumps,
        joint: 0.0,
    }
}

/// The even furrows of a raked garden.
pub(super) fn rake(from_track: f32) -> Texel {
    let ridge = wave(from_track);
    Texel { tone: 0.35 + 0.3 * ridge, relief: 0.16 * ridge, joint: 0.0 }
}

/// One block of a ring around the track. Lengths are in multiples of the ring's width.
struct RingBlock {
    id: IVec2,
    /// From the block's middle: along the ring, and away from the track.
    offset: Vec2,
    to_joint: f32,
}

/// How the blocks of a ring are laid.
#[derive(Clone, Copy)]
struct Bond {
    /// The mean length of a block, in multiples of the ring's width.
    length: f32,
    /// A joint strays by up to half of this share of `length`.
    unevenness: f32,
}

impl Bond {
    const UNEVEN: Self = Self { length: 1.35, unevenness: 0.65 };
    const SQUARE: Self = Self { length: 1.0, unevenness: 0.0 };
}

impl RingBlock {
    /// The block at a point of the field, in rings that are `size` wide. `None` without a track.
    fn at(
        track: &TrackIndex,
        point: Vec2,
        size: f32,
        Bond { length, unevenness }: Bond,
    ) -> Option<Self> {
        let near = track.nearest(point)?;
        let outward = (near.distance - TrackPath::HALF_WIDTH.as_units()) / size;
        let ring = floor(outward);
        let middle = TrackPath::HALF_WIDTH.as_units() + (ring as f32 + 0.5) * size;
        // The rings on the two sides of the track get different random numbers.
        let row = if near.across > 0.0 { ring } else { -100 - ring };
        let along = near.along_beside(middle) / size / length + hash(ivec2(0, row), 1);
        let joint = |index: i32| index as f32 + (hash(ivec2(index, row), 2) - 0.5) * unevenness;
        let nearest = floor(along + 0.5);
        let index = if along < joint(nearest) { nearest - 1 } else { nearest };
        let (start, end) = (joint(index), joint(index + 1));
        let offset = vec2((along - (start + end) / 2.0) * length, outward - ring as f32 - 0.5);
        let to_sides = (0.5 - offset.y.abs()).min(track.distance_to_seam(point, near) / size);
        let to_joint = smooth_min((end - start) / 2.0 * length - offset.x.abs(), to_sides, 0.2);
        Some(Self { id: ivec2(index, row), offset, to_joint })
    }
}

/// Courses of worn stones. A scene without a track gets flagstones.
pub(super) fn paving(track: &TrackIndex, point: Vec2, size: f32, seed: u32) -> Texel {
    match RingBlock::at(track, point, size, Bond::UNEVEN) {
        Some(block) => {
            stone::paving_stone(point / size, block.id, block.offset, block.to_joint, seed)
        }
        None => stone::flagstones(point / size, seed),
    }
}

/// Courses of square blocks, each with a figure cut into it.
pub(super) fn carvings(track: &TrackIndex, point: Vec2, size: f32, seed: u32) -> Texel {
    const LINE_SPACING: f32 = 0.17;
    let Some(RingBlock { id, offset, to_joint }) = RingBlock::at(track, point, size, Bond::SQUARE)
    else {
        return stone::tiles(point / size, seed);
    };
    let (square, turns) = (offset.abs().max_element(), offset.to_angle() / std::f32::consts::TAU);
    // Each figure is the set of lines on which its function is a multiple of the spacing.
    let figure = match (id.y + 2 * (id.x & 1)).rem_euclid(4) {
        0 => square + LINE_SPACING * floor(4.0 * turns + 0.5) as f32 / 4.0,
        1 => offset.length() + LINE_SPACING * turns,
        2 => offset.abs().element_sum() * 0.8,
        _ => offset.length() * mix(1.25, 0.9, wave(turns * 8.0)),
    };
    let line = 2.0 * distance_to_multiple(figure, LINE_SPACING) / LINE_SPACING;
    let cut = (1.0 - dome(1.0 - line)) * smoothstep(0.08, 0.13, to_joint);
    let stone = stone::paving_stone(point / size, id, offset * 0.3, to_joint + 0.015, seed);
    Texel {
        tone: mix(0.55, stone.tone, 0.6) - 0.3 * cut,
        relief: stone.relief - 0.05 * cut,
        joint: stone.joint.max(0.7 * cut * cut),
    }
}
