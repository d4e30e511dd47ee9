//! The keys of `awards.toml`, version 1. Times are in steps, of which there are 60 a second.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{
    awards::{self, MarathonRecords, MarathonRun, RunTotal, Statistics},
    game::{MarathonKind, ModeKey, Steps},
};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Awards {
    version: u32,
    counted_since: Option<Day>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    earned: BTreeMap<String, Day>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    statistics: BTreeMap<String, u64>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    losses: BTreeMap<String, u32>,
    boss_rush: Option<Marathon>,
    gauntlet: Option<Marathon>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Marathon {
    latest: Option<Run>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    best: Vec<Run>,
}

/// A time and a score.
type Total = [u32; 2];

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Run {
    seed: u32,
    began: Day,
    splits: Vec<Total>,
    losses: u32,
    total: Total,
    under_way: Option<Total>,
}

/// A date, written as a string such as "2026-12-25".
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Day(Date);

impl TryFrom<String> for Day {
    type Error = jiff::Error;

    fn try_from(text: String) -> Result<Self, jiff::Error> {
        text.parse().map(Self)
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.0.to_string()
    }
}

impl Marathon {
    fn read(self, kind: MarathonKind) -> MarathonRecords {
        let total = |[steps, score]: Total| RunTotal { time: Steps(steps), score };
        let run = |run: Run| MarathonRun {
            kind,
            seed: run.seed,
            began: run.began.0,
            splits: run.splits.into_iter().map(total).collect(),
            losses: run.losses,
            total: total(run.total),
            game_under_way: run.under_way.map(total),
        };
        MarathonRecords {
            latest: self.latest.map(run),
            best: self.best.into_iter().map(run).collect(),
        }
    }

    /// `None` for a marathon that has never been played.
    fn write(records: &MarathonRecords) -> Option<Self> {
        let total = |total: RunTotal| [total.time.0, total.score];
        let run = |run: &MarathonRun| Run {
            seed: run.seed,
            began: Day(run.began),
            splits: run.splits.iter().copied().map(total).collect(),
            losses: run.losses,
            total: total(run.total),
            under_way: run.game_under_way.map(total),
        };
        (*records != MarathonRecords::default()).then(|| Self {
            latest: records.latest.as_ref().map(run),
            best: records.best.iter().map(run).collect(),
        })
    }
}

impl From<Awards> for awards::Awards {
    fn from(file: Awards) -> Self {
        let losses = file.losses.into_iter().map(|(key, losses)| (ModeKey::parse(&key), losses));
        Self {
            earned: file.earned.into_iter().map(|(id, day)| (id, day.0)).collect(),
            statistics: Statistics {
                since: file.counted_since.map(|day| day.0),
                figures: file.statistics,
                losses: losses.collect(),
            },
            boss_rush: file.boss_rush.unwrap_or_default().read(MarathonKind::BossRush),
            gauntlet: file.gauntlet.unwrap_or_default().read(MarathonKind::Gauntlet),
        }
    }
}

impl From<&awards::Awards> for Awards {
    fn from(awards: &awards::Awards) -> Self {
        let Statistics { since, figures, losses } = &awards.statistics;
        Self {
            version: 1,
            counted_since: since.map(Day),
            earned: awards.earned.iter().map(|(id, &day)| (id.clone(), Day(day))).collect(),
            statistics: figures.clone(),
            losses: losses.iter().map(|(key, &losses)| (key.to_string(), losses)).collect(),
            boss_rush: Marathon::write(&awards.boss_rush),
            gauntlet: Marathon::write(&awards.gauntlet),
        }
    }
}
