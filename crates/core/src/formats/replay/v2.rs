//! The wire types of a version 2 replay's header. They are released, so they never change.
//!
//! Version 2 adds two readings of the contest's rules, and the features of version 2 of the level
//! file. Points and radii are in sixteenths of a field unit.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    contest_text,
    v1::{StoredLevel, StoredPoint, StoredTuning},
};
use crate::{
    formats::level::{
        frozen_keywords::frozen_keywords,
        v2::{AttackV2, BossKindV2, LandmarkKindV2, PowerV2, ThemeV2},
    },
    game::Contest,
    rules::{ChainSides, LostAt, Readings},
};

#[derive(Serialize, Deserialize)]
pub(super) enum StoredGameV2 {
    #[serde(rename = "turns")]
    Turns {
        #[serde(with = "contest_text")]
        contest: Arc<Contest>,
        readings: Readings,
        more_readings: Option<MoreReadings>,
    },
    #[serde(rename = "arcade")]
    Arcade { level: Box<StoredLevelV2>, seed: u32, tuning: StoredTuning },
}

/// The choices of `--chain` and `--lost-at`.
#[derive(Serialize, Deserialize)]
pub(super) struct MoreReadings {
    pub chain: ChainSidesV2,
    pub lost_at: LostAtV2,
}

frozen_keywords! {
    ChainSidesV2 for ChainSides {
        Both = "both",
        Either = "either",
    }
}

frozen_keywords! {
    LostAtV2 for LostAt {
        Fired = "fired",
        Landed = "landed",
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredLevelV2 {
    /// The keys of version 1. With a rail or pads, `shooter` is where the shooter starts.
    #[serde(flatten)]
    pub base: StoredLevel<ThemeV2, PowerV2>,
    pub author: Option<String>,
    /// In whole field units.
    pub field: [i32; 2],
    /// The rail's baked points.
    pub rail: Option<Vec<StoredPoint>>,
    pub pads: Option<Vec<StoredPoint>>,
    pub quota: Option<u32>,
    pub seconds: Option<u16>,
    pub gems: Vec<StoredPoint>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub landmarks: Vec<StoredLandmark>,
    pub stone: u8,
    pub frost: u8,
    pub fuse: u8,
    pub tide: Option<StoredTide>,
    pub mirrors: Vec<[StoredPoint; 2]>,
    pub boss: Option<StoredBoss>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredLandmark {
    pub kind: LandmarkKindV2,
    pub at: StoredPoint,
    pub size: u16,
    pub turn: i16,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredTide {
    /// Each pool is `[x, y, radius]`.
    pub pools: Vec<[i32; 3]>,
    pub seconds: u8,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredBoss {
    pub kind: BossKindV2,
    pub hearts: u8,
    /// One for each body.
    pub routes: Vec<Vec<StoredPoint>>,
    pub rest: u8,
    /// One list for each phase.
    pub attacks: [Vec<AttackV2>; 3],
}
