//! Where a level's pits lie, and which pieces of a pit's rim make way for the tracks.
//!
//! A pit is the hole at a track's end. Its drawing is a ring of [`SECTORS`] equal sectors, each with
//! a part `jaw` and a part `rim`. Lengths are field units.

use std::f32::consts::TAU;

use bevy::prelude::*;
use zuma_core::{
    level::{Level, Theme},
    track::TrackPos,
};

use super::{
    art_assets::ArtAssets,
    picture::Picture,
    rig::{Rig, RigPart},
};
use crate::app::canvas::to_vec2;

/// The outer edge of the rim of a pit that has one track.
const RIM_RADIUS: f32 = 70.0;
/// Tracks whose ends are nearer than this share a pit, because two rims would touch.
const SHARING_DISTANCE: f32 = 165.0;
/// A shared pit is twice as wide when a track ends this far from its centre.
const SPREAD_AT_DOUBLE_SIZE: f32 = 105.0;
/// A track crosses the rim about this many balls' lengths before its end.
const CELLS_FROM_RIM_TO_END: f32 = 1.1;

/// A drawing has a border between two sectors straight to the right of its centre.
const SECTORS: f32 = 10.0;
const SECTOR_ANGLE: f32 = TAU / SECTORS;
/// A part nearer to a track than this angle is left out, which opens two sectors at most.
const OPENING_HALF_ANGLE: f32 = 0.95 * SECTOR_ANGLE;

/// One pit, with the tracks that end in it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PitPlace {
    pub centre: Vec2,
    /// 1 for a pit with one track. A shared one grows until every track ends above its hole.
    pub scale: f32,
    /// Indices into the level's tracks.
    pub tracks: Vec<usize>,
    /// The direction from the centre to where each of the tracks crosses the rim.
    pub entrances: Vec<Vec2>,
}

/// A level's pits, in the order of their first tracks.
pub(crate) fn level_pits(level: &Level) -> Vec<PitPlace> {
    let ends = level.paths().map(|path| TrackEnd {
        point: to_vec2(path.point(path.end())),
        at_rim: to_vec2(path.point(path.end() - TrackPos::from_cells(CELLS_FROM_RIM_TO_END))),
    });
    pits_at(&Vec::from_iter(ends))
}

struct TrackEnd {
    point: Vec2,
    at_rim: Vec2,
}

fn pits_at(ends: &[TrackEnd]) -> Vec<PitPlace> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for (track, end) in ends.iter().enumerate() {
        let is_near = |&other: &usize| ends[other].point.distance(end.point) < SHARING_DISTANCE;
        match groups.iter_mut().find(|group| group.iter().all(is_near)) {
            Some(group) => group.push(track),
            None => groups.push(vec![track]),
        }
    }
    let place = |tracks: Vec<usize>| {
        let ends = || tracks.iter().map(|&track| &ends[track]);
        let centre = ends().map(|end| end.point).sum::<Vec2>() / tracks.len() as f32;
        let spread = ends().map(|end| end.point.distance(centre)).fold(0.0, f32::max);
        let entrances = ends().map(|end| (end.at_rim - centre).normalize_or(Vec2::X)).collect();
        PitPlace { centre, scale: 1.0 + spread / SPREAD_AT_DOUBLE_SIZE, tracks, entrances }
    };
    groups.into_iter().map(place).collect()
}

impl PitPlace {
    /// The outer edge of the rim.
    pub fn radius(&self) -> f32 {
        RIM_RADIUS * self.scale
    }

    /// The drawing's rotation, which puts the first track on a border between sectors. It is at
    /// most half a sector, so the light that is baked into the parts still matches the ground's.
    pub fn angle(&self) -> f32 {
        let entrance = self.entrances.first().map_or(0.0, |entrance| entrance.to_angle());
        entrance - (entrance / SECTOR_ANGLE).round() * SECTOR_ANGLE
    }

    /// False for a jaw or a piece of the rim that would lie on a track.
    pub fn shows(&self, part: &RigPart) -> bool {
        let direction = Vec2::from_angle(self.angle()).rotate(part.joint);
        let is_in_the_way =
            |entrance: &Vec2| entrance.angle_to(direction).abs() < OPENING_HALF_ANGLE;
        part.joint == Vec2::ZERO || !self.entrances.iter().any(is_in_the_way)
    }

    /// Paints the pit at rest around the pixel position `centre`, at `scale` pixels per unit.
    pub fn overlay_on(
        &self,
        picture: &mut Picture,
        art: &ArtAssets,
        theme: Theme,
        centre: Vec2,
        scale: f32,
    ) {
        let scale = scale * self.scale;
        for part in art.rig_parts(Rig::Pit(theme)).iter() {
            if self.shows(part) && part.name != "glare" {
                let position = centre + (part.joint + part.bounds.center()) * scale;
                picture.overlay(&part.render(scale), position.round().as_ivec2());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use zuma_core::game::LevelId;

    use super::*;

    fn end(x: f32, comes_from: Vec2) -> TrackEnd {
        TrackEnd { point: vec2(x, 0.0), at_rim: vec2(x, 0.0) + comes_from * 57.0 }
    }

    #[test]
    fn tracks_that_end_together_share_one_larger_pit() {
        let pits = pits_at(&[end(0.0, Vec2::NEG_X), end(400.0, Vec2::Y), end(88.0, Vec2::X)]);
        let summary = Vec::from_iter(pits.iter().map(|pit| (pit.centre.x, pit.tracks.clone())));
        assert_eq!(summary, [(44.0, vec![0, 2]), (400.0, vec![1])]);
        assert!(pits[0].radius() > pits[1].radius());
    }

    #[test]
    fn the_phoenix_has_one_pit_for_its_two_tracks() {
        let pits = level_pits(crate::campaign::level_at(LevelId { world: 3, index: 8 }));
        assert_eq!(Vec::from_iter(pits.into_iter().map(|pit| pit.tracks)), [[0, 1]]);
    }

    #[test]
    fn a_track_from_any_side_opens_two_sectors_of_every_themes_pit() {
        let art = ArtAssets::for_tests();
        for theme in Theme::ALL {
            let parts = art.rig_parts(Rig::Pit(theme));
            for degrees in (0..360_u16).step_by(7) {
                let pit =
                    &pits_at(&[end(0.0, Vec2::from_angle(f32::from(degrees).to_radians()))])[0];
                let hidden = parts.iter().filter(|part| !pit.shows(part));
                let names = Vec::from_iter(hidden.map(|part| part.name.as_str()));
                assert_eq!(names, ["jaw", "jaw", "rim", "rim"], "{theme:?} from {degrees}°");
            }
        }
    }
}
