//! The schema of version 3 of the level file: its keys, their types, and its keywords.
//!
//! Version 3 adds a look of the level's own, and `simulation`. A file without that key is played by
//! simulation 2, so a rule that is added later applies only to the levels that ask for it.

#![expect(dead_code, reason = "a schema is deserialized only to see whether a file fits it")]

use serde::Deserialize;

use super::{
    v1::TrackFile,
    v2::{AttackV2, BossKindV2, LandmarkKindV2, PowerV2, ThemeV2},
};

type NumberLists = Vec<Vec<f64>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LevelFileV3 {
    version: i64,
    simulation: Option<i64>,
    name: String,
    author: Option<String>,
    theme: Option<ThemeV2>,
    scene: Option<String>,
    background: Option<String>,
    draw_track: Option<bool>,
    foreground: Option<String>,
    music: Option<String>,
    hints: Option<Vec<String>>,
    seed: Option<i64>,
    field: Option<Vec<i32>>,
    shooter: Option<Vec<f64>>,
    rail: Option<NumberLists>,
    pads: Option<NumberLists>,
    colours: Option<i64>,
    repeat: Option<i64>,
    tempo: Option<f64>,
    powers: Option<Vec<PowerV2>>,
    par: Option<i64>,
    stars: Option<Vec<u32>>,
    endless: Option<bool>,
    quota: Option<i64>,
    seconds: Option<i64>,
    gems: Option<NumberLists>,
    stone: Option<i64>,
    frost: Option<i64>,
    fuse: Option<i64>,
    tide: Option<TideFile>,
    mirrors: Option<Vec<NumberLists>>,
    boss: Option<BossFile>,
    landmarks: Option<Vec<LandmarkFile>>,
    track: Vec<TrackFile>,
}

/// The `[tide]` table.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TideFile {
    pools: NumberLists,
    seconds: Option<i64>,
}

/// The `[boss]` table.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BossFile {
    kind: BossKindV2,
    name: Option<String>,
    hearts: Option<i64>,
    route: NumberLists,
    twin: Option<NumberLists>,
    rest: Option<i64>,
    attacks: Option<Vec<Vec<AttackV2>>>,
}

/// An entry of the `landmarks` list.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LandmarkFile {
    kind: LandmarkKindV2,
    at: Vec<f64>,
    size: Option<i64>,
    turn: Option<i64>,
}
