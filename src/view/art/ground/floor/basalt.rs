//! The floor pattern of hexagonal basalt columns, with lava in some of their joints.

use bevy::prelude::*;

use super::sample::FloorSample;
use crate::view::art::{
    math::{mix, smoothstep},
    noise::{hash, voronoi},
    surface::Surface,
    theme_style::BasaltStyle,
};

/// How far the Voronoi cells' centres stray from a regular grid. With 0 the cells are hexagons.
const JITTER: f32 = 0.24;
/// Rows of hexagons lie closer together than the hexagons in a row.
const CELL_SHAPE: Vec2 = vec2(80.0 / 74.0, 70.0 / 74.0);
const LOWEST_COLUMN: f32 = 3.5;
const HIGHEST_COLUMN: f32 = 6.5;
const BEVEL_WIDTH: f32 = 7.0;
const JOINT_WIDTH: f32 = 4.0;
const JOINT_BRIGHTNESS: f32 = 0.15;
const GLOSS: f32 = 0.08;
/// The range of the patch noise over which the joints go from cold to their hottest.
const HEAT_FADE: f32 = 0.3;
const NARROWEST_LAVA: f32 = 1.2;
const WIDEST_LAVA: f32 = 4.4;
const HALO_WIDTH: f32 = 20.0;

/// The floor at one point. Each column is a Voronoi cell with a random height and shade. Its joints
/// glow where the sample's broad patch noise exceeds the style's `lava_above`.
pub(super) fn surface(style: &BasaltStyle, sample: FloorSample) -> Surface {
    let FloorSample { point, seed, grain, bumps, patches } = sample;
    let column = voronoi(point / (CELL_SHAPE * *style.column_size), JITTER, seed);
    let to_joint = column.to_border * *style.column_size + sample.ragged(JOINT_WIDTH);
    let tone = hash(column.id, seed + 2);

    let texture = mix(0.7, 1.2, bumps) + 0.12 * grain;
    let joint_shade = mix(JOINT_BRIGHTNESS, 1.0, smoothstep(0.5, JOINT_WIDTH, to_joint));
    let top = smoothstep(1.0, BEVEL_WIDTH, to_joint) * mix(LOWEST_COLUMN, HIGHEST_COLUMN, tone);
    let height = top + 2.4 * bumps + 0.3 * grain;
    let rock = Surface::glossy(style.rock.at(tone) * texture * joint_shade, height, GLOSS);

    let heat = smoothstep(0.0, HEAT_FADE, patches - *style.lava_above);
    let lava_width = mix(NARROWEST_LAVA, WIDEST_LAVA, heat);
    let lava = smoothstep(lava_width, 0.4, to_joint) * heat * mix(0.5, 1.5, bumps);
    let core = 0.5 * lava.powi(3);
    let halo = 0.55 * heat * smoothstep(HALO_WIDTH, 0.0, to_joint);
    let emissive = *style.lava * lava + *style.lava_core * core + *style.lava_halo * halo;
    Surface { emissive, ..rock }
}
