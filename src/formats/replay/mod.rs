//! A recorded game: how it was set up, the orders, and checks of the state along the way.

mod lines;
#[cfg(test)]
mod tests;

use std::{fmt, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    Problem,
    contest::Contest,
    level::Level,
    orders::{Order, Steps},
    text::thousands,
    tuning::Tuning,
    versioned,
};
use crate::rules::{Outcome, Readings};

const MAGIC: &str = "zuma replay ";
/// Covers the simulation too: a change that would play stored orders differently needs a new one.
const VERSION: i64 = 1;

/// All that a game's state follows from, besides the orders.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Setup {
    /// The contest's shots give the colours; the orders give the cells.
    Turns {
        #[serde(with = "contest_text")]
        contest: Arc<Contest>,
        readings: Readings,
    },
    Arcade {
        #[serde(with = "shared")]
        level: Arc<Level>,
        seed: u32,
        tuning: Tuning,
    },
}

impl Setup {
    /// The limits of a contest file that is played or watched in the window.
    pub const MAX_CELLS: u32 = 10_000;
    const MAX_SHOTS: u32 = 100_000;

    pub fn turns(contest: Contest, readings: Readings) -> Result<Self, Problem> {
        let setup = Self::Turns { contest: Arc::new(contest), readings };
        setup.check().map(|()| setup)
    }

    /// A level on its own seed, with today's tuning.
    pub fn arcade(level: Arc<Level>) -> Self {
        Self::Arcade { seed: level.seed, level, tuning: Tuning::default() }
    }

    fn check(&self) -> Result<(), Problem> {
        let too_many = |count: u32, what, limit| {
            Err(Problem::new(format!(
                "it has {} {what}, and the window shows at most {}; `zuma FILE` runs it headless",
                thousands(count),
                thousands(limit),
            )))
        };
        match self {
            Self::Turns { contest, .. } if contest.length > Self::MAX_CELLS => {
                too_many(contest.length, "cells", Self::MAX_CELLS)
            }
            Self::Turns { contest, .. } if contest.shots.len() > Self::MAX_SHOTS as usize => {
                too_many(contest.shots.len() as u32, "shots", Self::MAX_SHOTS)
            }
            Self::Arcade { level, .. } if !level.is_sound() => {
                Err(Problem::new("the replay is damaged: its level is outside the limits"))
            }
            _ => Ok(()),
        }
    }
}

/// The second line of a replay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Header {
    /// What the game is called on screen.
    pub title: String,
    /// The built-in level or puzzle whose progress this game counts towards.
    pub campaign: Option<String>,
    pub game: Setup,
}

impl Header {
    /// A level on its own seed, outside the campaign.
    pub fn of_level(level: Arc<Level>) -> Self {
        Self { title: level.name.clone(), campaign: None, game: Setup::arcade(level) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Checksum(pub u32);

/// The state after a step, as the game that was recorded had it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Check {
    pub step: Steps,
    pub score: u32,
    pub checksum: Checksum,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Replay {
    pub header: Header,
    /// In the order given, each with the step that takes it.
    pub orders: Vec<(Steps, Order)>,
    /// One a line of the file, in rising steps. The last is where the replay ends.
    pub checks: Vec<Check>,
}

impl Replay {
    pub const MAX_BYTES: u64 = 32 << 20;
    pub const MAX_LENGTH: Steps = Steps::seconds(24 * 3600);

    pub fn new(header: Header) -> Self {
        Self { header, orders: Vec::new(), checks: Vec::new() }
    }

    pub fn starts_like_one(bytes: &[u8]) -> bool {
        super::text::decode(bytes).is_ok_and(|text| text.starts_with(MAGIC.as_bytes()))
    }

    /// Reads up to the last whole line, so a file that was cut short still plays.
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let text = versioned::text(bytes)?;
        let mut next = 0;
        let mut lines = text.split_inclusive('\n').filter_map(|line| {
            let start = next;
            next += line.len();
            let content = line.strip_suffix('\n')?.trim_end();
            (!content.is_empty()).then_some((start..start + content.len(), content))
        });
        let fault = |span, cause: String| Problem::at(text.as_bytes(), span, cause);
        let damaged =
            |span, cause: &dyn fmt::Display| fault(span, format!("the replay is damaged: {cause}"));

        let (span, first) = lines.next().unwrap_or_default();
        match first.strip_prefix(MAGIC).and_then(|version| version.parse().ok()) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => {
                return Err(fault(span, versioned::newer(version, VERSION)));
            }
            _ => {
                return Err(fault(
                    span,
                    format!("this is not a replay: one begins with `{MAGIC}{VERSION}`"),
                ));
            }
        }
        let Some((span, header)) = lines.next() else {
            return Err(damaged(text.len()..text.len(), &"it ends before its level does"));
        };
        let header: Header = serde_json::from_str(header).map_err(|error| {
            let (at, said) = (span.start + error.column().saturating_sub(1), error.to_string());
            let cause = said.rsplit_once(" at line ").map_or(said.as_str(), |(cause, _)| cause);
            damaged(at..at + 1, &cause.chars().take(200).collect::<String>())
        })?;
        header.game.check()?;
        let mut replay = Self::new(header);
        for (span, line) in lines {
            lines::read(line, &mut replay).map_err(|cause| damaged(span, &cause))?;
        }
        // An editor may drop the last line end. No part of a line reads as a whole one.
        let (unended, whole) = (text.rsplit('\n').next().unwrap_or_default(), replay.orders.len());
        if lines::read(unended, &mut replay).is_err() {
            replay.orders.truncate(whole);
        }
        Ok(replay)
    }

    pub fn length(&self) -> Steps {
        self.checks.last().map_or(Steps::ZERO, |check| check.step)
    }

    /// Whether the game was left before it was won, lost or out of shots.
    pub fn can_go_on(&self) -> bool {
        let is_out_of_shots = matches!(&self.header.game, Setup::Turns { contest, .. } if self.score() as usize >= contest.shots.len());
        self.outcome().is_none() && !is_out_of_shots
    }

    pub fn has_shot(&self) -> bool {
        self.orders.iter().any(|(_, order)| *order == Order::Fire)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.checks.last()?.outcome
    }

    pub fn score(&self) -> u32 {
        self.checks.last().map_or(0, |check| check.score)
    }

    /// The orders of the steps after `from`, up to and including `to`.
    pub fn orders_between(&self, from: Steps, to: Steps) -> &[(Steps, Order)] {
        let [from, to] =
            [from, to].map(|limit| self.orders.partition_point(|(step, _)| *step <= limit));
        &self.orders[from..to]
    }

    /// The line of one check, with the orders since the check before it.
    pub fn line(&self, index: usize) -> impl fmt::Display {
        let from = index.checked_sub(1).map_or(Steps::ZERO, |before| self.checks[before].step);
        let check = self.checks[index];
        fmt::from_fn(move |f| lines::write(f, from, self.orders_between(from, check.step), check))
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let header = serde_json::to_string(&self.header).map_err(|_| fmt::Error)?;
        writeln!(f, "{MAGIC}{VERSION}\n{header}")?;
        (0..self.checks.len()).try_for_each(|index| self.line(index).fmt(f))
    }
}

/// A contest is stored as its own clean file.
mod contest_text {
    use serde::{Deserializer, Serializer, de::Error};

    use super::{Arc, Contest, Deserialize};

    pub fn serialize<S: Serializer>(contest: &Arc<Contest>, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(contest)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<Contest>, D::Error> {
        Contest::parse(String::deserialize(from)?.as_bytes()).map(Arc::new).map_err(Error::custom)
    }
}

mod shared {
    use serde::{Deserializer, Serializer};

    use super::{Arc, Deserialize, Level, Serialize};

    pub fn serialize<S: Serializer>(level: &Arc<Level>, to: S) -> Result<S::Ok, S::Error> {
        level.as_ref().serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<Level>, D::Error> {
        Level::deserialize(from).map(Arc::new)
    }
}
