//! The keys of `expeditions.toml`, version 1: the player's ladder, weekly results and latest runs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    expedition::{ExpeditionRecords, PastRun, RunStart, RunSummary, SeedCode, Week},
    formats::{
        TomlFormat,
        versioned::{VersionReader, read_as},
    },
    game::Steps,
    rules::Outcome,
};

impl TomlFormat for ExpeditionRecords {
    const READERS: &[VersionReader<Self>] = &[read_as::<Records, Self>];

    fn to_toml(&self) -> Result<String, toml::ser::Error> {
        toml::to_string(&Records::from(self))
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Records {
    version: u32,
    current: Option<FileName>,
    played: u32,
    won: u32,
    ladder: BTreeMap<String, u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    week: Vec<Summary>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    run: Vec<Summary>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Summary {
    file: Option<FileName>,
    /// A seed code's number.
    seed: u32,
    scarab: String,
    step: u8,
    /// The year, and the week's number in it.
    week: Option<(i16, i8)>,
    outcome: Outcome,
    act: u8,
    stops: u8,
    score: u32,
    steps: u32,
    charms: Vec<String>,
}

/// The name of a run's file. The game deletes old runs by these names, so none may lead out of
/// their folder.
#[derive(Serialize, Deserialize)]
#[serde(try_from = "String")]
struct FileName(String);

impl TryFrom<String> for FileName {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let is_plain = name.ends_with(".run") && !name.contains(['/', '\\', ':']);
        is_plain.then_some(Self(name)).ok_or("expected the name of a .run file, with no folder")
    }
}

impl Summary {
    fn new(summary: &RunSummary, file: Option<&String>) -> Self {
        let RunSummary { start, outcome, act, stops, score, length, charms } = summary.clone();
        Self {
            file: file.cloned().map(FileName),
            seed: start.seed.number(),
            scarab: start.scarab,
            step: start.step,
            week: start.week.map(|week| (week.year, week.number)),
            outcome,
            act,
            stops,
            score,
            steps: length.0,
            charms,
        }
    }
}

impl From<Summary> for RunSummary {
    fn from(file: Summary) -> Self {
        let Summary { seed, scarab, step, week, outcome, act, stops, score, steps, charms, .. } =
            file;
        let week = week.map(|(year, number)| Week { year, number });
        let start = RunStart { seed: SeedCode::new(seed.into()), scarab, step, week };
        Self { start, outcome, act, stops, score, length: Steps(steps), charms }
    }
}

impl From<Records> for ExpeditionRecords {
    fn from(file: Records) -> Self {
        let weeks = file.week.into_iter().map(RunSummary::from);
        let past_run =
            |mut run: Summary| Some(PastRun { file: run.file.take()?.0, summary: run.into() });
        Self {
            current: file.current.map(|name| name.0),
            runs_played: file.played,
            runs_won: file.won,
            steps_won: file.ladder,
            weeks: weeks.filter_map(|best| Some((best.start.week?, best))).collect(),
            past_runs: file.run.into_iter().filter_map(past_run).collect(),
        }
    }
}

impl From<&ExpeditionRecords> for Records {
    fn from(records: &ExpeditionRecords) -> Self {
        let past_run = |past: &PastRun| Summary::new(&past.summary, Some(&past.file));
        Self {
            version: 1,
            current: records.current.clone().map(FileName),
            played: records.runs_played,
            won: records.runs_won,
            ladder: records.steps_won.clone(),
            week: records.weeks.values().map(|best| Summary::new(best, None)).collect(),
            run: records.past_runs.iter().map(past_run).collect(),
        }
    }
}
