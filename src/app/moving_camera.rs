//! [`MovingCamera`], which pans and zooms over an arcade game in a square or upright video.
//!
//! Lengths are in the units of the game's screen, its fixed layout of 1600 by 900.

use bevy::prelude::*;

/// Moves a game's field under its HUD, which stays where it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MovingCamera {
    /// What fills the viewport now. It may reach beyond the screen.
    pub frame: Rect,
    /// The part of `frame` that neither the HUD nor a caption covers.
    pub uncovered: Rect,
    /// The size of an area round the screen's centre that holds every frame of the video.
    pub reach: Vec2,
    /// The magnification, against a close-up that stands still, at which pictures are rendered.
    pub sharp_zoom: f32,
    /// The height of the caption, in the HUD's units.
    pub footer: f32,
}
