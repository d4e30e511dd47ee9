//! Paints the roofs over a track: tunnels, and the gate that the balls come out of. Both are stone
//! vaults with an arch at each opening, unless the theme's tunnels are hollow logs.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    track_index::NearTrack,
    track_painter::{EDGE_SLACK, GOLD, TrackPainter, shadow_distance, stone_index},
};
use crate::view::art::{
    math::{distance_to_multiple, dome, mix, smoothstep},
    surface::Surface,
    theme_style::TunnelStyle,
};

// In field units.
const HALF_WIDTH: f32 = 43.0;
const VAULT_HEIGHT: f32 = 26.0;
/// How far an opening's sides reach past its middle, as an arch's do when it is seen from above.
const OPENING_BOW: f32 = 9.0;
/// The arch's length along the track, and how far it stands out from the vault.
const ARCH_LENGTH: f32 = 17.0;
const ARCH_EXTRA_WIDTH: f32 = 3.0;
const ARCH_EXTRA_HEIGHT: f32 = 4.0;
const ARCH_SHADOW_WIDTH: f32 = 7.0;
/// The vault's stones lie in rows ("courses") that run along the track.
const COURSE_WIDTH: f32 = 20.0;
const STONE_LENGTH: f32 = 30.0;
const SHADOW_WIDTH: f32 = 16.0;
const SHADOW_LENGTH: f32 = 7.0;
/// How far a roof's shadow reaches out of its opening.
const OPENING_SHADOW: f32 = 24.0;
/// The angle between two joints in the half dome that closes a gate.
const DOME_STONE_ANGLE: f32 = TAU / 10.0;

/// A point's place on a roof.
#[derive(Clone, Copy)]
struct RoofPoint {
    near: NearTrack,
    /// The distance from the roof's ridge.
    across: f32,
    /// The distance from the nearer opening. Negative outside the roof.
    from_opening: f32,
    /// Whether the point is on the half dome at the back of a gate.
    is_on_dome: bool,
}

impl RoofPoint {
    /// `from_end` is the distance along the track from the nearer open end.
    fn new(near: NearTrack, from_end: f32, is_on_dome: bool) -> Self {
        let across = if is_on_dome { near.distance } else { near.across.abs() };
        let from_opening = from_end + OPENING_BOW * (1.0 - dome(across / HALF_WIDTH));
        Self { near, across, from_opening, is_on_dome }
    }

    fn add_shadow(self, surface: &mut Surface) {
        let distance = shadow_distance(self.near.offset, SHADOW_LENGTH);
        let past_side = distance.min(self.across + SHADOW_LENGTH) - HALF_WIDTH;
        let beside = smoothstep(SHADOW_WIDTH, -6.0, past_side);
        let ahead = smoothstep(-OPENING_SHADOW, 4.0, self.from_opening);
        surface.cover(0.8 * beside * ahead, || Surface::shadow(1.0));
    }
}

impl TrackPainter<'_> {
    /// A roof that is open at both ends.
    pub fn tunnel(&self, surface: &mut Surface, point: Vec2, near: NearTrack) {
        let roof = RoofPoint::new(near, near.from_start.min(near.to_end), false);
        roof.add_shadow(surface);
        match &self.style.tunnel {
            TunnelStyle::Vault => self.vault(surface, point, roof),
            TunnelStyle::HollowLog(style) => {
                self.hollow_log(surface, style, point, near, roof.from_opening);
            }
        }
    }

    /// A vault that is closed at the track's start.
    pub fn gate(&self, surface: &mut Surface, point: Vec2, near: NearTrack) {
        let roof = RoofPoint::new(near, near.to_end, near.from_start < 0.0);
        roof.add_shadow(surface);
        self.vault(surface, point, roof);
    }

    /// Paints one point of a stone roof: either of the arch at an opening, which has a gold
    /// keystone, or of the courses behind it, whose ridge has the theme's inlay colour.
    fn vault(&self, surface: &mut Surface, point: Vec2, roof: RoofPoint) {
        let RoofPoint { near, across, from_opening, is_on_dome } = roof;
        let is_on_arch = from_opening < ARCH_LENGTH;
        let half_width = if is_on_arch { HALF_WIDTH + ARCH_EXTRA_WIDTH } else { HALF_WIDTH };
        surface.cover(self.coverage((across - half_width).max(-from_opening)), || {
            // The vault is a little less than a half circle, so that its sides are not vertical.
            let sine = across / (half_width + 5.0);
            let height = VAULT_HEIGHT * dome(sine);
            // Measured over the curve from the far edge of course 0, which lies on the ridge.
            let around = sine.asin() * half_width + COURSE_WIDTH / 2.0;
            let course = stone_index(around, COURSE_WIDTH);
            let to_course_joint = distance_to_multiple(around, COURSE_WIDTH);

            if is_on_arch {
                let to_joint = from_opening
                    .min(ARCH_LENGTH - from_opening)
                    .min(to_course_joint)
                    .min(half_width - across + EDGE_SLACK);
                let stone =
                    self.stone(point, ivec2(course, 3), to_joint + 0.4, height + ARCH_EXTRA_HEIGHT);
                let is_keystone = course == 0;
                return Surface {
                    colour: if is_keystone { GOLD } else { stone.colour * 1.15 },
                    ..stone
                };
            }

            // Each course is offset from the last by half a stone.
            let along = near.along + course as f32 * STONE_LENGTH / 2.0;
            let side = if near.across > 0.0 { 1 } else { -1 };
            let id = ivec2(stone_index(along, STONE_LENGTH), course * side);
            let to_end_joint = if is_on_dome {
                distance_to_multiple(near.offset.to_angle(), DOME_STONE_ANGLE) * across
            } else {
                distance_to_multiple(along, STONE_LENGTH)
            };
            let stone = self.stone(point, id, to_course_joint.min(to_end_joint), height);
            let stone_to_inlay =
                *self.style.inlay / self.style.stone.max(Vec3::splat(f32::EPSILON));
            let tint = if course == 0 { stone_to_inlay } else { Vec3::splat(0.72) };
            let lit = smoothstep(0.0, ARCH_SHADOW_WIDTH, from_opening - ARCH_LENGTH);
            Surface { colour: stone.colour * tint * mix(0.5, 1.0, lit), ..stone }
        });
    }
}
