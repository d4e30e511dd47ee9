//! Finds the open places of a level's field, in which its animals wander.

use bevy::prelude::*;

use super::free_space::FreeSpace;
use crate::view::art::math::{cells_between, distance_outside};

/// The distance between the positions that are tried, in field units.
const GRID_STEP: f32 = 32.0;
const MAX_COUNT: usize = 4;
const MIN_RADIUS: f32 = 26.0;
const MAX_RADIUS: f32 = 110.0;
/// The least distance between the centres of two areas.
const SPACING: f32 = 340.0;

/// A disc of free ground that a group of animals wanders around.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct AnimalArea {
    pub centre: Vec2,
    pub radius: f32,
}

/// The most open places of `field` that are far enough apart.
pub(super) fn animal_areas(free_space: &FreeSpace, field: Rect) -> Vec<AnimalArea> {
    let area_at = |cell: IVec2| {
        let centre = cell.as_vec2() * GRID_STEP;
        let radius = free_space.clearance(centre).min(-distance_outside(field, centre));
        (radius > MIN_RADIUS).then_some(AnimalArea { centre, radius })
    };
    let cells = cells_between(IVec2::ZERO, (field.max / GRID_STEP).as_ivec2());
    let mut candidates = Vec::from_iter(cells.filter_map(area_at));
    candidates.sort_by(|one, other| other.radius.total_cmp(&one.radius));

    let mut areas: Vec<AnimalArea> = Vec::new();
    for AnimalArea { centre, radius } in candidates {
        if areas.len() < MAX_COUNT
            && areas.iter().all(|area| area.centre.distance(centre) > SPACING)
        {
            areas.push(AnimalArea { centre, radius: radius.min(MAX_RADIUS) });
        }
    }
    areas
}
