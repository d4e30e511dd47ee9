//! Progress, version 1: one unfinished game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Progress {
    version: u32,
    unfinished: Option<String>,
    endless: Vec<u32>,
    won: BTreeMap<String, Best>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Best {
    stars: u8,
    score: u32,
}

impl Progress {
    /// `None` if it needs a later version.
    pub fn of(progress: &game::Progress) -> Option<Self> {
        let game::Progress { mut unfinished, endless, won } = progress.clone();
        let won = won.into_iter().map(|(key, best)| (key, best.into())).collect();
        (unfinished.len() <= 1).then(|| Self {
            version: 1,
            unfinished: unfinished.pop(),
            endless,
            won,
        })
    }
}

impl From<Progress> for game::Progress {
    fn from(Progress { version: _, unfinished, endless, won }: Progress) -> Self {
        let won = won.into_iter().map(|(key, best)| (key, best.into())).collect();
        Self { unfinished: unfinished.into_iter().collect(), endless, won }
    }
}

impl From<Best> for game::Best {
    fn from(Best { stars, score }: Best) -> Self {
        Self { stars, score }
    }
}

impl From<game::Best> for Best {
    fn from(game::Best { stars, score }: game::Best) -> Self {
        Self { stars, score }
    }
}
