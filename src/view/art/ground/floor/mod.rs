//! The patterns that a theme can cover its floor with, one in each file.
//!
//! A pattern is written like a fragment shader: it gives the [`Surface`] at one point. The theme
//! supplies its colours and its main sizes. Lengths and heights are in field units.

mod basalt;
mod courtyard;
mod flagstones;
mod ice;
mod sample;
mod seabed;
mod slates;

use bevy::prelude::*;

use self::sample::FloorSample;
use crate::view::art::{surface::Surface, theme_style::FloorStyle};

pub(super) fn floor_at(style: &FloorStyle, point: Vec2, seed: u32) -> Surface {
    let sample = FloorSample::new(point, seed);
    match style {
        FloorStyle::Flagstones(style) => flagstones::surface(style, sample),
        FloorStyle::Courtyard(style) => courtyard::surface(style, sample),
        FloorStyle::Ice(style) => ice::surface(style, sample),
        FloorStyle::Basalt(style) => basalt::surface(style, sample),
        FloorStyle::Seabed(style) => seabed::surface(style, sample),
        FloorStyle::Slates(style) => slates::surface(style, sample),
    }
}
