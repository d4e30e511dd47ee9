//! A scene without a game, as the backdrop of a menu or a map.

use bevy::prelude::*;
use zuma_core::track::TrackPath;

use super::{
    bake_area::BakeArea, free_space::FreeSpace, layers::GroundLayers, track::Structures,
    track_index::Stretch,
};
use crate::view::art::{art_assets::ArtAssets, picture::Picture};

const POINTS_PER_CURVE: usize = 24;

/// The units of `area` are those of the page of the scene's drawing.
pub(crate) fn scene_picture(art: &ArtAssets, scene: &str, area: BakeArea) -> Picture {
    let drawing = art.drawing(&art.scene(scene).drawing);
    let page = Rect::from_corners(Vec2::ZERO, drawing.size());
    let mut points = Vec::from_iter(
        drawing
            .road()
            .iter()
            .flat_map(|curve| Vec::from_iter(curve.iter_positions(POINTS_PER_CURVE))),
    );
    // A road that comes from beyond the page's left edge goes on to the edge of a wider window.
    if let Some(&start) =
        points.first().filter(|start| (area.rect().min.x..=0.0).contains(&start.x))
    {
        points.insert(0, start.with_x(area.rect().min.x - TrackPath::HALF_WIDTH.as_units()));
    }
    let road = || (!points.is_empty()).then(|| Stretch { points: points.clone(), start: 0.0 });
    let mut free_space = FreeSpace::default();
    points.iter().for_each(|&point| free_space.take(point, TrackPath::HALF_WIDTH.as_units()));
    let layers = GroundLayers {
        art,
        scene,
        area,
        field: page,
        has_subject: true,
        landmarks: Vec::new(),
        course: Vec::from_iter(road()),
        structures: Structures { tracks: Structures::index(road(), area), ..default() },
        clearance: &|point| free_space.clearance(point),
        has_scenery: true,
    };
    layers.render().0
}
