//! Paints what the shooter stands on, a platform or a rail, and the ground under a pit.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{TrackPainter, edge::EdgePoint, on_track};
use crate::view::art::{
    ground::{height_map::GroundPoint, track_index::NearTrack},
    math::{bevel, distance_to_multiple, dome, mix, smoothstep},
    noise::fractal_noise,
};

pub(in crate::view::art::ground) const PLATFORM_RADIUS: f32 = 86.0;
/// The length of a platform's rim. The patterns of the edges nearly all repeat within it.
const RIM_LENGTH: f32 = 468.0;
const PLATFORM_HEIGHT: f32 = 7.0;
const PIT_RADIUS: f32 = 74.0;

impl TrackPainter<'_> {
    /// A round dais with a rosette inlaid in it, at `offset` from its centre.
    pub(super) fn platform(mut self, ground: &mut GroundPoint, offset: Vec2) {
        const RIM_RADIUS: f32 = RIM_LENGTH / TAU;
        const PETALS: f32 = 8.0;
        /// The rosette's radius between two petals, and at a petal's tip.
        const ROSETTE_RADII: [f32; 2] = [43.0, 61.0];
        const HUB_RADIUS: f32 = 22.0;
        if offset.length_squared() > (PLATFORM_RADIUS + 36.0).powi(2) {
            return;
        }
        let (radius, angle) = (offset.length(), offset.to_angle());
        self.cut_into(ground, radius - PLATFORM_RADIUS);
        self.base += PLATFORM_HEIGHT;
        ground.cover(self.coverage(radius - RIM_RADIUS - 4.0), || {
            self.material(&self.style.bed, offset, 2.0).tinted(0.8)
        });
        // The inlay is dark, because the shooter's golden legs would be lost against a bright one.
        // The rosette's petals are round, because points would look like the teeth of a pit.
        let from_petal = 2.0 * distance_to_multiple(angle / TAU * PETALS, 1.0);
        let inside = mix(ROSETTE_RADII[0], ROSETTE_RADII[1], dome(from_petal)) - radius;
        ground.cover(self.coverage(-inside), || {
            let to_groove = ((1.0 - from_petal) * radius * PI / PETALS).min(radius - HUB_RADIUS);
            let relief = bevel(to_groove.abs().min(inside), 6.0);
            self.material(&self.style.trim, offset, 2.5 + 3.0 * relief)
                .tinted(mix(0.2, 0.5, relief))
        });
        let along = angle * RIM_RADIUS + RIM_LENGTH;
        self.edge(
            ground,
            EdgePoint { along, station: along, outward: radius - RIM_RADIUS, side: 2 },
        );
    }

    /// A flat beam with a toothed rack, which no player takes for a track.
    pub(super) fn rail(&self, ground: &mut GroundPoint, near: NearTrack) {
        const HALF_WIDTH: f32 = 27.0;
        const RACK_HALF_WIDTH: f32 = 12.0;
        const TOOTH_SPACING: f32 = 19.5;
        self.cut_into(ground, near.distance - HALF_WIDTH - 8.0);
        ground.cover(self.coverage(near.distance - HALF_WIDTH), || {
            self.material(&self.style.edge, on_track(near), 7.0).tinted(0.55)
        });
        ground.cover(self.coverage(near.distance - RACK_HALF_WIDTH), || {
            let tooth = smoothstep(6.0, 3.5, distance_to_multiple(near.along, TOOTH_SPACING))
                * smoothstep(RACK_HALF_WIDTH, 9.0, near.distance);
            self.material(&self.style.trim, on_track(near), 5.0 + 4.0 * tooth)
                .tinted(mix(0.2, 0.8, tooth))
        });
        let (side, outward) = (near.side(), near.distance - HALF_WIDTH);
        let raised = Self { base: self.base + 3.0, ..*self };
        raised.edge(ground, EdgePoint { along: near.along, station: near.along, outward, side });
    }

    /// A low mound for a pit to open in, so that it has ground around it even over water.
    pub(super) fn pit_ground(&self, ground: &mut GroundPoint, offset: Vec2) {
        if offset.length_squared() > (PIT_RADIUS + 40.0).powi(2) {
            return;
        }
        let radius = offset.length() + 18.0 * (fractal_noise(self.point / 26.0, 9) - 0.5);
        self.cut_into(ground, radius - PIT_RADIUS);
        ground.cover(smoothstep(PIT_RADIUS + 3.0, PIT_RADIUS, radius), || {
            let height = 4.0 * bevel(PIT_RADIUS - radius, 10.0);
            self.material(&self.style.edge, offset, height).tinted(mix(
                0.15,
                0.7,
                smoothstep(45.0, PIT_RADIUS, radius),
            ))
        });
    }
}
