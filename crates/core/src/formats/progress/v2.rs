//! The keys of `progress.toml`, version 2: an unfinished game for each mode, and separate records
//! for the current arcade scoring and for that of version 1 (the `old_` keys).

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::v1::Best;
use crate::game::{self, ModeKey};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Progress {
    version: u32,
    unfinished: Vec<String>,
    place: Option<String>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    hinted: BTreeSet<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    won: BTreeMap<String, Best>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    scores: BTreeMap<String, Vec<u32>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    old_won: BTreeMap<String, Best>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    old_scores: BTreeMap<String, Vec<u32>>,
}

fn parse_keys<T: Into<U>, U>(records: BTreeMap<String, T>) -> BTreeMap<ModeKey, U> {
    records.into_iter().map(|(key, record)| (ModeKey::parse(&key), record.into())).collect()
}

fn write_keys<T: Into<U>, U>(records: BTreeMap<ModeKey, T>) -> BTreeMap<String, U> {
    records.into_iter().map(|(key, record)| (key.to_string(), record.into())).collect()
}

impl From<Progress> for game::Progress {
    fn from(file: Progress) -> Self {
        let Progress { version: _, unfinished, place, hinted, won, scores, old_won, old_scores } =
            file;
        let new = game::Records { won: parse_keys(won), scores: parse_keys(scores) };
        let old = game::Records { won: parse_keys(old_won), scores: parse_keys(old_scores) };
        let place = place.as_deref().map(ModeKey::parse);
        Self {
            unfinished,
            last_map_mode: place,
            hinted_puzzles: hinted,
            current_records: new,
            v1_records: old,
        }
    }
}

impl From<&game::Progress> for Progress {
    fn from(progress: &game::Progress) -> Self {
        let game::Progress {
            unfinished,
            last_map_mode: place,
            hinted_puzzles: hinted,
            current_records: new,
            v1_records: old,
        } = progress.clone();
        Self {
            version: 2,
            unfinished,
            place: place.map(|key| key.to_string()),
            hinted,
            won: write_keys(new.won),
            scores: write_keys(new.scores),
            old_won: write_keys(old.won),
            old_scores: write_keys(old.scores),
        }
    }
}
