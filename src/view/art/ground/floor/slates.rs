//! The floor pattern of polished eight-sided slates with studs at their corners, under fallen petals.

use std::f32::consts::FRAC_1_SQRT_2;

use bevy::prelude::*;

use super::sample::FloorSample;
use crate::view::art::{
    math::{dome, grid_cell, mix, smoothstep},
    noise::{hash, value_noise},
    surface::Surface,
    theme_style::SlatesStyle,
};

/// A slate's corner is cut off where `x + y` from its centre exceeds this share of its size.
const CORNER_CUT: f32 = 0.8;
const SLATE_HEIGHT: f32 = 3.0;
const BEVEL_WIDTH: f32 = 4.0;
const JOINT_WIDTH: f32 = 2.4;
const JOINT_BRIGHTNESS: f32 = 0.25;
const GLOSS: f32 = 0.12;
/// How far a stud's head is from the joint around its setting.
const STUD_INSET: f32 = 7.0;
const ENGRAVING_DEPTH: f32 = 0.9;
/// How far the engraved border is from a slate's edge.
const BORDER_INSET: f32 = 9.0;
/// The share of slates that have a rosette.
const ROSETTE_SHARE: f32 = 0.28;
const ROSETTE_HEART_RADIUS: f32 = 8.0;
const ROSETTE_RADIUS: f32 = 17.0;
const ROSETTE_LOBE_LENGTH: f32 = 9.0;
const VEIN_SIZE: f32 = 60.0;

/// Each square of this size holds at most one petal.
const PETAL_SPACING: f32 = 15.0;
const PETAL_JITTER: f32 = 5.0;
const PETAL_RADII: Vec2 = vec2(4.8, 2.8);
const PETAL_HEIGHT: f32 = 4.0;
// The chance of a petal in a square, outside the drifts and in the thick of one.
const STRAY_PETALS: f32 = 0.004;
const DRIFT_PETALS: f32 = 0.504;
/// The range of the patch noise over which a drift of petals thickens.
const DRIFT_FADE: f32 = 0.24;

/// The floor at one point. The slates are a square grid with the corners cut off, and a stud fills
/// the gap where four corners meet. Petals gather where the sample's broad patch noise is high.
pub(super) fn surface(style: &SlatesStyle, sample: FloorSample) -> Surface {
    let FloorSample { point, grain, bumps, .. } = sample;
    let size = *style.slate_size;
    let slate = grid_cell(point / size);
    let from_centre = (point - (slate.as_vec2() + 0.5) * size).abs();
    let to_corner = (size * CORNER_CUT - from_centre.element_sum()) * FRAC_1_SQRT_2;

    let is_on_stud = to_corner < 0.0;
    let to_side = size / 2.0 - from_centre.max_element();
    let to_joint = if is_on_stud { -to_corner } else { to_corner.min(to_side) };
    let (colour, engraved) = if is_on_stud {
        let head = smoothstep(0.0, 1.0, to_joint - STUD_INSET);
        let raised = smoothstep(-1.0, 5.0, to_joint - STUD_INSET);
        (style.stud.at(head), -raised)
    } else {
        slate_face(style, sample, slate, from_centre, to_joint)
    };

    let joint_shade = mix(JOINT_BRIGHTNESS, 1.0, smoothstep(0.3, JOINT_WIDTH, to_joint));
    let height = SLATE_HEIGHT * smoothstep(0.3, BEVEL_WIDTH, to_joint) - ENGRAVING_DEPTH * engraved;
    let mut surface = Surface::glossy(
        colour * mix(0.8, 1.2, bumps) * joint_shade,
        height + 0.8 * bumps + 0.1 * grain,
        GLOSS,
    );
    add_petal(&mut surface, style, sample);
    surface
}

/// The colour at a point of a slate, and how much of an engraved line covers it.
fn slate_face(
    style: &SlatesStyle,
    FloorSample { point, seed, bumps, .. }: FloorSample,
    slate: IVec2,
    from_centre: Vec2,
    to_joint: f32,
) -> (Vec3, f32) {
    let variant = hash(slate, seed);
    let border = smoothstep(1.6, 0.5, (to_joint - BORDER_INSET).abs());
    let has_rosette = variant > 1.0 - ROSETTE_SHARE;
    let engraved = if has_rosette { border.max(rosette(from_centre)) } else { border };
    let marble = value_noise(point / VEIN_SIZE + bumps * 0.5 + variant * 40.0, seed + 4);
    let vein = smoothstep(0.02, 0.0, (marble - 0.5).abs());
    (style.slate.at(hash(slate, seed + 1)) * (1.0 + 0.35 * vein - 0.25 * engraved), engraved)
}

/// The coverage of an engraved circle inside an outline with eight lobes.
fn rosette(from_centre: Vec2) -> f32 {
    let (radius, lobe) = (from_centre.length(), (from_centre.to_angle() * 4.0).cos().abs());
    let to_outline = (radius - ROSETTE_RADIUS - ROSETTE_LOBE_LENGTH * lobe).abs();
    smoothstep(1.8, 0.6, to_outline.min((radius - ROSETTE_HEART_RADIUS).abs()))
}

fn add_petal(surface: &mut Surface, style: &SlatesStyle, sample: FloorSample) {
    let FloorSample { point, seed, patches, .. } = sample;
    let square = grid_cell(point / PETAL_SPACING);
    let drift = smoothstep(0.0, DRIFT_FADE, patches - *style.petals_above);
    if hash(square, seed + 6) < mix(STRAY_PETALS, DRIFT_PETALS, drift) {
        // One random vector gives the petal its position, its angle and its shade.
        let random = vec2(hash(square, seed + 7), hash(square, seed + 8)) - 0.5;
        let centre = (square.as_vec2() + 0.5) * PETAL_SPACING + random * PETAL_JITTER;
        let radius = (random.normalize_or(Vec2::X).rotate(point - centre) / PETAL_RADII).length();
        surface.cover(smoothstep(1.1, 0.8, radius), || {
            Surface::matte(*style.petal * (0.9 + random.x), PETAL_HEIGHT + dome(radius))
        });
    }
}
