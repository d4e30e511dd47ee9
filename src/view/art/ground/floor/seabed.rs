//! The floor pattern of rippled sand under shallow water, with shelves of coral heads.

use super::sample::FloorSample;
use crate::view::art::{
    math::{dome, mix, smoothstep},
    noise::{hash, value_noise, voronoi},
    surface::Surface,
    theme_style::SeabedStyle,
};

/// The distance in which the ripples' sine advances by one radian.
const RIPPLE_SIZE: f32 = 5.0;
const RIPPLE_HEIGHT: f32 = 0.85;
/// How much the sand rises over the whole range of the patch noise.
const SANDBANK_HEIGHT: f32 = 26.0;
/// The range of the patch noise over which coral goes from none to solid.
const CORAL_FADE: f32 = 0.03;
const SHELF_SHADOW: f32 = 0.4;
const SHELF_HEIGHT: f32 = 3.0;
const HEAD_HEIGHT: f32 = 2.6;
const HEAD_JITTER: f32 = 0.75;
/// The size of a group of heads that have about the same colour.
const COLONY_SIZE: f32 = 70.0;

/// The floor at one point. The sample's broad patch noise gives the sand's height and bends its
/// ripples. Coral grows where that noise exceeds the style's `coral_above`.
pub(super) fn surface(style: &SeabedStyle, sample: FloorSample) -> Surface {
    let FloorSample { point, grain, bumps, patches, .. } = sample;
    let ripple = ((point.y - point.x * 0.3) / RIPPLE_SIZE + patches * 38.0 + bumps * 1.6).sin();
    let shallowness = smoothstep(0.2, 0.56, patches);
    let height = RIPPLE_HEIGHT * ripple + SANDBANK_HEIGHT * (patches - 0.5) + 0.2 * grain;
    let mut surface = Surface::matte(style.sand.at(shallowness) * mix(0.88, 1.08, grain), height);

    // 0 at a shelf's edge, and positive inside.
    let shelf = patches + sample.ragged(0.1) - *style.coral_above;
    surface.darken(SHELF_SHADOW * smoothstep(-0.05, 0.02, shelf));
    surface.cover(smoothstep(0.0, CORAL_FADE, shelf + 0.02 * grain), || coral(style, sample));
    surface
}

/// Each coral head is a domed Voronoi cell, in a colour that changes slowly across the floor.
fn coral(style: &SeabedStyle, sample: FloorSample) -> Surface {
    let FloorSample { point, seed, grain, bumps, .. } = sample;
    let head = voronoi(point / *style.coral_size + bumps * 0.5, HEAD_JITTER, seed);
    let bulge = dome(1.0 - (head.to_border * 2.6).min(1.0));
    let species =
        value_noise(point / COLONY_SIZE, seed + 5) + 0.25 * (hash(head.id, seed + 2) - 0.5);
    let [first, second, third] = style.coral;
    let colour = first
        .lerp(*second, smoothstep(0.3, 0.5, species))
        .lerp(*third, smoothstep(0.55, 0.75, species));
    let brightness = mix(0.6, 1.0, bulge) * mix(0.8, 1.2, grain);
    Surface::matte(colour * brightness, SHELF_HEIGHT + HEAD_HEIGHT * bulge + 0.9 * grain)
}
