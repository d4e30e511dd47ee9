//! [`ThemeStyle`], the look and the music of a world, as a file in `assets/themes` gives them.
//!
//! A level stores only its [`Theme`], which is the name of that file. `docs/art.md` lists the keys.

use std::sync::Arc;

use bevy::{asset::LoadContext, prelude::*};
use serde::Deserialize;
use zuma_core::level::{LandmarkKind, Theme};

use super::{
    drawing::{Drawing, load_drawings},
    style_values::{Bounded, NonEmpty, Share, srgb_colour, vector},
};
use crate::{assets::TextAsset, audio::Tune};

pub(super) fn theme_path(theme: Theme) -> String {
    format!("themes/{}.toml", theme.keyword())
}

/// The asset path of a landmark's drawing. Any landmark may stand in a level of any theme.
pub(crate) fn landmark_path(kind: LandmarkKind) -> String {
    format!("art/landmarks/{}.svg", kind.keyword())
}

/// A loaded theme file, with handles that keep the drawings it names loaded.
#[derive(Asset, TypePath)]
pub(super) struct ThemeAsset {
    pub style: Arc<ThemeStyle>,
    #[dependency]
    pub drawings: Vec<Handle<Drawing>>,
}

impl TextAsset for ThemeAsset {
    fn parse(text: String, context: &mut LoadContext) -> Result<Self, BevyError> {
        let style: ThemeStyle = toml::from_str(&text)?;
        let drawings = load_drawings(style.drawing_paths(), context)?;
        Ok(Self { style: Arc::new(style), drawings })
    }
}

/// `pit` and the animal's `drawing` are asset paths.
#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub(crate) struct ThemeStyle {
    pub music: Tune,
    /// The creature at the end of a track.
    pub pit: String,
    /// The landmarks that the editor offers first.
    pub landmarks: NonEmpty<LandmarkKind>,
    /// The name of the scene behind the turn-based board.
    pub hall: String,
    pub ambience: AmbienceStyle,
    pub animal: AnimalStyle,
}

impl ThemeStyle {
    pub(super) fn drawing_paths(&self) -> impl Iterator<Item = String> {
        [&self.pit, &self.animal.drawing].into_iter().cloned()
    }
}

/// The particles that drift in the air.
#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub(crate) struct AmbienceStyle {
    pub shape: ParticleShape,
    #[serde(deserialize_with = "srgb_colour")]
    pub colour: Color,
    pub count: u8,
    /// In screen units a second.
    #[serde(deserialize_with = "vector")]
    pub wind: Vec2,
}

#[derive(Deserialize, PartialEq, Clone, Copy)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ParticleShape {
    Glow,
    Bubble,
    Petal,
}

/// The animal that wanders in a level's free corners.
#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub(crate) struct AnimalStyle {
    pub drawing: String,
    /// Multiplies the drawing's size.
    pub size: Bounded<0, 4>,
    /// How many move together.
    pub group: u8,
    /// In field units a second.
    pub speed: Bounded<0, 1000>,
    /// From 0, an even pace, to 1, dashing and stopping by turns.
    pub darting: Share,
    pub motion: AnimalMotion,
    /// Flaps or wags a second.
    pub strokes: Bounded<0, 30>,
}

/// How the part named `limbs` moves.
#[derive(Deserialize, PartialEq, Clone, Copy)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum AnimalMotion {
    Flap,
    Wag,
}
