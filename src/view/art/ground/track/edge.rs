//! Paints the row of stones, the pole or the moulding that borders a track or a platform.

use bevy::prelude::*;

use super::{SLEEPER_SPACING, TrackPainter};
use crate::view::art::{
    ground::height_map::GroundPoint,
    math::{bevel, distance_to_multiple, dome, floor, mix, smooth_min, smoothstep, wave},
    noise::{fractal_noise, hash},
    scene_style::TrackShape,
};

/// The distance between two lashings or bands, which lie over the sleepers.
const BAND_SPACING: f32 = SLEEPER_SPACING;
/// No shape of edge reaches further from its middle.
const MAX_HALF_WIDTH: f32 = 20.0;

/// A point's place on an edge.
#[derive(Clone, Copy)]
pub(super) struct EdgePoint {
    /// Measured along the edge itself.
    pub along: f32,
    /// Measured along the track's centre line, for details that face each other across it.
    pub station: f32,
    /// From the edge's middle. Negative towards the balls.
    pub outward: f32,
    /// Varies the edge's random details: 0 or 1 for a track's two edges, and 2 for a platform's rim.
    pub side: i32,
}

impl EdgePoint {
    fn on_object(self) -> Vec2 {
        vec2(self.along, self.outward + 40.0 * self.side as f32)
    }

    fn random(self, index: i32, seed: u32) -> f32 {
        hash(ivec2(index, self.side), seed)
    }
}

impl TrackPainter<'_> {
    pub(super) fn edge(&self, ground: &mut GroundPoint, at: EdgePoint) {
        if at.outward.abs() > MAX_HALF_WIDTH {
            return;
        }
        match self.style.shape {
            TrackShape::Kerbs => self.kerbs(ground, at),
            TrackShape::Dug | TrackShape::Boulders => self.boulders(ground, at),
            TrackShape::Cast => self.moulding(ground, at),
            TrackShape::Poles => self.pole(ground, at, 7.5),
            TrackShape::Planks => self.pole(ground, at, 4.5),
            TrackShape::Ribs => self.ribs(ground, at),
            TrackShape::Braid => self.braid(ground, at),
        }
    }

    fn kerbs(&self, ground: &mut GroundPoint, at: EdgePoint) {
        const LENGTH: f32 = 39.0;
        /// One stone in so many is of the trim's material.
        const TRIM_EVERY: i32 = 6;
        let index = floor(at.along / LENGTH);
        let chips = 2.4 * (fractal_noise(self.point / 8.0, 5) - 0.5);
        let to_side = (at.outward + 7.5).min(mix(7.0, 10.5, at.random(index, 1)) - at.outward);
        let inside = smooth_min(to_side, distance_to_multiple(at.along, LENGTH), 4.0) + chips;
        ground.cover(self.coverage(-to_side.min(inside + 2.5)), || {
            let material =
                if index.rem_euclid(TRIM_EVERY) == 0 { &self.style.trim } else { &self.style.edge };
            let height = 4.0 + mix(3.5, 5.5, at.random(index, 2)) * bevel(inside, 4.5);
            let joint = mix(0.25, 1.0, smoothstep(-0.4, 1.2, inside));
            self.material(material, at.on_object(), height)
                .tinted(mix(0.72, 1.2, at.random(index, 3)) * joint)
        });
    }

    fn boulders(&self, ground: &mut GroundPoint, at: EdgePoint) {
        const SPACING: f32 = 21.0;
        let lumps = 5.0 * (fractal_noise(self.point / 13.0, 5) - 0.5);
        let first = floor(at.along / SPACING);
        // The odd boulders lie on the even ones.
        for index in if first & 1 == 0 { [first, first + 1] } else { [first + 1, first] } {
            let radius = mix(9.0, 13.5, at.random(index, 1));
            let offset = vec2((at.along - index as f32 * SPACING) * 0.8, at.outward + 7.0 - radius);
            let distance = offset.length() + lumps;
            ground.cover(self.coverage(distance - radius), || {
                let height =
                    3.0 + radius * 0.75 * dome(distance / radius).min(0.9 + 0.02 * offset.x);
                self.material(&self.style.edge, at.on_object(), height).tinted(mix(
                    0.62,
                    1.25,
                    at.random(index, 2),
                ))
            });
        }
    }

    /// A thick lip and a thin bead, with riveted bands across them.
    fn moulding(&self, ground: &mut GroundPoint, at: EdgePoint) {
        let profile =
            (6.5 * dome((at.outward + 1.0) / 6.5)).max(3.0 * dome((at.outward - 7.5) / 3.0));
        let inside = (at.outward + 7.5).min(10.5 - at.outward);
        ground.cover(self.coverage(-inside), || {
            self.material(&self.style.edge, at.on_object(), 3.5 + profile)
        });
        let to_band = distance_to_multiple(at.station, 2.0 * BAND_SPACING);
        ground.cover(self.coverage((to_band - 7.0).max(-inside - 1.5)), || {
            let height = 4.0 + 0.7 * profile + 3.5 * smoothstep(7.0, 4.5, to_band);
            self.material(&self.style.trim, at.on_object(), height)
        });
        let to_rivet =
            vec2(distance_to_multiple(at.station, BAND_SPACING / 2.0), at.outward + 1.0).length();
        ground.cover(self.coverage(to_rivet - 2.8), || {
            self.material(&self.style.trim, at.on_object(), 11.0 + 2.5 * dome(to_rivet / 2.8))
        });
    }

    /// A pole with a knuckle here and there, like bamboo, and with lashings.
    fn pole(&self, ground: &mut GroundPoint, at: EdgePoint, radius: f32) {
        const SECTION_LENGTH: f32 = 61.0;
        let to_knuckle = distance_to_multiple(at.along, SECTION_LENGTH);
        let radius = radius * (1.0 + 0.13 * smoothstep(6.0, 1.0, to_knuckle));
        ground.cover(self.coverage(at.outward.abs() - radius), || {
            let tone = mix(0.8, 1.2, at.random(floor(at.along / SECTION_LENGTH), 1))
                * mix(0.35, 1.0, smoothstep(0.3, 1.5, to_knuckle));
            self.material(
                &self.style.edge,
                at.on_object(),
                5.0 + radius * dome(at.outward / radius),
            )
            .tinted(tone)
        });
        self.lashing(ground, at, radius + 1.5);
    }

    fn lashing(&self, ground: &mut GroundPoint, at: EdgePoint, radius: f32) {
        const CORD_WIDTH: f32 = 3.6;
        let slanted = at.station + 0.25 * at.outward;
        let outside = (distance_to_multiple(slanted, BAND_SPACING) - 1.5 * CORD_WIDTH)
            .max(at.outward.abs() - radius);
        ground.cover(self.coverage(outside), || {
            let cord = 1.0 - wave(distance_to_multiple(slanted, BAND_SPACING) / CORD_WIDTH);
            let height = 5.5 + radius * dome(at.outward / radius) + cord;
            self.material(&self.style.trim, at.on_object().yx(), height)
                .tinted(mix(0.55, 1.1, cord))
        });
    }

    /// A thin rail, and tapering ribs that sweep back from it.
    fn ribs(&self, ground: &mut GroundPoint, at: EdgePoint) {
        const SPACING: f32 = 19.5;
        ground.cover(self.coverage(at.outward.abs() - 4.0), || {
            self.material(&self.style.trim, at.on_object(), 3.5 + 3.0 * dome(at.outward / 4.0))
        });
        let from_root = at.outward + 8.0;
        let swept = at.along + 0.022 * from_root * from_root;
        let index = floor(swept / SPACING + 0.5);
        let share = from_root / mix(19.0, 27.0, at.random(index, 1));
        let half_width =
            8.2 * (share * 5.0).clamp(0.0, 1.0).sqrt() * (1.0 - share * share).max(0.0);
        let from_axis = distance_to_multiple(swept, SPACING);
        ground.cover(self.coverage(from_axis - half_width).min(half_width), || {
            let height = 6.0 + 0.8 * half_width * dome(from_axis / half_width);
            self.material(&self.style.edge, at.on_object().yx(), height)
                .tinted(mix(0.8, 1.2, share))
        });
    }

    /// Three strands that twist around each other. One is of the trim's material.
    fn braid(&self, ground: &mut GroundPoint, at: EdgePoint) {
        const PITCH: f32 = 21.0;
        const RADIUS: f32 = 8.5;
        let across = (at.outward - 1.0) / RADIUS;
        let twist = (at.along + 17.0 * across * (1.0 + 0.35 * across * across)) / PITCH;
        let strand = dome(1.0 - 2.0 * distance_to_multiple(twist, 1.0));
        let radius = mix(0.8, 1.0, strand);
        ground.cover(self.coverage((across.abs() - radius) * RADIUS), || {
            let material =
                if floor(twist).rem_euclid(3) == 0 { &self.style.trim } else { &self.style.edge };
            let height = 3.5 + dome(across / radius) * mix(3.5, RADIUS, strand);
            self.material(material, vec2(at.along, twist * PITCH), height)
                .tinted(mix(0.35, 1.05, strand))
        });
    }
}
