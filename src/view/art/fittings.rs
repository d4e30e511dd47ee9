//! The moving parts of a board: the pit's shutter, and the straight board's tiles.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    noise::clouds,
    picture::{Picture, cover, dome, rgb, smooth, to_nearest},
    relief::{LAMP, Surface},
};

pub(crate) const SHUTTER_FRAMES: u8 = 16;
const GOLD: Vec3 = rgb(0xE3A836);
const STONE: Vec3 = rgb(0xB09A70);

/// The pit, a sun with eight blades that draw back from its fire.
pub(super) fn pit(frame: u8, scale: f32) -> Picture {
    let opening = 2.0 + 31.0 * f32::from(frame) / f32::from(SHUTTER_FRAMES - 1);
    Picture::relief(Vec2::splat(128.0), scale, LAMP, |point| {
        let (radius, angle) = (point.length(), point.to_angle());
        let mut surface =
            Surface::shadow(0.65 * smooth(60.0, 44.0, (point - vec2(2.0, 3.0)).length()));
        let ray = to_nearest(angle, TAU / 16.0) * radius;
        let to_ray = (radius - 56.0) * 0.55 + ray * 0.83;
        surface.lay(cover(to_ray, scale), || {
            Surface::glossy(GOLD * 0.75, (-to_ray).min(5.0) * 0.7, 0.6)
        });
        surface.lay(cover(radius - 38.0, scale), || Surface {
            glow: rgb(0xFF5A14) * smooth(34.0, 0.0, radius).powi(2)
                + rgb(0x5A0A04) * smooth(38.0, 14.0, radius),
            ..Surface::matt(Vec3::ZERO, 0.0)
        });
        let twist = angle + radius * 0.035 - opening * 0.02;
        let blade = (twist / (TAU / 8.0)).rem_euclid(1.0);
        let inner = opening + (blade - 0.5).abs() * opening * 0.25;
        surface.lay(cover(inner - radius, scale) * cover(radius - 38.0, scale), || {
            let seam = smooth(0.0, 1.6, to_nearest(twist, TAU / 8.0) * radius);
            let colour = rgb(0x9A4A22)
                * (0.25 + 0.75 * seam)
                * (0.55 + 0.6 * blade)
                * smooth(41.0, 27.0, radius);
            Surface::glossy(colour, seam + (radius - inner).min(2.0), 0.4)
        });
        let across = (radius - 40.5) / 5.5;
        surface.lay(cover(across.abs() * 5.5 - 5.5, scale), || {
            Surface::glossy(GOLD, 4.0 + 5.0 * dome(across), 0.9)
        });
        surface
    })
}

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
