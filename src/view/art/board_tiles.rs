//! The tiles of the turn-based board: a dark groove with a socket for each ball, between stone
//! kerbs.
//!
//! Lengths are in cells, and each function takes a cell's width in `pixels`.

use bevy::prelude::*;

use super::{
    colour::linear_from_hex,
    math::{dome, mix, pixel_coverage, smoothstep},
    noise::fractal_noise,
    picture::Picture,
    surface::Surface,
};

const TILE_SIZE: Vec2 = vec2(1.0, 1.9);
const STONE: Vec3 = linear_from_hex(0xB09A70);
const GROOVE: Vec3 = linear_from_hex(0x34383C);

// Distances from the groove's centre line.
const GROOVE_EDGE: f32 = 0.53;
const KERB_INNER_EDGE: f32 = 0.52;
const KERB_OUTER_EDGE: f32 = 0.76;
const SHADOW_EDGE: f32 = 0.94;

/// The radius of the circle that the groove is a part of.
const GROOVE_RADIUS: f32 = 0.56;
const GROOVE_DEPTH: f32 = 0.14;
const SOCKET_RADIUS: f32 = 0.4;
const SOCKET_DEPTH: f32 = 0.03;
const BEVEL: f32 = 0.06;
const JOINT_HALF_WIDTH: f32 = 0.035;
const SHADOW_DROP: f32 = 0.05;
/// Where the groove's centre line ends in the left end's tile, and the radius of its corners.
const END_X: f32 = 0.95;
const END_CORNER_RADIUS: f32 = 0.3;
/// The left end is shaded as a cell is at this `x`, which lies between the socket and the joint.
const PLAIN_X: f32 = 0.41;

pub(super) fn cell(pixels: f32) -> Picture {
    Picture::from_surface(TILE_SIZE, pixels, |point| board_surface(point, point.y.abs(), pixels))
}

/// The rounded end on the left of cell 1.
pub(super) fn left_end(pixels: f32) -> Picture {
    Picture::from_surface(TILE_SIZE, pixels, |point| {
        // The distance to a rounded box bends the groove and the kerbs round the end.
        let past_corner = vec2(END_X - point.x, point.y.abs()) - END_CORNER_RADIUS;
        let distance = past_corner.max(Vec2::ZERO).length() + END_CORNER_RADIUS;
        board_surface(vec2(PLAIN_X, point.y), distance, pixels)
    })
}

/// The board at a point measured from a cell's centre, `distance` from the groove's centre line. It
/// is three layers, each a colour and a height: the shadow, the kerb stone over it, and the groove.
fn board_surface(point: Vec2, distance: f32, pixels: f32) -> Surface {
    let shadow_distance = distance - SHADOW_DROP * point.y.signum();
    let mut surface = Surface::shadow(0.6 * smoothstep(SHADOW_EDGE, 0.68, shadow_distance));
    // The joint is the dark seam between two cells. This is 0 in it, and 1 away from it.
    let off_joint = smoothstep(0.0, JOINT_HALF_WIDTH, 0.5 - point.x.abs());
    surface.cover(pixel_coverage(distance - KERB_OUTER_EDGE, pixels), || {
        let inset = (KERB_OUTER_EDGE - distance).min(distance - KERB_INNER_EDGE);
        let grain = fractal_noise(point * 9.0, 3);
        let colour = STONE * mix(0.75, 1.15, grain) * mix(0.35, 1.0, off_joint);
        Surface::matte(colour, BEVEL * smoothstep(0.0, BEVEL, inset) * off_joint + 0.012 * grain)
    });
    surface.cover(pixel_coverage(distance - GROOVE_EDGE, pixels), || {
        let depth = dome(distance / GROOVE_RADIUS);
        let socket = smoothstep(SOCKET_RADIUS, SOCKET_RADIUS - BEVEL, point.length());
        let brightness = mix(0.4, 1.0, depth) * mix(1.0, 0.65, socket) * mix(0.6, 1.0, off_joint);
        Surface::glossy(GROOVE * brightness, -GROOVE_DEPTH * depth - SOCKET_DEPTH * socket, 0.08)
    });
    surface
}
