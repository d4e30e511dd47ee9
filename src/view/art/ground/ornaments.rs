//! Places a scene's small drawings: the plants and stones that are scattered over free ground, and
//! the foliage or rock that overhangs the window's edges.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{bake_area::BakeArea, placed_drawing::PlacedDrawing};
use crate::view::art::{
    art_assets::ArtAssets,
    drawing::Drawing,
    math::{cells_between, grid_cell, mix},
    noise::{hash, value_noise},
    scene_style::{OverhangStyle, ScatterStyle},
};

/// Drawings that are closer together are left out. None could be seen, and a window of a few pixels
/// can span millions of them.
const MIN_SPACING_PIXELS: f32 = 4.0;
/// Ornaments grow in clumps that are about this many squares wide.
const CLUMP_SQUARES: f32 = 2.5;
/// How far an ornament may reach into space that is taken, in field units.
const OVERLAP: f32 = 8.0;
/// How far an overhanging drawing turns from pointing at the middle, in radians either way.
const MAX_OVERHANG_TURN: f32 = 0.55;
/// The share of an overhanging drawing's length that is outside the picture.
const HIDDEN_SHARE: f32 = 0.15;
/// The lengths at which an overhanging drawing is tried, as shares of the wanted one.
const OVERHANG_LENGTHS: [f32; 5] = [1.0, 0.8, 0.62, 0.46, 0.33];
/// A shorter overhanging drawing would look like an ornament.
const MIN_OVERHANG_LENGTH: f32 = 60.0;
/// An overhanging drawing is taken as three discs, which narrow towards its tip. Each is given by
/// its place as a share of the length, and its diameter as a share of the breadth.
const OVERHANG_DISCS: [(f32, f32); 3] = [(0.3, 0.85), (0.6, 0.8), (0.88, 0.35)];

fn pick(paths: &[String], random: f32) -> &str {
    &paths[(random * paths.len() as f32) as usize % paths.len()]
}

/// `clearance` gives a point's distance from whatever must stay uncovered, or `None` if nothing may
/// grow there. An ornament's place depends only on the seed, not on the area.
pub(super) fn scatter<'a>(
    art: &'a ArtAssets,
    style: &ScatterStyle,
    area: BakeArea,
    seed: u32,
    clearance: impl Fn(Vec2) -> Option<f32>,
) -> Vec<PlacedDrawing<'a>> {
    let (spacing, [smallest, largest]) = (*style.spacing, style.radius.map(|radius| *radius));
    if spacing * area.scale < MIN_SPACING_PIXELS {
        return Vec::new();
    }
    let ornament_in = |square: IVec2| {
        let random = |offset: u32| hash(square, seed + offset);
        let clump = value_noise(square.as_vec2() / CLUMP_SQUARES, seed);
        if random(1) >= *style.density * 2.0 * clump {
            return None;
        }
        let position = (square.as_vec2() + vec2(random(2), random(3))) * spacing;
        let radius = mix(smallest, largest, random(4).powi(2)).min(clearance(position)? + OVERLAP);
        let drawing = art.drawing(pick(&style.drawings, random(5)));
        let size = 2.0 * radius / drawing.size().max_element();
        (radius >= smallest).then(|| PlacedDrawing::new(drawing, position, size, random(6) * TAU))
    };
    let Rect { min, max } = area.rect().inflate(largest);
    cells_between(grid_cell(min / spacing), grid_cell(max / spacing))
        .filter_map(ornament_in)
        .collect()
}

/// Drawings all around the picture. Each grows from its page's left side, and points inwards. It
/// shrinks or is left out where it would reach something that must stay uncovered.
pub(super) fn overhang<'a>(
    art: &'a ArtAssets,
    style: &OverhangStyle,
    area: BakeArea,
    seed: u32,
    clearance: impl Fn(Vec2) -> f32,
) -> Vec<PlacedDrawing<'a>> {
    if *style.spacing * area.scale < MIN_SPACING_PIXELS {
        return Vec::new();
    }
    let rect = area.rect();
    let corners = [rect.min, vec2(rect.max.x, rect.min.y), rect.max, vec2(rect.min.x, rect.max.y)];
    let place = |side: usize, index: i32, count: i32| {
        let random = |offset: u32| hash(ivec2(index, side as i32), seed + offset);
        let share = (index as f32 + 0.6 * random(0)) / count as f32;
        let on_edge = corners[side].lerp(corners[(side + 1) % 4], share);
        let wanted = mix(*style.reach[0], *style.reach[1], (2.0 * share - 1.0).powi(2))
            * mix(0.7, 1.2, random(1));
        let angle = ((rect.center() - on_edge) / rect.size()).to_angle()
            + MAX_OVERHANG_TURN * (2.0 * random(2) - 1.0);
        let drawing = art.drawing(pick(&style.drawings, random(3)));
        Overhang { drawing, on_edge, angle }.fitted(wanted, &clearance)
    };
    let along_side = |side: usize| {
        let count =
            (corners[side].distance(corners[(side + 1) % 4]) / *style.spacing).ceil() as i32;
        (0..count).filter_map(move |index| place(side, index, count))
    };
    let mut placed = Vec::from_iter((0..corners.len()).flat_map(along_side));
    // Long ones lie under short ones, like the leaves of a bush.
    placed.sort_by(|one, other| other.size.total_cmp(&one.size));
    placed
}

/// An overhanging drawing whose length is still to be chosen.
struct Overhang<'a> {
    drawing: &'a Drawing,
    /// The point at which the drawing crosses the picture's edge.
    on_edge: Vec2,
    /// The direction in which the drawing grows, in radians.
    angle: f32,
}

impl<'a> Overhang<'a> {
    /// Places the drawing so that it reaches in by `reach`, or less if it would cover something.
    fn fitted(self, reach: f32, clearance: impl Fn(Vec2) -> f32) -> Option<PlacedDrawing<'a>> {
        let Self { drawing, on_edge, angle } = self;
        let (direction, page) = (Vec2::from_angle(angle), drawing.size());
        let half_breadth = page.y / page.x / 2.0;
        let point_at =
            |length: f32, along: f32| on_edge + direction * length * (along - HIDDEN_SHARE);
        let fits = |length: f32| {
            OVERHANG_DISCS.iter().all(|&(along, width)| {
                clearance(point_at(length, along)) > length * half_breadth * width
            })
        };
        let lengths = OVERHANG_LENGTHS.map(|share| share * reach / (1.0 - HIDDEN_SHARE));
        let length =
            lengths.into_iter().find(|&length| length >= MIN_OVERHANG_LENGTH && fits(length))?;
        Some(PlacedDrawing::new(drawing, point_at(length, 0.5), length / page.x, angle))
    }
}
