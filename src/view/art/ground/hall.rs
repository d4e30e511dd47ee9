//! The ground of the turn-based game, called the hall: its theme's hall scene, and a rail for the
//! shooter. The scene's terrain follows the board, as a level's follows its track.

use bevy::prelude::*;
use zuma_core::level::Theme;

use super::{bake_area::BakeArea, layers::GroundLayers, track::Structures, track_index::Stretch};
use crate::{
    app::{BoardLayout, canvas::SCREEN_SIZE},
    view::art::{art_assets::ArtAssets, picture::Picture},
};

/// How far ornaments stay from the rail's centre line.
const RAIL_CLEARANCE: f32 = 40.0;

pub(crate) fn hall_ground(art: &ArtAssets, theme: Theme, area: BakeArea) -> Picture {
    let beyond = area.rect().inflate(SCREEN_SIZE.y);
    let line_at = |y: f32| Stretch {
        points: vec![vec2(beyond.min.x, y), vec2(beyond.max.x, y)],
        start: beyond.min.x,
    };
    let (band_top, band_bottom) = BoardLayout::BAND_Y;
    let clearance = |point: Vec2| {
        let outside_band = (band_top - point.y).max(point.y - band_bottom);
        outside_band.min((point.y - BoardLayout::RAIL_Y).abs() - RAIL_CLEARANCE)
    };
    let layers = GroundLayers {
        art,
        scene: &art.theme(theme).hall,
        area,
        field: Rect::from_corners(Vec2::ZERO, SCREEN_SIZE),
        has_subject: true,
        landmarks: Vec::new(),
        course: vec![line_at(band_top.midpoint(band_bottom))],
        structures: Structures {
            rail: Structures::index([line_at(BoardLayout::RAIL_Y)], area),
            ..default()
        },
        clearance: &clearance,
        has_scenery: true,
    };
    layers.render().0
}
