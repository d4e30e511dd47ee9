//! The wire types of a version 3 replay's header.
//!
//! Version 3 adds a level's look, charms, Versus and the player's name. Unlike the versions before it, it
//! states which simulation plays it. A turn-based game is written in an older version.

use serde::{Deserialize, Serialize};

use super::{v1::StoredTuning, v2::StoredLevelV2};
use crate::{
    formats::{charms::CharmV1, versus_rules::TermsV1},
    game::PlayerName,
};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredHeaderV3 {
    pub title: String,
    /// The key of the mode that the game counts towards.
    pub campaign: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<PlayerName>,
    pub game: StoredGameV3,
}

#[derive(Serialize, Deserialize)]
pub(super) enum StoredGameV3 {
    #[serde(rename = "arcade")]
    Arcade {
        simulation: u8,
        level: Box<StoredLevelV2>,
        look: StoredLook,
        seed: u32,
        tuning: StoredTuning,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        charms: Vec<CharmV1>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        versus: Option<Box<TermsV1>>,
    },
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredLook {
    pub scene: Option<String>,
    pub background: Option<StoredFile>,
    pub draw_track: bool,
    pub foreground: Option<StoredFile>,
    pub music: Option<StoredFile>,
    pub boss_name: Option<String>,
}

/// A replay holds a file's name and hash, and not its bytes.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredFile {
    pub name: String,
    /// 16 hexadecimal digits, because many readers of JSON round a number of 64 bits.
    pub hash: Option<String>,
}
