//! The keys of `progress.toml`, version 1: one unfinished game, and arcade scores by the scoring
//! of simulation version 1.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::{self, GameMode, ModeKey};

/// The only endless track that version 1 knows.
const ENDLESS: GameMode = GameMode::Endless(0);

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Progress {
    version: u32,
    unfinished: Option<String>,
    endless: Vec<u32>,
    won: BTreeMap<String, Best>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Best {
    stars: u8,
    score: u32,
}

impl Progress {
    /// `progress` in this version, or `None` if this version cannot hold all of it.
    pub fn lossless(progress: &game::Progress) -> Option<Self> {
        let won = progress.v1_records.won.iter().chain(&progress.current_records.won);
        let file = Self {
            version: 1,
            unfinished: progress.unfinished.first().cloned(),
            endless: progress.v1_records.scores(ENDLESS).to_vec(),
            won: won.map(|(key, &best)| (key.to_string(), best.into())).collect(),
        };
        (game::Progress::from(file.clone()) == *progress).then_some(file)
    }
}

impl From<Progress> for game::Progress {
    fn from(Progress { version: _, unfinished, endless, won }: Progress) -> Self {
        // Only the arcade's scoring has changed since version 1, so puzzle records are still current.
        let (puzzles, levels) = won
            .into_iter()
            .map(|(key, best)| (ModeKey::parse(&key), game::BestWin::from(best)))
            .partition(|(key, _)| matches!(key, ModeKey::Known(GameMode::Puzzle(_))));
        let endless = (!endless.is_empty()).then(|| (ENDLESS.into(), endless));
        Self {
            unfinished: unfinished.into_iter().collect(),
            current_records: game::Records { won: puzzles, scores: BTreeMap::new() },
            v1_records: game::Records { won: levels, scores: endless.into_iter().collect() },
            ..Self::default()
        }
    }
}

impl From<Best> for game::BestWin {
    fn from(Best { stars, score }: Best) -> Self {
        Self { stars, score }
    }
}

impl From<game::BestWin> for Best {
    fn from(game::BestWin { stars, score }: game::BestWin) -> Self {
        Self { stars, score }
    }
}
