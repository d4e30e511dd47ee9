//! The floor pattern of diagonal paving with a few glazed tiles, under drifts of rippled sand.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;

use super::sample::FloorSample;
use crate::view::art::{
    math::{grid_cell, mix, smoothstep},
    noise::hash,
    surface::Surface,
    theme_style::CourtyardStyle,
};

const TILE_HEIGHT: f32 = 3.0;
const BEVEL_WIDTH: f32 = 5.0;
const JOINT_WIDTH: f32 = 3.0;
const JOINT_BRIGHTNESS: f32 = 0.35;
/// Every so many tiles, in both directions, one is glazed.
const GLAZED_EVERY: i32 = 3;
const GLAZE_OPACITY: f32 = 0.85;
const GLAZE_DEPTH: f32 = 0.7;
// The distances of the star's tips and of its frame from a glazed tile's centre, in tiles.
const STAR_RADIUS: f32 = 0.3;
const FRAME_RADIUS: f32 = 0.35;
/// The range of the patch noise over which sand goes from none to solid.
const SAND_FADE: f32 = 0.1;
/// How much a drift rises over the whole range of the patch noise.
const DRIFT_HEIGHT: f32 = 60.0;
/// The distance in which the ripples' sine advances by one radian.
const RIPPLE_SIZE: f32 = 4.2;

/// The floor at one point. The tiles are a square grid, turned by 45 degrees. Sand covers them
/// where the sample's broad patch noise exceeds the style's `sand_above`, and fills the joints
/// first.
pub(super) fn surface(style: &CourtyardStyle, sample: FloorSample) -> Surface {
    let FloorSample { point, seed, grain, bumps, patches } = sample;
    let in_tiles = Vec2::from_angle(FRAC_PI_4).rotate(point) / *style.tile_size;
    let tile = grid_cell(in_tiles);
    let from_centre = (in_tiles - tile.as_vec2() - 0.5).abs();
    let to_joint =
        (0.5 - from_centre.max_element()) * *style.tile_size + sample.ragged(JOINT_WIDTH);
    let is_glazed = tile.x.rem_euclid(GLAZED_EVERY) == 0 && tile.y.rem_euclid(GLAZED_EVERY) == 0;
    let glaze = if is_glazed { glaze_coverage(from_centre) } else { 0.0 };

    let colour = style.tile.at(hash(tile, seed)).lerp(*style.glaze, glaze * GLAZE_OPACITY);
    let joint_shade = mix(JOINT_BRIGHTNESS, 1.0, smoothstep(0.3, JOINT_WIDTH, to_joint));
    let height = TILE_HEIGHT * smoothstep(0.5, BEVEL_WIDTH, to_joint) - GLAZE_DEPTH * glaze;
    let mut surface = Surface::matte(
        colour * mix(0.75, 1.2, bumps) * joint_shade,
        height + 1.4 * bumps + 0.2 * grain,
    );

    let drift = patches - *style.sand_above;
    let in_joint = smoothstep(6.0, 0.0, to_joint);
    surface.cover(smoothstep(0.0, SAND_FADE, drift + sample.ragged(0.1) + 0.05 * in_joint), || {
        let ripple = ((point.x * 0.4 + point.y) / RIPPLE_SIZE + patches * 46.0 + bumps * 1.2).sin();
        let height = 0.5 + DRIFT_HEIGHT * drift + 0.75 * ripple + 0.15 * grain;
        Surface::matte(*style.sand * mix(0.92, 1.06, grain), height)
    });
    surface
}

/// A four-pointed star in a square frame. `from_centre` is in tiles, and has no negative part.
fn glaze_coverage(from_centre: Vec2) -> f32 {
    let (along, aside) = (from_centre.max_element(), from_centre.min_element());
    let star = smoothstep(0.0, 0.02, STAR_RADIUS - along - 1.4 * aside);
    let frame = smoothstep(0.02, 0.008, (along - FRAME_RADIUS).abs());
    star.max(frame)
}
