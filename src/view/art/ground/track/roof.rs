//! Paints the roofs over a track: tunnels, and the gate that the balls come out of. A roof is built
//! as its track is, and has an arch of the trim's material at each opening.

use bevy::prelude::*;

use super::{SLEEPER_SPACING, TrackPainter};
use crate::view::art::{
    ground::{height_map::GroundPoint, track_index::NearTrack},
    math::{bevel, distance_to_multiple, dome, floor, mix, smooth_min, smoothstep},
    noise::{fractal_noise, hash, voronoi},
    scene_style::TrackShape,
};

const HALF_WIDTH: f32 = 45.0;
const VAULT_HEIGHT: f32 = 30.0;
/// How far an opening's sides reach past its middle, as an arch's do when it is seen from above.
const OPENING_BOW: f32 = 9.0;
const ARCH_LENGTH: f32 = 15.0;
const ARCH_STONE_WIDTH: f32 = 19.0;
/// How far a roof's shadow reaches out of its opening.
const OPENING_SHADOW: f32 = 26.0;

impl TrackPainter<'_> {
    /// A roof that is open at both ends.
    pub(super) fn tunnel(&self, ground: &mut GroundPoint, near: NearTrack) {
        self.roof(ground, near.along, near.across, near.to_nearer_end());
    }

    /// A roof that is closed by a half dome at the track's start.
    pub(super) fn gate(&self, ground: &mut GroundPoint, near: NearTrack) {
        let across =
            if near.from_start < 0.0 { near.distance.copysign(near.across) } else { near.across };
        self.roof(ground, near.along, across, near.to_end);
    }

    /// `from_end` is the distance along the track from the nearer opening, and negative outside.
    fn roof(&self, ground: &mut GroundPoint, along: f32, across: f32, from_end: f32) {
        let from_opening = from_end + OPENING_BOW * (1.0 - dome(across / HALF_WIDTH));
        let shadow = smoothstep(-OPENING_SHADOW, 4.0, from_opening)
            * smoothstep(HALF_WIDTH, HALF_WIDTH - 16.0, across.abs());
        ground.roof_shadow = ground.roof_shadow.max(0.85 * shadow);

        let is_natural =
            matches!(self.style.shape, TrackShape::Dug | TrackShape::Boulders | TrackShape::Planks);
        let bulge = if is_natural { 14.0 * fractal_noise(self.point / 38.0, 3) - 3.0 } else { 0.0 };
        let is_arch = from_opening < ARCH_LENGTH;
        let half_width = HALF_WIDTH + if is_arch { 4.0 } else { bulge };
        ground.cover(self.coverage((across.abs() - half_width).max(-from_opening)), || {
            // The vault is a little less than a half circle, so that its sides are not vertical.
            let sine = (across / (half_width + 4.0)).clamp(-1.0, 1.0);
            let (on_vault, height) =
                (vec2(along, sine.asin() * HALF_WIDTH), VAULT_HEIGHT * dome(sine));
            let roof = if is_arch {
                self.arch(on_vault.y, from_opening, height)
            } else {
                self.vault(on_vault, height)
            };
            GroundPoint { roof: 1.0, ..roof }
        });
    }

    /// The ring of stones around an opening. `around` is measured over its curve from the ridge.
    fn arch(&self, around: f32, from_opening: f32, height: f32) -> GroundPoint {
        let to_joint = distance_to_multiple(around + ARCH_STONE_WIDTH / 2.0, ARCH_STONE_WIDTH);
        let inside = smooth_min(from_opening.min(ARCH_LENGTH - from_opening), to_joint + 1.0, 3.0);
        let height = height + 3.0 + 4.0 * bevel(inside, 5.0);
        self.material(&self.style.trim, vec2(around, from_opening), height).tinted(mix(
            0.45,
            1.0,
            smoothstep(0.0, 2.0, inside),
        ))
    }

    /// `on_vault` is measured along the track, and over the vault's curve from its ridge.
    fn vault(&self, on_vault: Vec2, height: f32) -> GroundPoint {
        let VaultPiece { id, relief, thickness } =
            VaultPiece::at(self.style.shape, on_vault, self.point);
        let tone = mix(0.75, 1.15, hash(id, 8)) * mix(0.3, 1.0, relief);
        let mut vault = self
            .material(&self.style.edge, on_vault, height + thickness * (relief - 0.7))
            .tinted(tone);
        if matches!(self.style.shape, TrackShape::Cast | TrackShape::Poles) {
            let to_band = distance_to_multiple(on_vault.x, SLEEPER_SPACING);
            vault.cover(self.coverage(to_band - 5.0), || {
                self.material(
                    &self.style.trim,
                    on_vault.yx(),
                    height + 2.0 + 3.0 * dome(to_band / 5.0),
                )
            });
        }
        vault
    }
}

/// The stone, pole or strand of a vault that a point lies on.
struct VaultPiece {
    id: IVec2,
    /// How far the point stands out, from 0 in a joint to 1.
    relief: f32,
    thickness: f32,
}

impl VaultPiece {
    fn at(shape: TrackShape, on_vault: Vec2, on_field: Vec2) -> Self {
        let Vec2 { x: along, y: around } = on_vault;
        let seamless = |relief, thickness| Self { id: IVec2::ZERO, relief, thickness };
        match shape {
            TrackShape::Dug => seamless(0.7 + 0.3 * fractal_noise(on_field / 16.0, 4), 22.0),
            TrackShape::Kerbs => Self::block(along, around),
            TrackShape::Boulders => {
                let cell = voronoi(on_vault / 27.0, 0.8, 4);
                Self { id: cell.id, relief: bevel(cell.to_border, 0.3), thickness: 7.0 }
            }
            TrackShape::Cast => seamless(bevel(distance_to_multiple(along, 26.0), 5.0), 2.5),
            TrackShape::Poles => Self::pole(around),
            // A boardwalk runs through hollow logs.
            TrackShape::Planks => {
                let plates = fractal_noise(on_vault / vec2(60.0, 9.0), 6);
                seamless(bevel((plates - 0.5).abs(), 0.12), 3.0)
            }
            TrackShape::Ribs => Self::rib(along, around),
            TrackShape::Braid => Self::strand(along, around),
        }
    }

    /// Masonry whose courses are each shifted by half a block.
    fn block(along: f32, around: f32) -> Self {
        const LENGTH: f32 = 30.0;
        const WIDTH: f32 = 19.0;
        let course = floor(around / WIDTH + 0.5);
        let along = along + course as f32 * (LENGTH / 2.0);
        let to_side = distance_to_multiple(around + WIDTH / 2.0, WIDTH);
        let to_joint = smooth_min(to_side, distance_to_multiple(along, LENGTH), 3.0);
        Self {
            id: ivec2(floor(along / LENGTH), course),
            relief: bevel(to_joint, 4.0),
            thickness: 3.0,
        }
    }

    fn pole(around: f32) -> Self {
        const WIDTH: f32 = 15.0;
        let relief = bevel(distance_to_multiple(around, WIDTH), WIDTH / 2.0);
        Self { id: ivec2(0, floor(around / WIDTH)), relief, thickness: 5.0 }
    }

    /// Ribs that sweep back from a spine along the ridge.
    fn rib(along: f32, around: f32) -> Self {
        const SPACING: f32 = 22.0;
        let swept = along + 0.4 * around.abs();
        let spine = smoothstep(9.0, 0.0, around.abs());
        let relief = bevel(distance_to_multiple(swept, SPACING), 9.0);
        Self { id: ivec2(floor(swept / SPACING), 0), relief, thickness: 5.0 + 7.0 * spine }
    }

    /// Basketwork, whose strands dive under by turns.
    fn strand(along: f32, around: f32) -> Self {
        const LENGTH: f32 = 42.0;
        const WIDTH: f32 = 14.0;
        let row = floor(around / WIDTH);
        let woven = along + (row & 1) as f32 * (LENGTH / 2.0);
        let relief = bevel(distance_to_multiple(around, WIDTH), WIDTH / 2.0)
            * bevel(distance_to_multiple(woven, LENGTH), WIDTH);
        Self { id: ivec2(floor(woven / LENGTH), row), relief, thickness: 5.0 }
    }
}
