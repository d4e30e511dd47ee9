//! The floor pattern of old flagstones, with moss that spreads from their joints.

use bevy::prelude::*;

use super::sample::FloorSample;
use crate::view::art::{
    math::{mix, smoothstep},
    noise::{hash, voronoi},
    surface::Surface,
    theme_style::FlagstonesStyle,
};

/// How far the Voronoi cells' centres stray from a regular grid. With 0 the cells are hexagons.
const JITTER: f32 = 0.62;
/// How far the rows of stones bend, in stones.
const WARP: f32 = 0.8;
const STONE_HEIGHT: f32 = 4.0;
const MAX_TILT: f32 = 9.0;
const BEVEL_WIDTH: f32 = 7.0;
const JOINT_WIDTH: f32 = 4.0;
const JOINT_BRIGHTNESS: f32 = 0.18;
const GLOSS: f32 = 0.05;
/// Moss grows more readily within this distance of a joint.
const MOSSY_WIDTH: f32 = 15.0;
/// The range of the patch noise over which moss goes from none to solid.
const MOSS_FADE: f32 = 0.1;

/// The floor at one point. Each stone is a Voronoi cell with a random shade and tilt. Moss covers
/// it where the sample's broad patch noise, raised near joints, exceeds the style's `moss_above`.
pub(super) fn surface(style: &FlagstonesStyle, sample: FloorSample) -> Surface {
    let FloorSample { point, seed, grain, bumps, patches } = sample;
    let stone = voronoi(point / *style.stone_size + (patches - 0.5) * WARP, JITTER, seed);
    let to_joint = stone.to_border * *style.stone_size + sample.ragged(JOINT_WIDTH);
    let bevel = smoothstep(0.5, BEVEL_WIDTH, to_joint);
    let tone = hash(stone.id, seed + 2);
    let tilt = stone.offset.dot(vec2(tone, hash(stone.id, seed + 3)) - 0.5) * MAX_TILT;

    let texture = mix(0.7, 1.2, bumps) + 0.1 * grain;
    let joint_shade = mix(JOINT_BRIGHTNESS, 1.0, smoothstep(0.5, JOINT_WIDTH, to_joint));
    let height = bevel * (STONE_HEIGHT + tilt) + 2.2 * bumps + 0.25 * grain;
    let mut surface = Surface::glossy(style.stone.at(tone) * texture * joint_shade, height, GLOSS);

    let near_joint = smoothstep(MOSSY_WIDTH, 0.0, to_joint);
    let growth = patches + sample.ragged(0.3) + 0.16 * near_joint + 0.07 * grain;
    surface.cover(smoothstep(0.0, MOSS_FADE, growth - *style.moss_above), || {
        let colour = style.moss.at(1.5 * bumps * grain) * mix(0.6, 1.0, bevel);
        Surface::matte(colour, mix(2.5, 4.5, bevel) + 3.0 * bumps + 0.9 * grain)
    });
    surface
}
