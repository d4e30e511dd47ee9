//! [`LevelData`]: a level file's keys as plain data, for the editor and `zuma tune` to change.
//!
//! The data may break any limit, and a key that the file leaves out stays `None` or empty.

use serde::{Deserialize, Serialize};

use crate::track::Xy;

/// A tunnel or a bridge, as `[from, to]` in point numbers: 1 is the track's first control point, and
/// 2.5 is halfway between its second and third.
pub type PointRange = [f64; 2];

/// The keys of the newest version. The fields' names are the keys, and their order is the order in
/// which the editor adds keys to a file. `docs/levels.md` explains each key.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelData {
    pub version: usize,
    pub simulation: Option<usize>,
    pub name: String,
    pub author: Option<String>,
    pub theme: Option<String>,
    pub scene: Option<String>,
    pub background: Option<String>,
    pub draw_track: Option<bool>,
    pub foreground: Option<String>,
    pub music: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hints: Vec<String>,
    pub seed: Option<f64>,
    pub field: Option<[f64; 2]>,
    pub shooter: Option<Xy>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rail: Vec<Xy>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pads: Vec<Xy>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gems: Vec<Xy>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mirrors: Vec<Vec<Xy>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub landmarks: Vec<LandmarkData>,
    pub colours: Option<f64>,
    pub repeat: Option<f64>,
    pub tempo: Option<f64>,
    pub powers: Option<Vec<String>>,
    pub stone: Option<f64>,
    pub frost: Option<f64>,
    pub fuse: Option<f64>,
    pub endless: Option<bool>,
    pub quota: Option<f64>,
    pub seconds: Option<f64>,
    pub par: Option<f64>,
    pub stars: Option<[f64; 2]>,
    pub tide: Option<TideData>,
    pub boss: Option<BossData>,
    #[serde(rename = "track")]
    pub tracks: Vec<TrackData>,
}

/// A `[[track]]` table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TrackData {
    pub balls: Option<f64>,
    pub rush: Option<f64>,
    pub opening: Option<String>,
    pub corners: Option<f64>,
    pub points: Vec<Xy>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tunnels: Vec<PointRange>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub bridges: Vec<PointRange>,
}

/// The `[tide]` table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TideData {
    pub seconds: Option<f64>,
    /// Each pool is `[x, y, radius]`.
    pub pools: Vec<[f64; 3]>,
}

/// The `[boss]` table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BossData {
    pub kind: String,
    pub name: Option<String>,
    pub hearts: Option<f64>,
    pub rest: Option<f64>,
    pub route: Vec<Xy>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub twin: Vec<Xy>,
    pub attacks: Option<Vec<Vec<String>>>,
}

/// An entry of the `landmarks` list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LandmarkData {
    pub kind: String,
    pub at: Xy,
    pub size: Option<f64>,
    pub turn: Option<f64>,
}
