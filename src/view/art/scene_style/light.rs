//! The hour and the weather of a scene.

use bevy::prelude::*;
use serde::Deserialize;

use crate::view::art::style_values::{Bounded, Distance, LightTint, Share, vector};

#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub(crate) struct LightStyle {
    /// The direct light on level ground.
    pub sun: LightTint,
    /// The light in the shadows.
    pub sky: LightTint,
    /// How high the sun stands, in degrees.
    pub elevation: Bounded<10, 80>,
    /// How far left of straight up the sun stands, in degrees. Sprites are lit from about 40.
    pub bearing: Bounded<-60, 60>,
    /// The middle of the lit area.
    #[serde(deserialize_with = "vector")]
    pub focus: Vec2,
    /// How far the lit area reaches to the sides, and up and down.
    pub reach: [Distance; 2],
    /// Multiplies all light outside the lit area.
    pub edge: LightTint,
    /// The shade that is cast by things out of view, and how much of the sun it takes.
    pub pattern: Option<(LightPattern, Share)>,
}

#[derive(Deserialize, PartialEq, Clone, Copy)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum LightPattern {
    /// Spots of sun through leaves.
    Canopy,
    /// The broad shadows of clouds or smoke.
    Clouds,
    /// Long shafts along the sun's rays.
    Shafts,
    /// The net of light under shallow water.
    Caustics,
}
