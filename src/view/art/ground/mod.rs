//! Bakes the pictures that a game is played on, from a level's data and a scene.
//!
//! To bake is to render once on the CPU, pixel by pixel. `layers` builds a [`HeightMap`] from the
//! bottom up: the terrain, the scene's drawing, its liquid, the track, and plants and stones. Then
//! `lighting` lights the whole map with cast shadows. `arcade` does so for a level, `hall` for the
//! turn-based game, and `backdrop` for a menu.
//!
//! [`HeightMap`]: height_map::HeightMap

mod animal_areas;
mod arcade;
mod backdrop;
mod bake_area;
mod coarse_grid;
mod free_space;
mod hall;
mod height_map;
mod layers;
mod light_map;
mod lighting;
mod liquid;
mod ornaments;
mod placed_drawing;
mod solids;
mod terrain;
#[cfg(test)]
mod tests;
mod texture;
mod thumbnail;
mod track;
mod track_index;
mod visible_solid;

pub(crate) use self::{
    animal_areas::AnimalArea, arcade::arcade_ground, backdrop::scene_picture, bake_area::BakeArea,
    hall::hall_ground, thumbnail::level_thumbnail,
};
