//! The `floor` table of a theme file: which pattern covers the ground, in what colours and sizes.
//!
//! Each pattern has patches of a second material. They lie where a broad noise from 0 to 1 exceeds
//! the pattern's `…_above` value, so a higher value gives fewer of them.

use serde::Deserialize;

use super::values::{ColourRange, LinearColour, PatternSize, Share};

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FloorStyle {
    Flagstones(FlagstonesStyle),
    Courtyard(CourtyardStyle),
    Ice(IceStyle),
    Basalt(BasaltStyle),
    Seabed(SeabedStyle),
    Slates(SlatesStyle),
}

/// Old flagstones, with moss that spreads from their joints.
#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub(crate) struct FlagstonesStyle {
    pub stone: ColourRange,
    pub stone_size: PatternSize,
    pub moss: ColourRange,
    pub moss_above: Share,
}

/// Diagonal paving with a few glazed tiles, under drifts of sand.
#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub(crate) struct CourtyardStyle {
    pub tile: ColourRange,
    pub tile_size: PatternSize,
    pub glaze: LinearColour,
    pub sand: LinearColour,
    pub sand_above: Share,
}

/// A cracked frozen lake, under drifts of snow.
#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub(crate) struct IceStyle {
    pub ice: ColourRange,
    pub sheet_size: PatternSize,
    pub shard_size: PatternSize,
    pub crack: LinearColour,
    pub snow: LinearColour,
    pub snow_above: Share,
}

/// The tops of basalt columns, with lava in some of the joints.
#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub(crate) struct BasaltStyle {
    pub rock: ColourRange,
    pub column_size: PatternSize,
    pub lava: LinearColour,
    /// Added where the lava is hottest.
    pub lava_core: LinearColour,
    /// Added to the rock beside the lava.
    pub lava_halo: LinearColour,
    pub lava_above: Share,
}

/// Rippled sand under shallow water, with shelves of coral.
#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub(crate) struct SeabedStyle {
    /// From deep to shallow.
    pub sand: ColourRange,
    pub coral: [LinearColour; 3],
    pub coral_size: PatternSize,
    pub coral_above: Share,
}

/// Polished eight-sided slates with metal studs between them, under fallen petals.
#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub(crate) struct SlatesStyle {
    pub slate: ColourRange,
    pub slate_size: PatternSize,
    /// From a stud's setting to its head.
    pub stud: ColourRange,
    pub petal: LinearColour,
    pub petals_above: Share,
}
