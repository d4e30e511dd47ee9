//! The straight board's tiles.

use bevy::prelude::*;

use super::{
    noise::clouds,
    picture::{Picture, cover, dome, rgb, smooth},
    relief::{LAMP, Surface},
};

const STONE: Vec3 = rgb(0xB09A70);

/// The height of the straight board's slab, in cells.
const TILE_HEIGHT: f32 = 1.9;

/// The straight board at a point, in cells from a cell's middle. `reach` is the distance from the groove's axis.
fn trough(point: Vec2, reach: f32, pixels: f32) -> Surface {
    let mut surface = Surface::shadow(0.6 * smooth(0.94, 0.68, reach - 0.05 * point.y.signum()));
    let joint = smooth(0.0, 0.035, 0.5 - point.x.abs());
    surface.lay(cover(reach - 0.76, pixels), || {
        let bevel = smooth(0.0, 0.06, (0.76 - reach).min(reach - 0.52));
        let grain = clouds(point * 9.0, 3);
        Surface::matt(
            STONE * (0.75 + 0.4 * grain) * (0.35 + 0.65 * joint),
            0.06 * bevel * joint + 0.012 * grain,
        )
    });
    surface.lay(cover(reach - 0.53, pixels), || {
        let socket = smooth(0.40, 0.34, point.length());
        let colour = rgb(0x34383C)
            * (0.4 + 0.6 * dome(reach / 0.56))
            * (1.0 - 0.35 * socket)
            * (0.6 + 0.4 * joint);
        Surface::glossy(colour, -0.14 * dome(reach / 0.56) - 0.03 * socket, 0.08)
    });
    surface
}

/// One cell of the straight board, `pixels` wide.
pub(super) fn tile(pixels: f32) -> Picture {
    Picture::relief(vec2(1.0, TILE_HEIGHT), pixels, LAMP, |point| {
        trough(point, point.y.abs(), pixels)
    })
}

/// The rounded stop on the left of cell 1.
pub(super) fn stop(pixels: f32) -> Picture {
    Picture::relief(vec2(1.0, TILE_HEIGHT), pixels, LAMP, |point| {
        let from_end = (vec2(0.95 - point.x, point.y.abs()) - 0.3).max(Vec2::ZERO).length() + 0.3;
        trough(vec2(0.41, point.y), from_end, pixels)
    })
}

/// A white shape with soft or sharp edges, for tinting. `alpha` gets 0 in the middle and 1 at the rim.
pub(super) fn round(pixels: f32, alpha: impl Fn(f32) -> f32) -> Picture {
    Picture::paint(Vec2::ONE, pixels, |point| Vec3::ONE.extend(alpha(point.length() * 2.0)))
}
