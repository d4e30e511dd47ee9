//! [`ExpeditionRecords`]: what the player has reached on the ladder and in the weekly runs, and
//! their latest runs.

use std::collections::BTreeMap;

use super::{Place, Rules, Run, RunStart, Week};
use crate::{game::Steps, rules::Outcome};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ExpeditionRecords {
    /// The file name of the latest run, which may be over.
    pub current: Option<String>,
    /// How many runs have ended.
    pub runs_played: u32,
    pub runs_won: u32,
    /// By a scarab's id, the highest step of the ladder that has been won with it.
    pub steps_won: BTreeMap<String, u8>,
    /// The best run of each week's seed.
    pub weeks: BTreeMap<Week, RunSummary>,
    /// The latest runs that have ended, the newest first.
    pub past_runs: Vec<PastRun>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastRun {
    /// The name of the run's file.
    pub file: String,
    pub summary: RunSummary,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunSummary {
    pub start: RunStart,
    pub outcome: Outcome,
    /// The act of its last stop, counted from 1.
    pub act: u8,
    /// How many stops it reached, in all acts.
    pub stops: u8,
    pub score: u32,
    pub length: Steps,
    /// The ids of the charms that it ended with.
    pub charms: Vec<String>,
}

impl RunSummary {
    /// `None` while the run is going on.
    pub fn of(run: &Run) -> Option<Self> {
        Some(Self {
            start: run.start().clone(),
            outcome: run.outcome()?,
            act: run.place().map_or(0, |Place { act, .. }| act) as u8 + 1,
            stops: run.path().len() as u8,
            score: run.score(),
            length: run.length(),
            charms: run.charms().iter().map(|charm| charm.id.clone()).collect(),
        })
    }

    /// Orders runs from worse to better.
    fn rank(&self) -> (bool, u8, u32) {
        (self.outcome == Outcome::Won, self.stops, self.score)
    }
}

impl ExpeditionRecords {
    pub const MAX_PAST_RUNS: usize = 50;

    /// The highest step of the ladder that the player may start on: the one above their best win
    /// with any scarab.
    pub fn open_steps(&self, rules: &Rules) -> u8 {
        let best = self.steps_won.values().max().copied().unwrap_or(0);
        best.saturating_add(1).min(rules.ladder_steps())
    }

    pub fn has_counted(&self, file: &str) -> bool {
        self.past_runs.iter().any(|past| past.file == file)
    }

    /// Counts a run that has ended, unless it has been counted before.
    pub fn add(&mut self, run: PastRun) {
        if self.has_counted(&run.file) {
            return;
        }
        let summary = &run.summary;
        self.runs_played = self.runs_played.saturating_add(1);
        if summary.outcome == Outcome::Won {
            self.runs_won = self.runs_won.saturating_add(1);
            let best = self.steps_won.entry(summary.start.scarab.clone()).or_default();
            *best = summary.start.step.max(*best);
        }
        if let Some(week) = summary.start.week
            && self.weeks.get(&week).is_none_or(|best| best.rank() < summary.rank())
        {
            self.weeks.insert(week, summary.clone());
        }
        self.past_runs.insert(0, run);
        self.past_runs.truncate(Self::MAX_PAST_RUNS);
    }
}
