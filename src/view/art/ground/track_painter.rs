//! [`TrackPainter`] builds a level's structures on the floor: the track, the shooter's platform or
//! rail, the hollow under a pit, and the wall around the field.
//!
//! Each method is written like a fragment shader: it changes the [`Surface`] at one point. Lengths
//! and heights are in field units. The files `tunnel.rs` and `bridge.rs` add more methods.

use std::f32::consts::TAU;

use bevy::prelude::*;
use zuma_core::track::{BALL_DIAMETER, TrackPath};

use super::track_index::NearTrack;
use crate::view::art::{
    colour::linear_from_hex,
    math::{distance_outside, distance_to_multiple, dome, mix, pixel_coverage, smoothstep},
    noise::{fractal_noise, hash},
    surface::Surface,
    theme_style::TrackStyle,
};

/// The metal of rails, handrails and keystones.
pub(super) const GOLD: Vec3 = linear_from_hex(0xE3A836);
pub(super) const PLATFORM_RADIUS: f32 = 86.0;
/// Added to the distance from a stone's outer edge, which has no joint and so is less dark.
pub(super) const EDGE_SLACK: f32 = 0.8;
/// Away from the light, which is at the top left.
const SHADOW_DIRECTION: Vec2 = vec2(0.6, 0.8);

/// Paints in one theme's materials, for one resolution.
pub(super) struct TrackPainter<'a> {
    pub style: &'a TrackStyle,
    /// Pixels per field unit.
    pub scale: f32,
}

/// The length of `offset` from an object's centre, shortened by up to `shadow_length` on the side
/// where the object's shadow falls.
pub(super) fn shadow_distance(offset: Vec2, shadow_length: f32) -> f32 {
    offset.length() - offset.normalize_or_zero().dot(SHADOW_DIRECTION) * shadow_length
}

/// The number of the stone that `position` lies on, in a row of stones that are `length` long.
pub(super) fn stone_index(position: f32, length: f32) -> i32 {
    (position / length).floor() as i32
}

impl TrackPainter<'_> {
    /// The share of a pixel that a shape covers, given the signed distance from its edge.
    pub fn coverage(&self, distance: f32) -> f32 {
        pixel_coverage(distance, self.scale)
    }

    /// A point of a cut stone. `id` picks the stone's shade, and `to_joint` is the distance to its
    /// nearest edge.
    pub fn stone(&self, point: Vec2, id: IVec2, to_joint: f32, base_height: f32) -> Surface {
        const BUMP_SIZE: f32 = 7.0;
        const BEVEL_WIDTH: f32 = 3.0;
        const BEVEL_HEIGHT: f32 = 2.6;
        const JOINT_WIDTH: f32 = 1.4;
        let bumps = fractal_noise(point / BUMP_SIZE, 5);
        let bevel = smoothstep(-0.2, BEVEL_WIDTH, to_joint + (bumps - 0.5) * 1.2);
        let tone = mix(0.62, 0.88, hash(id, 6)) + 0.3 * bumps;
        let joint_shade = mix(0.3, 1.0, smoothstep(-0.2, JOINT_WIDTH, to_joint));
        let height = base_height + BEVEL_HEIGHT * bevel + 0.8 * bumps;
        Surface::glossy(*self.style.stone * tone * joint_shade, height, 0.06)
    }

    /// A round gold bar, at a point that is `distance` from its axis.
    pub fn gold_bar(&self, surface: &mut Surface, distance: f32, radius: f32, base_height: f32) {
        surface.cover(self.coverage(distance - radius), || {
            Surface::glossy(GOLD * 0.9, base_height + radius * dome(distance / radius), 0.8)
        });
    }

    /// A groove between two rows of kerbstones, each as long as a ball.
    pub fn track(&self, surface: &mut Surface, point: Vec2, near: NearTrack) {
        const GROOVE_RADIUS: f32 = 27.0;
        const GROOVE_DEPTH: f32 = 9.0;
        const KERB_HEIGHT: f32 = 6.0;
        const SHADOW_WIDTH: f32 = 15.0;
        const CHEVRON_HALF_WIDTH: f32 = 10.0;
        let NearTrack { distance, offset, across, along, .. } = near;
        let (half_width, kerb_length) =
            (TrackPath::HALF_WIDTH.as_units(), BALL_DIAMETER.as_units());

        let past_kerb = shadow_distance(offset, 5.0) - half_width;
        surface.darken(0.62 * smoothstep(SHADOW_WIDTH, -3.0, past_kerb));
        surface.cover(self.coverage(distance - half_width), || {
            let id = ivec2(stone_index(along, kerb_length), i32::from(across > 0.0));
            let to_joint = (half_width - distance + EDGE_SLACK)
                .min(distance - GROOVE_RADIUS + 1.2)
                .min(distance_to_multiple(along, kerb_length));
            self.stone(point, id, to_joint, KERB_HEIGHT)
        });
        surface.cover(self.coverage(distance - GROOVE_RADIUS), || {
            // Worn chevrons show which way the balls will roll.
            let to_chevron = distance_to_multiple(along + distance * 0.9, 2.0 * kerb_length);
            let chevron = smoothstep(2.4, 1.2, to_chevron)
                * smoothstep(0.0, -1.5, distance - CHEVRON_HALF_WIDTH);
            let bumps = fractal_noise(point / 11.0, 8);
            let lit = smoothstep(4.0, -12.0, shadow_distance(offset, 7.0) - GROOVE_RADIUS);
            let brightness = (mix(0.75, 1.25, bumps) + 0.7 * chevron) * mix(0.3, 1.0, lit);
            let depth = GROOVE_DEPTH * dome(distance / (GROOVE_RADIUS + 2.0));
            let height = KERB_HEIGHT - depth + 0.6 * bumps - 0.5 * chevron;
            Surface::glossy(*self.style.groove * brightness, height, 0.04)
        });
    }

    /// The round platform that the shooter stands on, at `offset` from its centre.
    pub fn platform(&self, surface: &mut Surface, point: Vec2, offset: Vec2) {
        const SHADOW_WIDTH: f32 = 18.0;
        const SHADOW_LENGTH: f32 = 7.0;
        const RIM_HEIGHT: f32 = 8.0;
        const RIM_STONE_ANGLE: f32 = TAU / 20.0;
        const INLAY_RADIUS: f32 = 70.0;
        const RAY_ANGLE: f32 = TAU / 16.0;
        const RAY_LENGTH: f32 = 64.0;
        const RING_RADIUS: f32 = 3.6;
        let radius = offset.length();
        if radius > PLATFORM_RADIUS + SHADOW_WIDTH + SHADOW_LENGTH {
            return;
        }
        let angle = offset.to_angle();

        let past_rim = shadow_distance(offset, SHADOW_LENGTH) - PLATFORM_RADIUS;
        surface.darken(0.68 * smoothstep(SHADOW_WIDTH, -4.0, past_rim));
        surface.cover(self.coverage(radius - PLATFORM_RADIUS), || {
            let to_joint = (PLATFORM_RADIUS - radius + EDGE_SLACK)
                .min(distance_to_multiple(angle, RIM_STONE_ANGLE) * radius);
            self.stone(point, ivec2(stone_index(angle, RIM_STONE_ANGLE), 9), to_joint, RIM_HEIGHT)
        });
        surface.cover(self.coverage(radius - INLAY_RADIUS), || {
            let ray_half_width = (RAY_LENGTH - radius) * 0.4;
            let ray =
                self.coverage(distance_to_multiple(angle, RAY_ANGLE) * radius - ray_half_width);
            let texture = mix(0.7, 1.3, fractal_noise(point / 9.0, 2));
            let lit = smoothstep(6.0, -16.0, shadow_distance(offset, 5.0) - INLAY_RADIUS);
            let colour = *self.style.inlay * mix(0.12, 0.24, ray) * texture * lit;
            Surface::glossy(colour, RIM_HEIGHT - 1.0 + ray, 0.2)
        });
        // The ring is not gold, because the shooter's golden legs would be lost against it.
        let to_ring = (radius - INLAY_RADIUS).abs();
        surface.cover(self.coverage(to_ring - RING_RADIUS), || {
            let height = RIM_HEIGHT + 2.0 + RING_RADIUS * dome(to_ring / RING_RADIUS);
            Surface::glossy(*self.style.inlay * 0.8, height, 0.6)
        });
    }

    /// The shade that sets a pit, the creature at a track's end, off from any floor. `offset` is
    /// from the pit's centre.
    pub fn pit_hollow(&self, surface: &mut Surface, offset: Vec2) {
        const INNER_RADIUS: f32 = 58.0;
        const OUTER_RADIUS: f32 = 98.0;
        const SHADOW_LENGTH: f32 = 6.0;
        if offset.length_squared() < (OUTER_RADIUS + SHADOW_LENGTH).powi(2) {
            let distance = shadow_distance(offset, SHADOW_LENGTH);
            surface.darken(0.86 * smoothstep(OUTER_RADIUS, INNER_RADIUS, distance));
        }
    }

    /// A low wall around the field, with the ground beyond it in shade.
    pub fn wall(&self, surface: &mut Surface, point: Vec2, field: Rect) {
        const THICKNESS: f32 = 28.0;
        const HEIGHT: f32 = 9.0;
        const STONE_LENGTH: f32 = 64.0;
        const INNER_SHADOW_WIDTH: f32 = 26.0;
        const OUTER_SHADOW_WIDTH: f32 = 30.0;
        let outside = distance_outside(field, point);
        if outside < -INNER_SHADOW_WIDTH {
            return;
        }
        let near_wall = smoothstep(OUTER_SHADOW_WIDTH, 0.0, outside - THICKNESS);
        surface.darken(smoothstep(-INNER_SHADOW_WIDTH, 0.0, outside) * mix(0.54, 0.72, near_wall));
        let inset = outside.min(THICKNESS - outside);
        surface.cover(self.coverage(-inset), || {
            let past_sides = (point - field.center()).abs() - field.half_size();
            let along = if past_sides.x > past_sides.y { point.y } else { point.x };
            let to_joint = (inset + EDGE_SLACK).min(distance_to_multiple(along, STONE_LENGTH));
            let stone =
                self.stone(point, ivec2(stone_index(along, STONE_LENGTH), 5), to_joint, HEIGHT);
            Surface { colour: stone.colour * 0.6, ..stone }
        });
    }

    /// The shooter's rail, at a point that is `along` it and `below` its centre line.
    pub fn rail(&self, surface: &mut Surface, point: Vec2, along: f32, below: f32) {
        const HALF_WIDTH: f32 = 34.0;
        const HEIGHT: f32 = 6.0;
        const STONE_LENGTH: f32 = 96.0;
        const SHADOW_WIDTH: f32 = 18.0;
        const SHADOW_LENGTH: f32 = 5.0;
        const INLAY_HALF_WIDTH: f32 = 19.0;
        const TOOTH_SPACING: f32 = 32.0;
        const TOOTH_HALF_WIDTH: f32 = 7.0;
        const BAR_RADIUS: f32 = 3.0;
        let distance = below.abs();

        let past_edge = (below - SHADOW_LENGTH).abs() - HALF_WIDTH;
        surface.darken(0.6 * smoothstep(SHADOW_WIDTH, -4.0, past_edge));
        surface.cover(self.coverage(distance - HALF_WIDTH), || {
            let to_joint =
                (HALF_WIDTH - distance + EDGE_SLACK).min(distance_to_multiple(along, STONE_LENGTH));
            self.stone(point, ivec2(stone_index(along, STONE_LENGTH), 0), to_joint, HEIGHT)
        });
        surface.cover(self.coverage(distance - INLAY_HALF_WIDTH), || {
            let to_tooth = distance_to_multiple(along + distance, TOOTH_SPACING);
            let tooth = self.coverage(to_tooth - TOOTH_HALF_WIDTH);
            Surface::glossy(*self.style.inlay * mix(0.2, 0.45, tooth), HEIGHT + tooth, 0.2)
        });
        self.gold_bar(surface, (distance - INLAY_HALF_WIDTH).abs(), BAR_RADIUS, HEIGHT + 2.0);
    }
}
