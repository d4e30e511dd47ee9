//! The keys of `progress.toml`, version 2: an unfinished game for each mode, and separate records
//! for the current arcade scoring and for that of version 1 (the `old_` keys).

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::v1::Best;
use crate::game;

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

fn convert_bests<T: Into<U>, U>(won: BTreeMap<String, T>) -> BTreeMap<String, U> {
    won.into_iter().map(|(key, best)| (key, best.into())).collect()
}

impl From<Progress> for game::Progress {
    fn from(file: Progress) -> Self {
        let Progress { version: _, unfinished, place, hinted, won, scores, old_won, old_scores } =
            file;
        let new = game::Records { won: convert_bests(won), scores };
        let old = game::Records { won: convert_bests(old_won), scores: old_scores };
        Self { unfinished, place, hinted, new, old }
    }
}

impl From<&game::Progress> for Progress {
    fn from(progress: &game::Progress) -> Self {
        let game::Progress { unfinished, place, hinted, new, old } = progress.clone();
        Self {
            version: 2,
            unfinished,
            place,
            hinted,
            won: convert_bests(new.won),
            scores: new.scores,
            old_won: convert_bests(old.won),
            old_scores: old.scores,
        }
    }
}
