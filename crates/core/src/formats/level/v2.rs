//! The schema of version 2 of the level file: its keys, their types, and its keywords. It is
//! released, so it never changes.

#![expect(dead_code, reason = "a schema is deserialized only to see whether a file fits it")]

use serde::Deserialize;

use super::{frozen_keywords::frozen_keywords, v1::TrackFile};
use crate::level::{Attack, BossKind, LandmarkKind, Power, Theme};

type NumberLists = Vec<Vec<f64>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LevelFileV2 {
    version: i64,
    name: String,
    author: Option<String>,
    theme: Option<ThemeV2>,
    hints: Option<Vec<String>>,
    seed: Option<i64>,
    field: Option<Vec<i32>>,
    shooter: Option<Vec<f64>>,
    rail: Option<NumberLists>,
    pads: Option<NumberLists>,
    colours: Option<i64>,
    repeat: Option<i64>,
    tempo: Option<f64>,
    powers: Option<Vec<PowerV2>>,
    par: Option<i64>,
    stars: Option<Vec<u32>>,
    endless: Option<bool>,
    quota: Option<i64>,
    seconds: Option<i64>,
    gems: Option<NumberLists>,
    stone: Option<i64>,
    frost: Option<i64>,
    fuse: Option<i64>,
    tide: Option<TideFile>,
    mirrors: Option<Vec<NumberLists>>,
    boss: Option<BossFile>,
    landmarks: Option<Vec<LandmarkFile>>,
    track: Vec<TrackFile>,
}

/// The `[tide]` table.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TideFile {
    pools: NumberLists,
    seconds: Option<i64>,
}

/// The `[boss]` table.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BossFile {
    kind: BossKindV2,
    hearts: Option<i64>,
    route: NumberLists,
    twin: Option<NumberLists>,
    rest: Option<i64>,
    attacks: Option<Vec<Vec<AttackV2>>>,
}

/// An entry of the `landmarks` list.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LandmarkFile {
    kind: LandmarkKindV2,
    at: Vec<f64>,
    size: Option<i64>,
    turn: Option<i64>,
}

frozen_keywords! {
    ThemeV2 for Theme {
        Jungle = "jungle",
        Desert = "desert",
        Frost = "frost",
        Ember = "ember",
        Reef = "reef",
        Temple = "temple",
    }
}

frozen_keywords! {
    PowerV2 for Power {
        Bomb = "bomb",
        Slow = "slow",
        Reverse = "reverse",
        Wipe = "wipe",
        Cannon = "cannon",
        Beam = "beam",
        Wild = "wild",
        Lightning = "lightning",
    }
}

frozen_keywords! {
    BossKindV2 for BossKind {
        Spider = "spider",
        Scorpion = "scorpion",
        Owl = "owl",
        Dragons = "dragons",
        Octopus = "octopus",
        Moth = "moth",
    }
}

frozen_keywords! {
    AttackV2 for Attack {
        Web = "web",
        Stone = "stone",
        Frost = "frost",
        Fuse = "fuse",
        Ink = "ink",
    }
}

frozen_keywords! {
    LandmarkKindV2 for LandmarkKind {
        Log = "log",
        Idol = "idol",
        Pond = "pond",
        Ruin = "ruin",
        Stump = "stump",
        Bloom = "bloom",
        Waterfall = "waterfall",
        Toadstools = "toadstools",
        Bones = "bones",
        Oasis = "oasis",
        Pyramid = "pyramid",
        Obelisk = "obelisk",
        Sphinx = "sphinx",
        Camp = "camp",
        Cacti = "cacti",
        Narwhal = "narwhal",
        Pines = "pines",
        Mammoth = "mammoth",
        Igloo = "igloo",
        Longboat = "longboat",
        Cabin = "cabin",
        Crystals = "crystals",
        Lavafall = "lavafall",
        Crater = "crater",
        Skull = "skull",
        Forge = "forge",
        Geode = "geode",
        Cart = "cart",
        Rift = "rift",
        Wreck = "wreck",
        Corals = "corals",
        Anchor = "anchor",
        Treasure = "treasure",
        Lagoon = "lagoon",
        Turtle = "turtle",
        Amphorae = "amphorae",
        Shrine = "shrine",
        Koi = "koi",
        Moondial = "moondial",
        Blossom = "blossom",
        Garden = "garden",
        Pagoda = "pagoda",
        Fox = "fox",
    }
}
