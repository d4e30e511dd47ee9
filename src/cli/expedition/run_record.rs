//! [`RunRecord`]: one run's row of the table, and its line of JSON.

use serde::{Serialize, Serializer};
use zuma_core::{bot::Skill, game::Steps, rules::Outcome, text::counted};
use zuma_tools::expedition::{BotRun, Draft, GameSample};

/// The serialized fields are the JSON output, so their names must not change.
#[derive(Serialize)]
pub(super) struct RunRecord {
    pub seed: u32,
    pub code: String,
    pub scarab: String,
    pub step: u8,
    pub skill: Skill,
    pub draft: Draft,
    pub outcome: Outcome,
    #[serde(rename = "seconds", serialize_with = "as_seconds")]
    pub length: Steps,
    pub score: u32,
    pub stops: usize,
    pub lives: u8,
    pub gems: u32,
    /// The family with the most of `charms`.
    pub family: Option<&'static str>,
    /// The ids of the charms that were held at the end.
    pub charms: Vec<String>,
    /// The ids of the totems that those charms wake.
    pub totems: Vec<String>,
    #[serde(serialize_with = "as_game_records")]
    pub games: Vec<GameSample>,
}

/// One level or fight in the JSON output. Acts and rows are counted from 1.
#[derive(Serialize)]
struct GameRecord<'a> {
    act: usize,
    row: usize,
    kind: &'static str,
    world: &'static str,
    outcome: Outcome,
    #[serde(serialize_with = "as_seconds")]
    seconds: Steps,
    gems: u32,
    spare_percent: u8,
    charms: &'a [String],
}

fn as_seconds<S: Serializer>(steps: &Steps, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64((f64::from(steps.as_seconds()) * 10.0).round() / 10.0)
}

fn as_game_records<S: Serializer>(games: &[GameSample], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(games.iter().map(|game| GameRecord {
        act: game.place.act + 1,
        row: game.place.row + 1,
        kind: game.kind.keyword(),
        world: game.world.keyword(),
        outcome: if game.is_won { Outcome::Won } else { Outcome::Lost },
        seconds: game.length,
        gems: game.gems,
        spare_percent: game.spare_percent.round() as u8,
        charms: &game.charms,
    }))
}

impl RunRecord {
    pub const HEADINGS: [&str; 7] =
        ["seed", "scarab", "outcome", "stops", "time", "lives", "charms"];

    pub fn new(BotRun { log, games }: BotRun, (skill, draft): (Skill, Draft)) -> Self {
        let (run, start) = (log.run(), log.run().start());
        Self {
            seed: start.seed.number(),
            code: start.seed.to_string(),
            scarab: start.scarab.clone(),
            step: start.step,
            skill,
            draft,
            outcome: run.outcome().unwrap_or(Outcome::Lost),
            length: run.length(),
            score: run.score(),
            stops: run.path().len(),
            lives: run.lives(),
            gems: run.gems(),
            family: run.main_family().map(|family| family.keyword()),
            charms: run.charms().iter().map(|charm| charm.id.clone()).collect(),
            totems: run.totems().map(|totem| totem.id.clone()).collect(),
            games,
        }
    }

    pub fn is_won(&self) -> bool {
        self.outcome == Outcome::Won
    }

    pub fn cells(&self) -> [String; 7] {
        [
            self.code.clone(),
            self.scarab.clone(),
            if self.is_won() { "won" } else { "lost" }.to_owned(),
            self.stops.to_string(),
            self.length.format_clock(),
            self.lives.to_string(),
            self.charms.join(" "),
        ]
    }
}

/// `part` of `whole`, in whole percent.
pub(super) fn percent(part: usize, whole: usize) -> usize {
    (200 * part + whole) / (2 * whole).max(1)
}

/// The median length of the won runs.
pub(super) fn median_win(records: &[RunRecord]) -> Option<Steps> {
    let mut lengths = Vec::from_iter(records.iter().filter(|it| it.is_won()).map(|it| it.length));
    lengths.sort();
    lengths.get(lengths.len() / 2).copied()
}

pub(super) fn summary(records: &[RunRecord]) -> String {
    let (runs, wins) = (records.len(), records.iter().filter(|it| it.is_won()).count());
    let length = median_win(records).map(|it| format!(", in a median of {}", it.format_clock()));
    let (runs_text, length) = (counted(runs, "run"), length.unwrap_or_default());
    format!("{runs_text}: {wins} won ({}%){length}", percent(wins, runs))
}
