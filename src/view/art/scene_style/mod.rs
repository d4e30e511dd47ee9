//! [`SceneStyle`], the place that a game is played in, as a file in `assets/scenes` gives it.
//!
//! A scene fits any track: its terrain is given by the distance from the track, and its drawing,
//! the SVG file of the same name, lies under the track. `docs/scenes.md` lists the keys.

mod light;
mod material;

use std::sync::Arc;

use bevy::{asset::LoadContext, prelude::*};
use serde::Deserialize;
use zuma_core::level::{BossKind, Theme};

pub(super) use self::{light::*, material::*};
use super::{
    drawing::{Drawing, load_drawings},
    style_values::{Bounded, Distance, Height, LinearColour, NonEmpty, PatternSize, Share},
    theme_style::AmbienceStyle,
};
use crate::assets::TextAsset;

pub(super) const SCENES_FOLDER: &str = "scenes";

/// A loaded scene file, with handles that keep the drawings it names loaded.
#[derive(Asset, TypePath)]
pub(super) struct SceneAsset {
    pub style: Arc<SceneStyle>,
    #[dependency]
    pub drawings: Vec<Handle<Drawing>>,
}

impl TextAsset for SceneAsset {
    fn parse(text: String, context: &mut LoadContext) -> Result<Self, BevyError> {
        let style: SceneStyle = toml::from_str(&text)?;
        let drawings = load_drawings(style.drawing_paths(), context)?;
        Ok(Self { style: Arc::new(style), drawings })
    }
}

#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub(crate) struct SceneStyle {
    /// The theme whose levels may get this scene. The scenes of halls and menus have none.
    pub theme: Option<Theme>,
    /// The name of the campaign's level that the scene was drawn for.
    pub level: Option<String>,
    /// The boss whose lair this is.
    pub lair_of: Option<BossKind>,
    /// The asset path of the scene's landscape and subject.
    pub drawing: String,
    #[serde(default)]
    pub terrain: TerrainStyle,
    /// From the bottom up. The first covers everything.
    #[serde(rename = "layer")]
    pub layers: NonEmpty<LayerStyle>,
    pub liquid: Option<LiquidStyle>,
    pub track: TrackStyle,
    /// The track where it is a bridge, or crosses liquid or a drop.
    pub crossing: Option<TrackStyle>,
    #[serde(default)]
    pub scatter: Vec<ScatterStyle>,
    pub overhang: Option<OverhangStyle>,
    pub light: LightStyle,
    /// Replaces the theme's particles.
    pub ambience: Option<AmbienceStyle>,
    /// Leaves out the theme's animals, which would walk on air here, or swim over dry land.
    #[serde(default)]
    pub no_animals: bool,
}

impl SceneStyle {
    pub(super) fn drawing_paths(&self) -> impl Iterator<Item = String> {
        let scattered = self.scatter.iter().flat_map(|scatter| &*scatter.drawings);
        let overhanging = self.overhang.iter().flat_map(|overhang| &*overhang.drawings);
        scattered.chain(overhanging).chain([&self.drawing]).cloned()
    }
}

/// The shape of the bare ground.
#[derive(Deserialize, PartialEq, Default)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct TerrainStyle {
    /// Heights at rising distances from the track, between which the ground slopes.
    pub profile: Vec<(Distance, Height)>,
    /// How far the profile's lines stray from the track's shape.
    pub wander: Distance,
    /// The height of broad, random hills.
    pub hills: Bounded<0, 200>,
}

/// A material on the ground, and where it lies.
#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub(crate) struct LayerStyle {
    pub material: Material,
    /// The least and the greatest distance from the track.
    pub within: Option<[Distance; 2]>,
    /// The lowest and the highest terrain.
    pub heights: Option<[Height; 2]>,
    /// The share of the ground that the layer covers in random patches, and their size.
    pub patches: Option<(Share, PatternSize)>,
    /// From 0, a crisp and ragged edge, to 1, a wide fade.
    #[serde(default)]
    pub soft: Share,
}

/// What fills everything below one height.
#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub(crate) struct LiquidStyle {
    pub kind: LiquidKind,
    pub level: Bounded<-200, 0>,
    pub shallow: LinearColour,
    pub deep: LinearColour,
    /// Foam, frost, or the crust of lava.
    pub shore: LinearColour,
    /// The depth at which the bottom is half hidden.
    pub clarity: Bounded<1, 200>,
}

#[derive(Deserialize, PartialEq, Clone, Copy)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum LiquidKind {
    Water,
    /// Water with lines of breaking waves.
    Surf,
    Ice,
    Lava,
    /// Darkness or cloud at the bottom of a drop.
    Fog,
}

/// Small drawings that are strewn over free ground.
#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub(crate) struct ScatterStyle {
    pub drawings: NonEmpty<String>,
    /// The side of the squares that each hold at most one drawing.
    pub spacing: Bounded<24, 1000>,
    /// The share of the squares that get one.
    pub density: Share,
    /// The smallest and the largest radius.
    pub radius: [Bounded<2, 200>; 2],
    /// The least and the greatest distance from the track.
    pub within: Option<[Distance; 2]>,
    /// Whether the drawings float on the liquid, instead of standing on dry ground.
    #[serde(default)]
    pub afloat: bool,
}

/// Drawings that reach in from the window's edges.
#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub(crate) struct OverhangStyle {
    pub drawings: NonEmpty<String>,
    /// The distance between two drawings along an edge.
    pub spacing: Bounded<40, 2000>,
    /// How far a drawing reaches in at the middle of an edge, and at a corner.
    pub reach: [Bounded<0, 600>; 2],
}
