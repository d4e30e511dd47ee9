//! The wire types of a version 1 replay's header. They are released, so they never change.
//!
//! The fields are the keys of the JSON, in its order. A level is stored baked: points are in
//! sixteenths of a field unit, positions along a track in 4096ths of a cell, and the tempo in
//! hundredths of a cell a second.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::contest_text;
use crate::{
    formats::level::v1::{PowerV1, ThemeV1},
    game::Contest,
    rules::Readings,
};

pub(super) type StoredPoint = [i32; 2];

#[derive(Serialize, Deserialize)]
pub(super) struct StoredHeader<Game> {
    pub title: String,
    /// The key of the mode that the game counts towards.
    pub campaign: Option<String>,
    pub game: Game,
}

#[derive(Serialize, Deserialize)]
pub(super) enum StoredGameV1 {
    #[serde(rename = "turns")]
    Turns {
        #[serde(with = "contest_text")]
        contest: Arc<Contest>,
        /// `Readings` belongs to the released library, so its shape cannot change either.
        readings: Readings,
    },
    #[serde(rename = "arcade")]
    Arcade { level: Box<StoredLevel<ThemeV1, PowerV1>>, seed: u32, tuning: StoredTuning },
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredLevel<ThemeKeyword, PowerKeyword> {
    pub name: String,
    pub theme: ThemeKeyword,
    pub hints: Vec<String>,
    pub seed: u32,
    pub shooter: StoredPoint,
    pub colours: u8,
    pub repeat: u8,
    pub tempo: u16,
    pub powers: Vec<PowerKeyword>,
    pub par: u16,
    pub stars: [u32; 2],
    pub endless: bool,
    pub tracks: Vec<StoredTrack>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredTrack {
    pub path: StoredPath,
    pub balls: u32,
    /// A letter for each ball.
    pub opening: String,
    pub rush: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredPath {
    pub points: Vec<StoredPoint>,
    /// Each is `[from, to]`, as positions along the track.
    pub tunnels: Vec<[i32; 2]>,
    pub bridges: Vec<[i32; 2]>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredTuning {
    pub shot_speed: u8,
    pub hit_reach: u8,
    pub reload: u8,
    pub opening: u8,
    pub rush_speed: u8,
    pub catch_up: u8,
    pub danger_cells: u8,
    pub danger_tempo: u8,
    pub link_pause: u8,
    pub fatal_wait: u8,
    pub power_every: u16,
    pub power_lasts: u16,
    pub slow_lasts: u16,
    pub reverse_lasts: u16,
    pub reverse_speed: u8,
    pub bomb_reach: u8,
    pub ball_points: u8,
    pub link_points: u8,
    pub streak_points: u8,
    pub best_gap_points: u16,
    pub spare_cell_points: u8,
    pub spare_second_points: u8,
}
