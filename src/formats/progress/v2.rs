//! Progress, version 2: an unfinished game for each mode.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::v1::Best;
use crate::game;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Progress {
    version: u32,
    unfinished: Vec<String>,
    endless: Vec<u32>,
    won: BTreeMap<String, Best>,
}

impl From<Progress> for game::Progress {
    fn from(Progress { version: _, unfinished, endless, won }: Progress) -> Self {
        let won = won.into_iter().map(|(key, best)| (key, best.into())).collect();
        Self { unfinished, endless, won }
    }
}

impl From<&game::Progress> for Progress {
    fn from(progress: &game::Progress) -> Self {
        let game::Progress { unfinished, endless, won } = progress.clone();
        let won = won.into_iter().map(|(key, best)| (key, best.into())).collect();
        Self { version: 2, unfinished, endless, won }
    }
}
