//! Makes every picture of the game on the CPU, at the size that it is shown, from the SVG drawings
//! and the themes and scenes in `assets`. `docs/art.md` and `docs/scenes.md` describe those files.
//!
//! Lengths are field units with `y` pointing down, and a `scale` is pixels per unit.

mod art_assets;
pub(crate) mod atlas;
pub(super) mod ball_symbols;
pub(crate) mod balls;
mod board_tiles;
mod carving;
pub(crate) mod charms;
mod colour;
pub(crate) mod draft;
pub(crate) mod drawing;
mod float_grid;
pub(crate) mod font;
pub(crate) mod gem;
pub(crate) mod ground;
pub(crate) mod hud_pictures;
pub(crate) mod icons;
mod level_art;
pub(crate) mod lru_cache;
pub(crate) mod math;
mod noise;
pub(crate) mod outline_style;
pub(crate) mod picture;
pub(crate) mod pit_layout;
pub(crate) mod props;
pub(crate) mod rig;
mod scene_choice;
pub(crate) mod scene_style;
pub(super) mod scenery_bake;
mod shelf_packing;
mod solid;
mod solid_sprite;
mod solid_style;
mod style_values;
mod surface;
mod texture_limit;
pub(crate) mod theme_style;
mod visible_strips;

use bevy::prelude::*;

pub(crate) use self::{
    art_assets::ArtAssets, texture_limit::TextureLimit, theme_style::landmark_path,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((art_assets::plugin, texture_limit::plugin));
}
