//! [`AsyncPicture`] names each kind of picture in the menus that takes longer than a frame to
//! render. The name is plain data, so it also serves as the key of a cache.

use std::sync::Arc;

use bevy::prelude::*;
use zuma_core::{
    game::{Setup, Steps},
    level::Level,
    sim::Simulation,
};

use super::art::{
    ArtAssets, TextureLimit,
    ground::{BakeArea, level_thumbnail, scene_picture},
    picture::Picture,
    scenery_bake::found_pictures,
};
use crate::app::{
    FieldView,
    canvas::{Canvas, SCREEN_SIZE},
};

/// A thumbnail shows its level at this time, when the chain has rolled onto the track.
const THUMBNAIL_AT: Steps = Steps::seconds(7);
/// A thumbnail narrower than this many pixels is supersampled.
const SMALL_THUMBNAIL: f32 = 250.0;

/// Widths are in screen units, and a scene is named by its file in `assets/scenes`.
#[derive(Clone, PartialEq)]
pub(crate) enum AsyncPicture {
    /// A whole level, with its chain on the track.
    Thumbnail { level: Arc<Level>, width: f32 },
    /// The part of a scene that the 16:9 screen shows.
    SceneThumbnail { scene: String, width: f32 },
    /// A scene around the screen, out to the window's edges.
    Backdrop { scene: String },
    /// The drawing with an asset path, raised into lit solids, at `zoom` times its own size.
    Carving { path: String, zoom: f32 },
}

impl AsyncPicture {
    /// Whether a level's own background and foreground were found, which its equality leaves out.
    pub fn found_files(&self) -> [bool; 2] {
        match self {
            Self::Thumbnail { level, .. } => found_pictures(level),
            Self::SceneThumbnail { .. } | Self::Backdrop { .. } | Self::Carving { .. } => {
                [false; 2]
            }
        }
    }

    pub fn render(&self, art: &ArtAssets, canvas: Canvas, limit: TextureLimit) -> Picture {
        limit.render_to_fit(canvas.scale(), |scale| match self {
            Self::Thumbnail { level, width } => {
                let mut simulation = Simulation::new(&Setup::arcade(level.clone()));
                (0..THUMBNAIL_AT.0).for_each(|_| simulation.step(&[]));
                level_thumbnail(art, level, &simulation, thumbnail_scale(width * scale))
            }
            Self::SceneThumbnail { scene, width } => {
                render_scene(art, scene, SCREEN_SIZE, thumbnail_scale(width * scale))
            }
            Self::Carving { path, zoom } => art.carved_picture(path, zoom * scale),
            Self::Backdrop { scene } => render_scene(art, scene, canvas.size_in_units(), scale),
        })
    }
}

/// Pixels to a screen unit, for a thumbnail that is `pixels` wide. A small one is drawn at twice its
/// size, and the sampler averages it down.
fn thumbnail_scale(pixels: f32) -> f32 {
    (if pixels < SMALL_THUMBNAIL { 2.0 * pixels } else { pixels }) / SCREEN_SIZE.x
}

/// Renders `size` screen units of a scene, around the screen's centre.
fn render_scene(art: &ArtAssets, scene: &str, size: Vec2, scale: f32) -> Picture {
    scene_picture(art, scene, BakeArea { view: FieldView::WHOLE, size, scale })
}
