//! The jungle's tunnels.

use bevy::prelude::*;

use super::ribbon::Beside;
use crate::view::art::{
    noise::{clouds, noise},
    picture::{cover, dome, rgb, smooth, to_nearest},
    relief::Surface,
};

/// How much of the cut wood shows at each end.
const CUT: f32 = 10.0;

/// Furrowed, mossy bark. `mouth` is the distance from the nearer end.
pub(super) fn lay(surface: &mut Surface, point: Vec2, at: Beside, mouth: f32, scale: f32) {
    let half = 42.0 + 7.0 * noise(vec2(at.along / 46.0, at.across.signum()), 3);
    surface.lay(cover((at.across.abs() - half).max(-mouth), scale), || {
        let across = at.across / (half + 2.0);
        let height = 36.0 * dome(across);
        let plate = clouds(vec2(at.along / 52.0, across.clamp(-1.0, 1.0).asin() * 7.0), 6);
        let ridge = smooth(0.0, 0.11, (plate - 0.5).abs());
        let bark = rgb(0x3C2414).lerp(rgb(0x8C6038), ridge) * (0.75 + 0.5 * plate);
        let mut log = Surface::matt(bark, height + 2.4 * ridge);
        let tuft = clouds(point / 5.0, 9);
        log.lay(
            smooth(0.66, 0.72, clouds(point / 58.0, 4) + 0.2 * tuft - 0.1 * across.abs()),
            || Surface::matt(rgb(0x2E5C1C).lerp(rgb(0x6CA838), tuft), height + 3.0 + 2.0 * tuft),
        );
        log.lay(cover(mouth - CUT - 4.0 * (plate - 0.5), scale), || {
            let ring = 0.6 + 0.4 * smooth(0.2, 1.0, to_nearest(mouth, 3.4));
            Surface::matt(rgb(0xD2A468) * ring, height + 0.3 * (mouth - CUT))
        });
        log
    });
}
