//! The floor pattern of a frozen lake, cracked into sheets and finer shards, under drifts of snow.

use super::sample::FloorSample;
use crate::view::art::{
    math::{mix, smoothstep},
    noise::{hash, voronoi},
    surface::Surface,
    theme_style::IceStyle,
};

/// How far the Voronoi cells' centres stray from a regular grid. With 0 the cells are hexagons.
const JITTER: f32 = 0.7;
const CRACK_WIDTH: f32 = 2.2;
/// The ice is slightly white within this distance of a crack.
const HAZE_WIDTH: f32 = 20.0;
/// The width of the cracks between shards, in shards.
const HAIRLINE_WIDTH: f32 = 0.028;
const SHEET_HEIGHT: f32 = 1.6;
const BEVEL_WIDTH: f32 = 4.0;
const ICE_GLOSS: f32 = 0.22;
const SNOW_GLOSS: f32 = 0.1;
/// The range of the patch noise over which snow goes from none to solid.
const SNOW_FADE: f32 = 0.03;
/// The height of the bank at a drift's edge.
const BANK_HEIGHT: f32 = 9.0;
/// How much a drift rises over the whole range of the patch noise.
const DRIFT_HEIGHT: f32 = 30.0;
const DRIFT_SHADOW: f32 = 0.3;

/// The floor at one point. Sheets and shards are Voronoi cells of two sizes, whose borders are the
/// cracks. Snow lies where the sample's broad patch noise exceeds the style's `snow_above`.
pub(super) fn surface(style: &IceStyle, sample: FloorSample) -> Surface {
    let FloorSample { point, seed, grain, bumps, patches } = sample;
    let sheet = voronoi(point / *style.sheet_size + sample.ragged(0.035), JITTER, seed);
    let shard = voronoi(point / *style.shard_size + sample.ragged(0.08), JITTER, seed + 4);
    let to_crack = sheet.to_border * *style.sheet_size;

    let tone = 0.5 * hash(sheet.id, seed + 2) + 0.16 * hash(shard.id, seed + 3) + 0.2 * bumps;
    let crack = smoothstep(CRACK_WIDTH, 0.0, to_crack);
    let haze = smoothstep(HAZE_WIDTH, 0.0, to_crack);
    let hairline = smoothstep(HAIRLINE_WIDTH, 0.0, shard.to_border) * bumps;
    let colour = style.ice.at(tone).lerp(*style.crack, 0.55 * crack + 0.12 * haze + 0.2 * hairline);
    let height = SHEET_HEIGHT * smoothstep(0.0, BEVEL_WIDTH, to_crack) + 0.7 * bumps;
    let mut surface = Surface::glossy(colour, height, ICE_GLOSS);

    // Both are 0 at a drift's edge, and positive inside.
    let drift = patches - *style.snow_above;
    let ragged_drift = drift + sample.ragged(0.09) + 0.012 * grain;
    surface.darken(DRIFT_SHADOW * smoothstep(-0.045, 0.015, ragged_drift));
    surface.cover(smoothstep(0.0, SNOW_FADE, ragged_drift), || {
        let bank = BANK_HEIGHT * smoothstep(-0.015, 0.115, ragged_drift);
        let height = 0.45 + bank + DRIFT_HEIGHT * drift + 0.25 * grain;
        Surface::glossy(*style.snow * mix(0.95, 1.03, grain), height, SNOW_GLOSS)
    });
    surface
}
