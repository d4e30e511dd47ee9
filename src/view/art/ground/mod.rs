//! Bakes the pictures that a game is played on. They follow from the level's data and its theme
//! alone, so a player's own level needs no art of its own.
//!
//! To bake is to render once on the CPU, pixel by pixel. `arcade` makes a level's ground (its still
//! background) and its covers (the roofs and bridges above the balls). `hall` makes the turn-based
//! game's ground. Both stack their parts with `layers`.

mod arcade;
mod bake_area;
mod bridge;
mod floor;
mod free_space;
mod hall;
mod hollow_log;
mod layers;
mod layout;
mod light;
mod ornaments;
mod thumbnail;
mod track_index;
mod track_painter;
mod tunnel;

pub(super) use self::{
    arcade::{arcade_covers, arcade_ground},
    hall::hall_ground,
    layout::SceneryLayout,
};
pub(crate) use self::{bake_area::BakeArea, layout::AnimalArea, thumbnail::level_thumbnail};
