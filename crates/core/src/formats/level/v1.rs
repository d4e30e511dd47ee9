//! The schema of version 1 of the level file: its keys, their types, and its keywords. It is
//! released, so it never changes.

#![expect(dead_code, reason = "a schema is deserialized only to see whether a file fits it")]

use serde::Deserialize;

use super::frozen_keywords::frozen_keywords;
use crate::level::{Power, Theme};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LevelFileV1 {
    version: i64,
    name: String,
    theme: Option<ThemeV1>,
    hints: Option<Vec<String>>,
    seed: Option<i64>,
    shooter: Vec<f64>,
    colours: Option<i64>,
    repeat: Option<i64>,
    tempo: Option<f64>,
    powers: Option<Vec<PowerV1>>,
    par: Option<i64>,
    stars: Option<Vec<u32>>,
    endless: Option<bool>,
    track: Vec<TrackFile>,
}

/// A `[[track]]` table.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TrackFile {
    points: Vec<Vec<f64>>,
    corners: Option<f64>,
    tunnels: Option<Vec<Vec<f64>>>,
    bridges: Option<Vec<Vec<f64>>>,
    balls: Option<i64>,
    opening: Option<String>,
    rush: Option<i64>,
}

frozen_keywords! {
    ThemeV1 for Theme {
        Jungle = "jungle",
        Desert = "desert",
        Frost = "frost",
        Ember = "ember",
    }
}

frozen_keywords! {
    PowerV1 for Power {
        Bomb = "bomb",
        Slow = "slow",
        Reverse = "reverse",
        Wipe = "wipe",
    }
}
