//! The keys of `progress.toml`, version 2: an unfinished game for each mode, and separate records
//! for the arcade scoring of simulation 2 and for that of simulation 1 (the `old_` keys).

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::v1::Best;
use crate::game::{self, GameMode, ModeKey, Records};

#[derive(Clone, Default, Serialize, Deserialize)]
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

pub(super) fn parse_keys<T: Into<U>, U>(records: BTreeMap<String, T>) -> BTreeMap<ModeKey, U> {
    records.into_iter().map(|(key, record)| (ModeKey::parse(&key), record.into())).collect()
}

pub(super) fn write_keys<T: Into<U>, U>(records: BTreeMap<ModeKey, T>) -> BTreeMap<String, U> {
    records.into_iter().map(|(key, record)| (key.to_string(), record.into())).collect()
}

/// Splits records into those of the modes that simulation 3 changed, and those that still stand.
fn split_changed<T>(records: BTreeMap<ModeKey, T>) -> (BTreeMap<ModeKey, T>, BTreeMap<ModeKey, T>) {
    records
        .into_iter()
        .partition(|(key, _)| key.known().is_some_and(GameMode::changed_with_simulation_3))
}

impl From<Progress> for game::Progress {
    fn from(file: Progress) -> Self {
        let Progress { version: _, unfinished, place, hinted, won, scores, old_won, old_scores } =
            file;
        let (changed_won, won) = split_changed(parse_keys(won));
        let (changed_scores, scores) = split_changed(parse_keys(scores));
        Self {
            unfinished,
            last_map_mode: place.as_deref().map(ModeKey::parse),
            hinted_puzzles: hinted,
            current_records: Records { won, scores },
            v2_records: Records { won: changed_won, scores: changed_scores },
            v1_records: Records { won: parse_keys(old_won), scores: parse_keys(old_scores) },
            ..Self::default()
        }
    }
}

impl Progress {
    /// `progress` in this version, or `None` if this version cannot hold all of it.
    pub fn lossless(progress: &game::Progress) -> Option<Self> {
        let [mut new, changed, old] = progress.all_records().map(Records::clone);
        new.won.extend(changed.won);
        new.scores.extend(changed.scores);
        let file = Self {
            version: 2,
            unfinished: progress.unfinished.clone(),
            place: progress.last_map_mode.as_ref().map(ToString::to_string),
            hinted: progress.hinted_puzzles.clone(),
            won: write_keys(new.won),
            scores: write_keys(new.scores),
            old_won: write_keys(old.won),
            old_scores: write_keys(old.scores),
        };
        (game::Progress::from(file.clone()) == *progress).then_some(file)
    }
}
