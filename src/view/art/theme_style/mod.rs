//! [`ThemeStyle`], the look and the music of a world, as a file in `assets/themes` gives them.
//!
//! A level stores only its [`Theme`], which is the name of that file. `docs/art.md` lists the keys.

mod floor;
mod values;

use std::sync::Arc;

use bevy::{
    asset::{AssetPath, LoadContext},
    prelude::*,
};
use serde::Deserialize;
use zuma_core::level::{LandmarkKind, Theme};

pub(super) use self::floor::*;
use self::values::{
    Bounded, ColourRange, LightTint, LinearColour, NonEmpty, Share, srgb_colour, vector,
};
use super::drawing::Drawing;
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
        let mut drawings = Vec::new();
        for path in style.drawing_paths() {
            let path = AssetPath::try_parse(&path)
                .map_err(|error| format!("{path:?} is not a path: {error}"))?;
            drawings.push(context.load(path.into_owned()));
        }
        Ok(Self { style: Arc::new(style), drawings })
    }
}

/// Every `String` in a theme is the asset path of a drawing.
#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub(crate) struct ThemeStyle {
    pub music: Tune,
    /// The landscape behind the world's map.
    pub map: String,
    /// The creature at the end of a track.
    pub pit: String,
    /// The plants and stones that are scattered on free ground.
    pub ornaments: NonEmpty<String>,
    /// The landmarks from which a level that lists none is given some.
    pub landmarks: NonEmpty<LandmarkRule>,
    pub hall: HallStyle,
    pub track: TrackStyle,
    pub floor: FloorStyle,
    pub light: LightStyle,
    pub ambience: AmbienceStyle,
    pub animal: AnimalStyle,
}

impl ThemeStyle {
    pub(super) fn drawing_paths(&self) -> impl Iterator<Item = String> {
        [&self.map, &self.pit, &self.animal.drawing].into_iter().chain(&*self.ornaments).cloned()
    }
}

/// How a landmark may be placed automatically.
#[derive(Deserialize, PartialEq, Clone, Copy)]
#[serde(deny_unknown_fields)]
pub(crate) struct LandmarkRule {
    pub kind: LandmarkKind,
    /// The share of its breadth that must be free for it to be recognised. A track may cross the rest.
    pub clear: Share,
    #[serde(default)]
    pub rotation: LandmarkRotation,
}

#[derive(Deserialize, PartialEq, Clone, Copy, Default)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum LandmarkRotation {
    #[default]
    Any,
    /// Nearly as drawn, for a landmark that is hard to recognise upside down.
    Upright,
    /// At right angles, for a building on a tiled floor.
    Square,
}

/// The landmarks around the turn-based board.
#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub(crate) struct HallStyle {
    pub top_left: LandmarkKind,
    pub top_right: LandmarkKind,
    pub bottom: LandmarkKind,
}

/// The materials of everything that is built on the floor.
#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub(crate) struct TrackStyle {
    /// Kerbs, walls, arches and the rim of the shooter's platform.
    pub stone: LinearColour,
    /// The channel that the balls roll in.
    pub groove: LinearColour,
    /// The middle of the shooter's platform or rail, and the ridge of a tunnel.
    pub inlay: LinearColour,
    /// The planks of a bridge.
    pub deck: LinearColour,
    pub tunnel: TunnelStyle,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum TunnelStyle {
    /// A vault of the track's stone.
    Vault,
    HollowLog(HollowLogStyle),
}

#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub(crate) struct HollowLogStyle {
    pub bark: ColourRange,
    pub moss: ColourRange,
    /// The cut ends.
    pub wood: LinearColour,
}

/// The light that falls across the whole field. It tints the ground from `shade` to `lit`.
#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub(crate) struct LightStyle {
    pub pattern: LightPattern,
    pub shade: LightTint,
    pub lit: LightTint,
    /// Replaces `lit` in every other band of an aurora.
    pub alternate: Option<LightTint>,
}

#[derive(Deserialize, PartialEq, Clone, Copy)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum LightPattern {
    /// Spots of sun through leaves.
    Canopy,
    /// The hard shadows of dunes.
    Dunes,
    Aurora,
    /// A glow through drifting smoke.
    Smoke,
    /// The net of light under shallow water.
    Caustics,
    /// Moonlight through a lattice.
    Lattice,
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
