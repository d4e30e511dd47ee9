//! A level file's keys as plain data, which may break any limit. A missing key stays missing.

use serde::{Deserialize, Serialize};

/// A point of the field.
pub type Xy = [f64; 2];
/// From one point number to a later one, counted from 1.
pub type Span = [f64; 2];

/// The keys of the newest version, in the order that a new file has them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelData {
    pub version: usize,
    pub name: String,
    pub author: Option<String>,
    pub theme: Option<String>,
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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TrackData {
    pub balls: Option<f64>,
    pub rush: Option<f64>,
    pub opening: Option<String>,
    pub corners: Option<f64>,
    pub points: Vec<Xy>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tunnels: Vec<Span>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub bridges: Vec<Span>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TideData {
    pub seconds: Option<f64>,
    /// Each `[x, y, radius]`.
    pub pools: Vec<[f64; 3]>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BossData {
    pub kind: String,
    pub hearts: Option<f64>,
    pub rest: Option<f64>,
    pub route: Vec<Xy>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub twin: Vec<Xy>,
    pub attacks: Option<Vec<Vec<String>>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LandmarkData {
    pub kind: String,
    pub at: Xy,
    pub size: Option<f64>,
    pub turn: Option<f64>,
}

/// What the file calls a theme, a power-up, a boss, an attack or a landmark: its name in kebab case.
pub fn word(value: impl std::fmt::Debug) -> String {
    let mut word = String::new();
    for letter in format!("{value:?}").chars() {
        word.extend((letter.is_uppercase() && !word.is_empty()).then_some('-'));
        word.extend(letter.to_lowercase());
    }
    word
}

impl LevelData {
    /// The same for two levels that differ only in their words and their looks.
    pub fn fingerprint(&self) -> u64 {
        let plain = Self {
            name: String::new(),
            author: None,
            theme: None,
            hints: Vec::new(),
            landmarks: Vec::new(),
            ..self.clone()
        };
        // TOML leaves missing keys out, so a key of a later release changes no fingerprint.
        crate::formats::fingerprint(toml::to_string(&plain).unwrap_or_default().as_bytes())
    }
}
