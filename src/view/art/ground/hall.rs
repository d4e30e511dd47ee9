//! The ground of the turn-based game, called the hall: a shaded band for the board, a rail for the
//! shooter, and three landmarks.
//!
//! The ground is the game's still background picture. Landmarks are its large drawings, and
//! ornaments the small plants and stones that are scattered over the rest.

use bevy::prelude::*;
use zuma_core::{
    level::{Landmark, Theme},
    track::Point,
};

use super::{
    bake_area::BakeArea,
    layers::{GroundLayers, noise_seed},
};
use crate::{
    app::{BoardLayout, canvas::to_vec2},
    view::art::{art_assets::ArtAssets, math::smoothstep, picture::Picture},
};

const SEED: u32 = 382;
/// The positions and the angles in degrees of the landmarks. No board or text reaches them.
const TOP_LEFT: ([f64; 2], i16) = ([110.0, 165.0], -8);
const TOP_RIGHT: ([f64; 2], i16) = ([1490.0, 165.0], 10);
const BOTTOM: ([f64; 2], i16) = ([1010.0, 815.0], -6);
const LANDMARK_SIZE_PERCENT: u16 = 80;
// How far ornaments stay from the centres of these.
const LANDMARK_CLEARANCE: f32 = 100.0;
const RAIL_CLEARANCE: f32 = 40.0;
const BAND_DARKNESS: f32 = 0.7;
/// The band's shade fades over this distance on each side of its edge.
const BAND_FADE: f32 = 50.0;

pub(in crate::view::art) fn hall_ground(art: &ArtAssets, theme: Theme, area: BakeArea) -> Picture {
    let style = art.theme(theme);
    let places = [
        (style.hall.top_left, TOP_LEFT),
        (style.hall.top_right, TOP_RIGHT),
        (style.hall.bottom, BOTTOM),
    ];
    let landmarks = places.map(|(kind, (position, rotation_degrees))| Landmark {
        kind,
        position: Point::from_units(position),
        size_percent: LANDMARK_SIZE_PERCENT,
        rotation_degrees,
    });
    let (band_top, band_bottom) = BoardLayout::BAND_Y;
    let outside_band = |point: Vec2| (band_top - point.y).max(point.y - band_bottom);
    let clearance = |point: Vec2| {
        let to_rail = (point.y - BoardLayout::RAIL_Y).abs() - RAIL_CLEARANCE;
        let to_landmark =
            |landmark: &Landmark| point.distance(to_vec2(landmark.position)) - LANDMARK_CLEARANCE;
        landmarks.iter().map(to_landmark).fold(outside_band(point).min(to_rail), f32::min)
    };
    let layers = GroundLayers {
        art,
        style,
        area,
        noise_seed: noise_seed(SEED),
        wall: None,
        landmarks: &landmarks,
        track: None,
    };
    layers.render(clearance, |painter, surface, point| {
        surface.darken(BAND_DARKNESS * smoothstep(BAND_FADE, -BAND_FADE, outside_band(point)));
        painter.rail(surface, point, point.x, point.y - BoardLayout::RAIL_Y);
    })
}
