//! A cut gem, seen from above.

use std::f32::consts::{FRAC_PI_4, FRAC_PI_8};

use bevy::prelude::*;

use super::{
    picture::{Picture, cover, dome, rgb, smooth},
    relief::{LAMP, Surface},
};

const RADIUS: f32 = 24.0;
const TABLE: f32 = 11.0;
const SETTING: f32 = 4.0;

/// Eight sides in gold, and paler than any ball, so that nobody takes it for one.
pub(crate) fn picture(scale: f32) -> Picture {
    Picture::relief(Vec2::splat(76.0), scale, LAMP, |point| {
        // How far out it is on an octagon, and on which of its sides.
        let octagon = |turn: f32| {
            let side = ((point.to_angle() - turn) / FRAC_PI_4).round();
            (point.dot(Vec2::from_angle(side * FRAC_PI_4 + turn)), side)
        };
        let ((outer, side), (inner, corner)) = (octagon(0.0), octagon(FRAC_PI_8));
        let mut surface =
            Surface::shadow(0.6 * smooth(36.0, 24.0, (point - vec2(2.0, 4.0)).length()));
        let across = (outer - RADIUS - SETTING / 2.0) / (SETTING / 2.0);
        surface.lay(cover(outer - RADIUS - SETTING, scale), || {
            Surface::glossy(rgb(0xE3A836), 2.0 * dome(across), 0.9)
        });
        surface.lay(cover(outer - RADIUS, scale), || {
            let (girdle, crown) = ((RADIUS - outer) * 1.1, 10.5 - (inner - TABLE).max(0.0) * 0.45);
            let facet = match (girdle < crown, inner > TABLE) {
                (true, _) => 0.5 + 0.5 * (side * 2.4).sin(),
                (false, true) => 0.5 + 0.5 * (corner * 4.0 + 1.0).sin(),
                (false, false) => smooth(TABLE, -TABLE, point.x + point.y),
            };
            let colour = rgb(0xFF7AC0).lerp(rgb(0xFFF4FC), facet * facet);
            Surface {
                glow: colour * 0.22,
                ..Surface::glossy(colour * 0.85, girdle.min(crown), 1.0)
            }
        });
        surface
    })
}
