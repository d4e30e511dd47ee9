//! [`SceneryLayout`] decides where a level's landmarks stand and where its animals live. It follows
//! from the level alone, so it is the same in every window.
//!
//! Landmarks are the large drawings on the floor, and ornaments the small ones that are scattered
//! later. A grid of sites records how far each point is from anything taken. Landmarks, and then
//! the animals' areas, take the most open sites one after another.

use std::f32::consts::TAU;

use bevy::prelude::*;
use zuma_core::{
    level::{Landmark, LandmarkKind, Level},
    rng::Rng,
    track::Point,
};

use super::free_space::FreeSpace;
use crate::{
    app::canvas::{field_size, to_vec2},
    view::art::{
        art_assets::ArtAssets,
        math::{cells_between, distance_outside},
        theme_style::{LandmarkRotation, LandmarkRule, landmark_path},
    },
};

/// The distance between the positions that are tried, in field units.
const GRID_STEP: f32 = 16.0;
/// How far the part of a landmark that must be free may reach past the field's edge.
const MAX_OVERHANG: f32 = 16.0;
/// The top of the field is this close to the HUD, and counts as taken.
const TOP_MARGIN: f32 = 14.0;

/// The landmarks given to a level that lists none. It is under half of a theme's, so levels differ.
const AUTOMATIC_LANDMARKS: usize = 3;
/// The sizes that are tried, in percent, before a kind of landmark is given up.
const LANDMARK_SIZES: [u16; 7] = [145, 125, 110, 95, 80, 68, 56];
// The radii within which a landmark keeps away other landmarks and animals, and ornaments, as
// multiples of its own radius.
const LANDMARK_SPACING: f32 = 1.3;
const LANDMARK_ORNAMENT_SPACING: f32 = 0.85;

const MAX_ANIMAL_AREAS: usize = 4;
const MIN_ANIMAL_CLEARANCE: f32 = 26.0;
const MAX_ANIMAL_RADIUS: f32 = 110.0;
const ANIMAL_AREA_SPACING: f32 = 320.0;
/// The share of an animal area's radius that ornaments stay out of.
const ANIMAL_ORNAMENT_SPACING: f32 = 0.6;

/// A disc of free ground that a group of animals wanders around.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct AnimalArea {
    pub centre: Vec2,
    pub radius: f32,
}

pub(in crate::view::art) struct SceneryLayout {
    pub(super) landmarks: Vec<Landmark>,
    pub animal_areas: Vec<AnimalArea>,
    /// What is left for ornaments.
    pub(super) free_space: FreeSpace,
}

impl SceneryLayout {
    pub fn new(art: &ArtAssets, level: &Level) -> Self {
        let free_space = FreeSpace::of_level(level);
        let mut sites = SiteGrid::new(&free_space, field_size(level.field));
        let mut layout = Self { landmarks: Vec::new(), animal_areas: Vec::new(), free_space };
        for &landmark in &level.landmarks {
            layout.add_landmark(&mut sites, landmark, Footprint::new(art, landmark.kind));
        }
        if level.landmarks.is_empty() {
            layout.add_automatic_landmarks(&mut sites, art, level);
        }
        layout.add_animal_areas(&mut sites);
        layout
    }

    fn add_landmark(&mut self, sites: &mut SiteGrid, landmark: Landmark, footprint: Footprint) {
        let radius = footprint.radius * f32::from(landmark.size_percent) / 100.0;
        for centre in footprint.disc_centres(
            to_vec2(landmark.position),
            landmark.size_percent,
            landmark.rotation_degrees,
        ) {
            sites.take(centre, radius * LANDMARK_SPACING);
            self.free_space.take(centre, radius * LANDMARK_ORNAMENT_SPACING);
        }
        self.landmarks.push(landmark);
    }

    fn add_automatic_landmarks(&mut self, sites: &mut SiteGrid, art: &ArtAssets, level: &Level) {
        // Only the first track's start and the seed decide the choice, so most edits to a level
        // keep it.
        let gate = level.paths().next().map_or(Point::default(), |path| path.points[0]);
        let mut rng = Rng::new(to_vec2(gate).element_sum().abs() as u64, level.seed.into());
        let mut untried = art.theme(level.theme).landmarks.to_vec();
        while self.landmarks.len() < AUTOMATIC_LANDMARKS && !untried.is_empty() {
            let rule = untried.swap_remove(rng.below(untried.len() as u32) as usize);
            let footprint = Footprint::new(art, rule.kind);
            if let Some(landmark) = sites.place(rule, footprint, &mut rng) {
                self.add_landmark(sites, landmark, footprint);
            }
        }
    }

    fn add_animal_areas(&mut self, sites: &mut SiteGrid) {
        while self.animal_areas.len() < MAX_ANIMAL_AREAS
            && let Some(CandidatePosition { position: centre, clearance }) = sites.most_open()
            && clearance > MIN_ANIMAL_CLEARANCE
        {
            let radius = self.free_space.clearance(centre).min(MAX_ANIMAL_RADIUS);
            sites.take(centre, ANIMAL_AREA_SPACING);
            self.free_space.take(centre, radius * ANIMAL_ORNAMENT_SPACING);
            self.animal_areas.push(AnimalArea { centre, radius });
        }
    }
}

/// A landmark's shape at its drawn size, taken as a row of discs along its length.
#[derive(Clone, Copy)]
struct Footprint {
    /// From the middle disc's centre to an outer one's.
    half_length: f32,
    radius: f32,
}

impl Footprint {
    fn new(art: &ArtAssets, kind: LandmarkKind) -> Self {
        let half_size = art.drawing(&landmark_path(kind)).size() / 2.0;
        Self { half_length: (half_size.x - half_size.y).max(0.0), radius: half_size.y }
    }

    fn disc_centres(self, position: Vec2, size_percent: u16, degrees: i16) -> [Vec2; 5] {
        let direction = Vec2::from_angle(f32::from(degrees) * TAU / 360.0);
        let to_end = direction * self.half_length * (f32::from(size_percent) / 100.0);
        [0.0, 1.0, -1.0, 0.5, -0.5].map(|along| position + to_end * along)
    }
}

/// The angles at which a landmark is tried, in degrees.
fn angles(rotation: LandmarkRotation) -> &'static [i16] {
    match rotation {
        LandmarkRotation::Any => &[5, 35, 65, 95, 125, 155, 185, 215, 245, 275, 305, 335],
        LandmarkRotation::Upright => &[-16, -7, 0, 8, 15],
        LandmarkRotation::Square => &[0, 90, 270],
    }
}

/// A position that a landmark or an animal area may take.
#[derive(Clone, Copy)]
struct CandidatePosition {
    position: Vec2,
    /// The distance to the nearest thing that is there already.
    clearance: f32,
}

/// Sites all over the field, [`GRID_STEP`] apart.
struct SiteGrid {
    columns: i32,
    /// Row by row.
    sites: Vec<CandidatePosition>,
}

impl SiteGrid {
    fn new(free_space: &FreeSpace, field_size: Vec2) -> Self {
        let field = Rect::from_corners(Vec2::ZERO, field_size);
        let site = |cell: IVec2| {
            let position = cell.as_vec2() * GRID_STEP;
            let to_edge =
                (MAX_OVERHANG - distance_outside(field, position)).min(position.y - TOP_MARGIN);
            CandidatePosition { position, clearance: free_space.clearance(position).min(to_edge) }
        };
        let last = (field_size / GRID_STEP).as_ivec2();
        Self { columns: last.x + 1, sites: cells_between(IVec2::ZERO, last).map(site).collect() }
    }

    /// The clearance of the site nearest to a point, or 0 off the field.
    fn clearance(&self, point: Vec2) -> f32 {
        let cell = (point / GRID_STEP).round().as_ivec2();
        if cell.min_element() < 0 || cell.x >= self.columns {
            return 0.0;
        }
        self.sites.get((cell.y * self.columns + cell.x) as usize).map_or(0.0, |site| site.clearance)
    }

    fn most_open(&self) -> Option<CandidatePosition> {
        self.sites.iter().copied().max_by(|one, other| one.clearance.total_cmp(&other.clearance))
    }

    fn take(&mut self, centre: Vec2, radius: f32) {
        for site in &mut self.sites {
            site.clearance = site.clearance.min(site.position.distance(centre) - radius);
        }
    }

    /// Finds the largest size at which a landmark fits anywhere, and its most open place at that size.
    fn place(&self, rule: LandmarkRule, footprint: Footprint, rng: &mut Rng) -> Option<Landmark> {
        // Of angles that fit equally well the first wins, so the list starts at a random one.
        let mut angles = angles(rule.rotation).to_vec();
        let first = rng.below(angles.len() as u32) as usize;
        angles.rotate_left(first);
        LANDMARK_SIZES.into_iter().find_map(|size_percent| {
            let needed = footprint.radius * *rule.clear * f32::from(size_percent) / 100.0;
            let mut best: Option<(f32, Landmark)> = None;
            for site in self.sites.iter().filter(|site| site.clearance >= needed) {
                for &rotation_degrees in &angles {
                    let centres =
                        footprint.disc_centres(site.position, size_percent, rotation_degrees);
                    let clearances = centres.map(|centre| self.clearance(centre));
                    let spare = clearances.into_iter().fold(f32::MAX, f32::min) - needed;
                    if spare >= 0.0 && best.is_none_or(|(most_spare, _)| spare > most_spare) {
                        let position = Point::from_units(site.position.as_dvec2().into());
                        best = Some((
                            spare,
                            Landmark { kind: rule.kind, position, size_percent, rotation_degrees },
                        ));
                    }
                }
            }
            best.map(|(_, landmark)| landmark)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign;

    #[test]
    fn each_level_gets_landmarks_of_its_own_off_its_tracks_and_the_same_each_time() {
        let (art, mut seen) = (ArtAssets::for_tests(), Vec::new());
        for level in campaign::level_ids().take(12).map(campaign::level_at) {
            let level = Level { landmarks: Vec::new(), ..Level::clone(level) };
            let placed = SceneryLayout::new(&art, &level).landmarks;
            assert!(!placed.is_empty() && !seen.contains(&placed), "{}", level.name);
            let free_space = FreeSpace::of_level(&level);
            assert!(
                placed
                    .iter()
                    .all(|landmark| free_space.clearance(to_vec2(landmark.position)) > 15.0)
            );
            assert_eq!(placed, SceneryLayout::new(&art, &level).landmarks);
            seen.push(placed);
        }
    }
}
