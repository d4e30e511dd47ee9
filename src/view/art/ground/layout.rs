//! Where a level's landmarks and animals are. It follows from the level alone, not from the window.

use std::f32::consts::TAU;

use bevy::prelude::*;
use zuma_core::{
    level::{Landmark, LandmarkKind, Level},
    rng::Rng,
    track::Point,
};

use super::{landmarks, room::Room, works::beyond};
use crate::{
    app::canvas::{self, size_of_field},
    view::art::carving::Carving,
};

/// Places this far apart are tried.
const STEP: f32 = 16.0;
/// The sizes that are tried, in percent, before a kind is given up.
const SIZES: [u16; 7] = [145, 125, 110, 95, 80, 68, 56];
/// Fewer than half of a world's, so that its levels differ.
const MOST_PLACED: usize = 3;

/// How far a landmark's core may reach past the field's edge.
const OVERHANG: f32 = 16.0;
const BELOW_THE_HUD: f32 = 14.0;
const MOST_ANIMALS: usize = 4;

/// Free ground that an animal keeps to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct AnimalArea {
    pub at: Vec2,
    pub radius: f32,
}

pub(crate) struct Layout {
    pub(super) landmarks: Vec<Landmark>,
    pub haunts: Vec<AnimalArea>,
    /// What is left for ornaments.
    pub(super) room: Room,
}

/// A landmark as a row of discs along its length.
struct Footprint {
    half_length: f32,
    radius: f32,
}

impl Footprint {
    fn of(kind: LandmarkKind) -> Self {
        let half = Carving::of(landmarks::drawing(kind)).extent() / 2.0;
        Self { half_length: (half.x - half.y).max(0.0), radius: half.y }
    }

    fn discs(&self, at: Vec2, size: u16, turn: i16) -> impl Iterator<Item = (Vec2, f32)> {
        let size = f32::from(size) / 100.0;
        let reach = Vec2::from_angle(f32::from(turn) * TAU / 360.0) * self.half_length * size;
        [0.0, 1.0, -1.0, 0.5, -0.5]
            .map(|along| (at + reach * along, self.radius * size))
            .into_iter()
    }
}

/// The room at each of the places that are tried.
struct Survey {
    columns: i32,
    places: Vec<(Vec2, f32)>,
}

impl Survey {
    fn of(room: &Room, field: Rect) -> Self {
        let count = (field.max / STEP).as_ivec2() + 1;
        let place = |index: i32| {
            let at = ivec2(index % count.x, index / count.x).as_vec2() * STEP;
            (at, room.at(at).min(OVERHANG - beyond(field, at)).min(at.y - BELOW_THE_HUD))
        };
        Self { columns: count.x, places: (0..count.element_product()).map(place).collect() }
    }

    fn room(&self, at: Vec2) -> f32 {
        let place = (at / STEP).round().as_ivec2();
        let index = (0..self.columns).contains(&place.x).then(|| place.y * self.columns + place.x);
        index.and_then(|index| self.places.get(usize::try_from(index).ok()?)).map_or(0.0, |it| it.1)
    }

    fn take(&mut self, middle: Vec2, radius: f32) {
        for (at, room) in &mut self.places {
            *room = room.min(at.distance(middle) - radius);
        }
    }

    /// As large as it fits anywhere, and there where it has most room.
    fn site(&self, kind: LandmarkKind, footprint: &Footprint, rng: &mut Rng) -> Option<Landmark> {
        let turns = landmarks::turns(kind);
        // Of turns that fit equally well, the first is taken.
        let first = rng.below(turns.len() as u32) as usize;
        let turns = turns.iter().copied().cycle().skip(first).take(turns.len());
        SIZES.into_iter().find_map(|size| {
            let needed = footprint.radius * landmarks::core(kind) * f32::from(size) / 100.0;
            let roomy = self.places.iter().filter(|&&(_, room)| room >= needed);
            let sites = roomy.flat_map(|&(at, _)| turns.clone().map(move |turn| (at, turn)));
            let spare = |(at, turn)| {
                let rooms = footprint.discs(at, size, turn).map(|(at, _)| self.room(at));
                (rooms.fold(f32::MAX, f32::min) - needed, at, turn)
            };
            let (spare, at, turn) =
                sites.map(spare).reduce(|a, b| if b.0 > a.0 { b } else { a })?;
            let at = Point::from_units(at.as_dvec2().into());
            (spare >= 0.0).then_some(Landmark { kind, at, size, turn })
        })
    }
}

impl Layout {
    pub fn of(level: &Level) -> Self {
        let mut room = Room::of(level);
        let field = Rect::from_corners(Vec2::ZERO, size_of_field(level.field));
        let mut survey = Survey::of(&room, field);
        let mut landmarks = Vec::new();
        let mut stand = |survey: &mut Survey, landmark: Landmark, footprint: Footprint| {
            for (at, radius) in
                footprint.discs(landmark.at.as_units().into(), landmark.size, landmark.turn)
            {
                survey.take(at, radius * 1.3);
                room.take(at, radius * 0.85);
            }
            landmarks.push(landmark);
        };
        level
            .landmarks
            .iter()
            .for_each(|&given| stand(&mut survey, given, Footprint::of(given.kind)));
        // So that they stay while a level is renamed, or its gems are moved.
        let gate = level.paths().next().map_or(Point::default(), |path| path.points[0]);
        let mut rng = Rng::new(canvas::field(gate).element_sum().abs() as u64, level.seed.into());
        let mut kinds = landmarks::at_home_in(level.theme).to_vec();
        let mut wanted = if level.landmarks.is_empty() { MOST_PLACED } else { 0 };
        while wanted > 0 && !kinds.is_empty() {
            let kind = kinds.swap_remove(rng.below(kinds.len() as u32) as usize);
            let footprint = Footprint::of(kind);
            if let Some(landmark) = survey.site(kind, &footprint, &mut rng) {
                stand(&mut survey, landmark, footprint);
                wanted -= 1;
            }
        }
        let haunt = |_| {
            let &(at, free) = survey.places.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
            let radius = room.at(at).min(110.0);
            survey.take(at, 320.0);
            (free > 26.0).then(|| {
                room.take(at, radius * 0.6);
                AnimalArea { at, radius }
            })
        };
        Self { haunts: (0..MOST_ANIMALS).map_while(haunt).collect(), landmarks, room }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign;

    #[test]
    fn each_level_gets_landmarks_of_its_own_off_its_tracks_and_the_same_each_time() {
        let mut seen = Vec::new();
        for level in (0..12).map(campaign::level) {
            let level = Level { landmarks: Vec::new(), ..Level::clone(level) };
            let (placed, room) = (Layout::of(&level).landmarks, Room::of(&level));
            assert!(!placed.is_empty() && !seen.contains(&placed), "{}", level.name);
            assert!(placed.iter().all(|landmark| room.at(landmark.at.as_units().into()) > 15.0));
            assert_eq!(placed, Layout::of(&level).landmarks);
            seen.push(placed);
        }
    }
}
