//! The keys of `progress.toml`, version 3: medals, Versus's ladder, and separate records for the games of each
//! earlier simulation (the `v1_` and `v2_` keys).

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    v1::Best,
    v2::{parse_keys, write_keys},
};
use crate::{
    game::{self, ModeKey, Records},
    level::Medal,
};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Progress {
    version: u32,
    unfinished: Vec<String>,
    place: Option<String>,
    versus_ladder: Option<u8>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    hinted: BTreeSet<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    medals: BTreeMap<String, Medal>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    won: BTreeMap<String, Best>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    scores: BTreeMap<String, Vec<u32>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    v2_won: BTreeMap<String, Best>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    v2_scores: BTreeMap<String, Vec<u32>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    v1_won: BTreeMap<String, Best>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    v1_scores: BTreeMap<String, Vec<u32>>,
}

impl From<Progress> for game::Progress {
    fn from(file: Progress) -> Self {
        let records = |won: BTreeMap<String, Best>, scores: BTreeMap<String, Vec<u32>>| Records {
            won: parse_keys(won),
            scores: parse_keys(scores),
        };
        Self {
            unfinished: file.unfinished,
            last_map_mode: file.place.as_deref().map(ModeKey::parse),
            hinted_puzzles: file.hinted,
            medals: parse_keys(file.medals),
            versus_bosses_beaten: file.versus_ladder.unwrap_or(0),
            current_records: records(file.won, file.scores),
            v2_records: records(file.v2_won, file.v2_scores),
            v1_records: records(file.v1_won, file.v1_scores),
        }
    }
}

impl From<&game::Progress> for Progress {
    fn from(progress: &game::Progress) -> Self {
        // Every field is named, so that a new one does not compile until it is stored.
        let game::Progress {
            unfinished,
            last_map_mode,
            hinted_puzzles,
            medals,
            versus_bosses_beaten,
            current_records,
            v2_records,
            v1_records,
        } = progress.clone();
        Self {
            version: 3,
            unfinished,
            place: last_map_mode.map(|key| key.to_string()),
            versus_ladder: Some(versus_bosses_beaten).filter(|&beaten| beaten > 0),
            hinted: hinted_puzzles,
            medals: write_keys(medals),
            won: write_keys(current_records.won),
            scores: write_keys(current_records.scores),
            v2_won: write_keys(v2_records.won),
            v2_scores: write_keys(v2_records.scores),
            v1_won: write_keys(v1_records.won),
            v1_scores: write_keys(v1_records.scores),
        }
    }
}
