//! Paints the track itself: on the ground, across liquid or a drop, and as a bridge over another.

use bevy::prelude::*;

use super::{SLEEPER_SPACING, TrackPainter, edge::EdgePoint, on_track};
use crate::view::art::{
    ground::{height_map::GroundPoint, track_index::NearTrack},
    math::{distance_to_multiple, dome, floor, mix, smooth_min, smoothstep},
    noise::{fractal_noise, hash, value_noise},
    scene_style::TrackShape,
};

/// The distance from the centre line to the middle of each edge.
const EDGE_DISTANCE: f32 = 34.0;
const BED_DEPTH: f32 = 12.0;
/// How much of the edge's colour the bed has in its middle, and at its sides.
const EDGE_SHARES: [f32; 2] = [0.05, 0.42];
/// The size of the marks that balls have left in the bed, along and across the track.
const SCUFF_SIZE: Vec2 = vec2(70.0, 3.5);
/// The gloss that the balls have given the bed.
const POLISH: f32 = 0.14;
const TRENCH_DEPTH: f32 = 15.0;
const CHEVRON_SPACING: f32 = 104.0;
const CHEVRON_HALF_WIDTH: f32 = 10.0;
const PLANK_WIDTH: f32 = 17.0;
/// A bridge's ends blend into the track over this length, which is less than the two overlap.
const BRIDGE_FADE: f32 = 16.0;
const PIER_SPACING: f32 = 104.0;
const PIER_DISTANCE: f32 = 43.0;
const PIER_HALF_WIDTH: f32 = 10.0;

impl TrackPainter<'_> {
    /// The bed and the two edges of a track that lies on the ground.
    pub(super) fn channel(&self, ground: &mut GroundPoint, near: NearTrack) {
        self.cut_into(ground, near.distance - EDGE_DISTANCE - 6.0);
        match self.style.shape {
            TrackShape::Dug => return self.trench(ground, near),
            TrackShape::Planks => self.planks(ground, near),
            shape => {
                if matches!(shape, TrackShape::Poles | TrackShape::Braid) {
                    self.sleepers(ground, near);
                }
                ground.cover(self.coverage(near.distance - EDGE_DISTANCE), || {
                    self.bed(near, BED_DEPTH)
                });
            }
        }
        let along = near.along_beside(EDGE_DISTANCE);
        let side = near.side();
        self.edge(
            ground,
            EdgePoint { along, outward: near.distance - EDGE_DISTANCE, side, station: near.along },
        );
    }

    /// The track on piers.
    pub(super) fn crossing(&self, ground: &mut GroundPoint, near: NearTrack) {
        let to_pier =
            vec2(distance_to_multiple(near.along, PIER_SPACING), near.distance - PIER_DISTANCE);
        let is_masonry = matches!(self.style.shape, TrackShape::Kerbs | TrackShape::Cast);
        let from_axis = if is_masonry { to_pier.abs().max_element() } else { to_pier.length() };
        self.channel(ground, near);
        ground.cover(self.coverage(from_axis - PIER_HALF_WIDTH), || {
            let height = 10.0 + 4.0 * smoothstep(PIER_HALF_WIDTH, PIER_HALF_WIDTH - 4.0, from_axis);
            self.material(&self.style.edge, to_pier, height)
        });
        ground.cover(self.coverage(from_axis - 5.0), || {
            self.material(&self.style.trim, to_pier, 14.0 + 4.0 * dome(from_axis / 5.0))
        });
    }

    /// A crossing that lies above the balls of another stretch.
    pub(super) fn bridge(&self, ground: &mut GroundPoint, near: NearTrack) {
        let from_end = near.to_nearer_end();
        let shadow = smoothstep(EDGE_DISTANCE + 26.0, EDGE_DISTANCE, near.distance)
            * smoothstep(10.0, 50.0, from_end);
        ground.roof_shadow = ground.roof_shadow.max(0.55 * shadow);
        let mut deck = GroundPoint::default().at_height(self.base);
        self.crossing(&mut deck, near);
        ground.cover(deck.alpha * smoothstep(0.0, BRIDGE_FADE, from_end), || GroundPoint {
            alpha: 1.0,
            roof: 1.0,
            ..deck
        });
    }

    /// The gutter that the balls roll in. They have polished its middle, its walls shade into the
    /// edge's colour, and worn chevrons show which way the balls will go.
    fn bed(&self, near: NearTrack, depth: f32) -> GroundPoint {
        let to_chevron = distance_to_multiple(near.along + near.distance * 0.9, CHEVRON_SPACING);
        let chevron = smoothstep(2.8, 1.2, to_chevron)
            * smoothstep(0.0, -2.0, near.distance - CHEVRON_HALF_WIDTH);
        let wall = (near.distance / EDGE_DISTANCE).powi(2);
        let scuffs = value_noise(on_track(near) / SCUFF_SIZE, 2);
        let height = 3.0 - depth * (1.0 - wall) - 0.8 * chevron + 0.35 * scuffs;
        let mut bed = self.material(&self.style.bed, on_track(near), height);
        let edge_share = mix(EDGE_SHARES[0], EDGE_SHARES[1], wall) * mix(0.65, 1.35, scuffs);
        bed.colour = bed.colour.lerp(self.style.edge.colours.at(0.3), edge_share);
        bed.gloss = bed.gloss.max(POLISH * scuffs);
        bed.tinted(1.0 + 0.3 * chevron)
    }

    /// A trench with its spoil heaped on both sides. It blends into the ground that it is dug in.
    fn trench(&self, ground: &mut GroundPoint, near: NearTrack) {
        const BANK_HEIGHT: f32 = 7.0;
        let crumble = fractal_noise(self.point / 24.0, self.textures.seed + 75) - 0.5;
        let distance = near.distance + 11.0 * crumble * smoothstep(18.0, 40.0, near.distance);
        let (bank, undisturbed) = (smoothstep(62.0, 40.0, distance), ground.height);
        ground.cover(smoothstep(60.0, 46.0, distance), || {
            self.material(&self.style.edge, on_track(near), 0.0)
        });
        ground.cover(smoothstep(35.0, 27.0, distance), || self.bed(near, 0.0));
        let hollow = smoothstep(39.0, 20.0, distance) * 0.75 + 0.25 * dome(distance / 30.0);
        ground.height =
            mix(undisturbed, self.base + BANK_HEIGHT, bank) - (TRENCH_DEPTH + BANK_HEIGHT) * hollow;
    }

    /// Boards of uneven lengths, laid across the track.
    fn planks(&self, ground: &mut GroundPoint, near: NearTrack) {
        let index = floor(near.along / PLANK_WIDTH);
        let half_length = mix(41.0, 47.0, hash(ivec2(index, near.side()), 3));
        let to_seam = distance_to_multiple(near.along, PLANK_WIDTH);
        // Between the rails a seam is only a dark line, so that nothing shows through under a ball.
        let gap = if near.distance > EDGE_DISTANCE { 0.9 } else { -1.0 };
        ground.cover(self.coverage((near.distance - half_length).max(gap - to_seam)), || {
            let to_edge = smooth_min(to_seam, half_length - near.distance, 2.0);
            let (tone, on_plank) =
                (hash(ivec2(index, 0), 4), vec2(near.across + 90.0 * index as f32, near.along));
            let height = 2.0 + tone + 1.8 * smoothstep(0.0, 2.6, to_edge);
            let seam = mix(0.2, 1.0, smoothstep(0.3, 1.6, to_seam));
            self.material(&self.style.bed, on_plank, height).tinted(mix(0.7, 1.25, tone) * seam)
        });
    }

    /// Round bars under the track, whose ends stick out.
    fn sleepers(&self, ground: &mut GroundPoint, near: NearTrack) {
        const RADIUS: f32 = 5.5;
        const HALF_LENGTH: f32 = 47.0;
        let on_bar = vec2(
            (near.distance - HALF_LENGTH).max(0.0),
            distance_to_multiple(near.along, SLEEPER_SPACING),
        );
        ground.cover(self.coverage(on_bar.length() - RADIUS), || {
            let height = 1.0 + RADIUS * dome(on_bar.length() / RADIUS);
            self.material(&self.style.edge, on_track(near).yx(), height).tinted(0.75)
        });
    }
}
