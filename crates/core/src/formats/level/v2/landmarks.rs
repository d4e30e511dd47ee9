//! The `landmarks` key.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::{
    formats::level::{
        flaw::{Flaws, Pair},
        v1::frozen_enum,
    },
    level::Landmark,
    track::{Field, Point},
};

pub(in crate::formats) const MOST_LANDMARKS: usize = 12;
pub(in crate::formats) const SIZE: RangeInclusive<u16> = 30..=250;
pub(in crate::formats) const TURN: RangeInclusive<i16> = -360..=360;
/// So that one can peer in from beyond the edge.
pub(in crate::formats) const OFF_FIELD: i32 = 200;

frozen_enum!(LandmarkKind {
    Log,
    Idol,
    Pond,
    Ruin,
    Stump,
    Bloom,
    Waterfall,
    Toadstools,
    Bones,
    Oasis,
    Pyramid,
    Obelisk,
    Sphinx,
    Camp,
    Cacti,
    Narwhal,
    Pines,
    Mammoth,
    Igloo,
    Longboat,
    Cabin,
    Crystals,
    Lavafall,
    Crater,
    Skull,
    Forge,
    Geode,
    Cart,
    Rift,
    Wreck,
    Corals,
    Anchor,
    Treasure,
    Lagoon,
    Turtle,
    Amphorae,
    Shrine,
    Koi,
    Moondial,
    Blossom,
    Garden,
    Pagoda,
    Fox
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LandmarkFile {
    kind: LandmarkKind,
    at: Pair<f64>,
    size: Option<Spanned<i64>>,
    turn: Option<Spanned<i64>>,
}

pub(super) fn bake(
    given: &[Spanned<LandmarkFile>],
    flaws: &mut Flaws,
    field: Field,
) -> Vec<Landmark> {
    let given = flaws.at_most(MOST_LANDMARKS, "landmarks", given);
    let landmark = |file: &LandmarkFile| {
        let at = flaws.point(&file.at, field, OFF_FIELD).map(Point::from_units);
        let size = flaws.within("size", &file.size, SIZE).unwrap_or(100);
        let turn = flaws.within("turn", &file.turn, TURN).unwrap_or(0);
        Some(Landmark { kind: file.kind.into(), at: at?, size, turn })
    };
    given.iter().map(Spanned::get_ref).filter_map(landmark).collect()
}
