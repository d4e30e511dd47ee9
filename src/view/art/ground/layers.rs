//! [`GroundLayers`] stacks the layers of a ground picture. From the bottom they are the floor, the
//! wall, ornaments and landmarks, the game's own structures, and the track.
//!
//! A ground picture is a game's still background. Landmarks are its large drawings, and ornaments
//! the small scattered ones. The structures are such things as the shooter's platform or rail.

use bevy::prelude::*;
use zuma_core::{level::Landmark, track::TrackPath};

use super::{
    bake_area::BakeArea,
    floor::floor_at,
    light::half_light_at,
    ornaments::{self, Ornament, OrnamentLayer},
    track_index::TrackSegmentIndex,
    track_painter::TrackPainter,
};
use crate::view::art::{
    art_assets::ArtAssets, math::smoothstep, picture::Picture, surface::Surface,
    theme_style::ThemeStyle,
};

/// The centre line of the HUD's panels and half their height, in screen units. Ornaments avoid them.
const HUD_Y: f32 = 40.0;
const HUD_HALF_HEIGHT: f32 = 26.0;
/// Where the vignette starts and is complete, as shares of the way from the centre to a side.
const VIGNETTE_START: f32 = 0.45;
const VIGNETTE_END: f32 = 1.5;
/// The floor is darkened by both of these, and ornaments only by the second.
const FLOOR_VIGNETTE: f32 = 0.45;
const ORNAMENT_VIGNETTE: f32 = 0.35;

/// The first of the noise seeds of a level's ground.
pub(super) fn noise_seed(level_seed: u32) -> u32 {
    const DISTINCT_GROUNDS: u32 = 1009;
    // Each layer adds a small number to the seed, so two grounds' seeds must be far apart.
    const SEEDS_PER_GROUND: u32 = 200;
    level_seed % DISTINCT_GROUNDS * SEEDS_PER_GROUND
}

pub(super) struct GroundLayers<'a> {
    pub art: &'a ArtAssets,
    pub style: &'a ThemeStyle,
    pub area: BakeArea,
    pub noise_seed: u32,
    /// The rectangle that a wall stands around.
    pub wall: Option<Rect>,
    pub landmarks: &'a [Landmark],
    pub track: Option<&'a TrackSegmentIndex>,
}

impl GroundLayers<'_> {
    /// `clearance` gives a point's distance from whatever ornaments must not cover.
    /// `add_structures` builds on the surface at a point, above the ornaments.
    pub fn render(
        &self,
        clearance: impl Fn(Vec2) -> f32,
        add_structures: impl Fn(&TrackPainter, &mut Surface, Vec2) + Sync,
    ) -> Picture {
        let Self { style, area, noise_seed, .. } = *self;
        let painter = TrackPainter { style: &style.track, scale: area.scale };
        let ornaments = self.ornament_layer(clearance);
        // Within this distance of its centre line a track hides the floor, which is costly to compute.
        let hidden_distance = TrackPath::HALF_WIDTH.as_units() - 0.5 / area.scale;
        area.render(|point| {
            // The floor is lit twice and so gets the theme's whole light. What stands on it gets half.
            let half_light = half_light_at(&style.light, point, noise_seed);
            let from_centre = ((point - area.view.centre) / area.size * 2.0).length();
            let vignette = smoothstep(VIGNETTE_START, VIGNETTE_END, from_centre);
            let floor_and_wall = || {
                let mut surface = floor_at(&style.floor, point, noise_seed);
                surface.colour *= half_light;
                surface.darken(FLOOR_VIGNETTE * vignette);
                if let Some(field) = self.wall {
                    painter.wall(&mut surface, point, field);
                }
                surface
            };
            let near_track = self.track.and_then(|track| track.nearest(point));
            let mut surface = Surface::default();
            if near_track.is_none_or(|near| near.distance > hidden_distance) {
                surface = ornaments.over(point, floor_and_wall);
                surface.darken(ORNAMENT_VIGNETTE * vignette);
                add_structures(&painter, &mut surface, point);
            }
            if let Some(near) = near_track {
                painter.track(&mut surface, point, near);
            }
            surface.colour *= half_light;
            surface
        })
    }

    fn ornament_layer(&self, clearance: impl Fn(Vec2) -> f32) -> OrnamentLayer {
        let Self { art, style, area, noise_seed, .. } = *self;
        let to_hud = |point| {
            ((area.view.to_screen(point).y - HUD_Y).abs() - HUD_HALF_HEIGHT) / area.view.zoom
        };
        let drawings = Vec::from_iter(style.ornaments.iter().map(|path| art.drawing(path)));
        let clearance = |point| clearance(point).min(to_hud(point));
        let mut ornaments = ornaments::scatter(&drawings, area, noise_seed, clearance);
        ornaments.extend(self.landmarks.iter().map(|landmark| Ornament::landmark(art, landmark)));
        OrnamentLayer::carve(&ornaments, area)
    }
}
