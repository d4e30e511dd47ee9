//! What the ground and the track of a scene are made of.

use serde::Deserialize;

use crate::view::art::style_values::{Bounded, ColourRange, LinearColour, PatternSize};

#[derive(Deserialize, PartialEq, Clone, Copy)]
#[serde(deny_unknown_fields)]
pub(crate) struct Material {
    pub colours: ColourRange,
    /// With the size of its pattern.
    pub texture: (Texture, PatternSize),
    /// Multiplies the texture's relief.
    pub depth: Option<Bounded<0, 8>>,
    #[serde(default)]
    pub finish: Finish,
    /// What fills the texture's joints and cracks. They are dark without it.
    pub joint: Option<LinearColour>,
    /// How brightly the joints shine.
    #[serde(default)]
    pub glow: Bounded<0, 8>,
}

#[derive(Deserialize, PartialEq, Clone, Copy, Debug, Default)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Finish {
    #[default]
    Matte,
    Glossy,
    Metal,
    /// Lit from inside, like a paper lantern.
    Luminous,
}

/// A pattern of relief and tone.
#[derive(Deserialize, PartialEq, Clone, Copy, Debug)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Texture {
    // These are the same in every direction.
    Grain,
    Rock,
    Flagstones,
    Pebbles,
    Columns,
    Cracks,
    Moss,
    Grass,
    Leaves,
    Snow,
    Coral,
    // These follow the track.
    Sand,
    Rake,
    Paving,
    Carvings,
    // These run along a solid's x axis, or along the track that is made of them.
    Tiles,
    Planks,
    Bark,
    Fur,
    Scales,
    // This follows a solid's outline.
    Rings,
}

#[derive(Deserialize, PartialEq, Clone, Copy)]
#[serde(deny_unknown_fields)]
pub(crate) struct TrackStyle {
    pub shape: TrackShape,
    /// The channel that the balls roll in.
    pub bed: Material,
    /// The sides, the roofs and the rim of the shooter's platform.
    pub edge: Material,
    /// Lashings, rivets, arches and inlays.
    pub trim: Material,
}

/// How a track is built.
#[derive(Deserialize, PartialEq, Clone, Copy)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TrackShape {
    /// A trench between two low banks.
    Dug,
    /// Between cut stones.
    Kerbs,
    /// Between rough boulders.
    Boulders,
    /// One moulded gutter, with bands and rivets.
    Cast,
    /// Between two lashed poles, on sleepers.
    Poles,
    /// A boardwalk.
    Planks,
    /// Between the ribs of a spine, or spikes of coral or crystal.
    Ribs,
    /// Between twisted ropes, roots or vines.
    Braid,
}
