//! All that a game follows from, besides its orders.

use std::sync::Arc;

use super::{Contest, ScoreVersion};
use crate::{
    level::{Level, Tuning},
    rules::Ruleset,
};

/// Which simulation plays a game. One that would play stored orders differently is a new variant,
/// and a game keeps the version that it began with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SimVersion {
    V1,
    /// Adds what levels of version 2 have, and the readings `--chain` and `--lost-at`.
    V2,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setup {
    /// The contest's shots give the colours; the orders give the cells.
    Turns {
        contest: Arc<Contest>,
        readings: Ruleset,
        version: SimVersion,
    },
    Arcade {
        level: Arc<Level>,
        seed: u32,
        tuning: Tuning,
        version: SimVersion,
    },
}

impl Setup {
    pub fn turns(contest: Arc<Contest>, readings: impl Into<Ruleset>) -> Self {
        let readings: Ruleset = readings.into();
        let is_in_version_1 = readings == readings.readings().into();
        let version = if is_in_version_1 { SimVersion::V1 } else { SimVersion::V2 };
        Self::Turns { contest, readings, version }
    }

    /// A level on its own seed.
    pub fn arcade(level: Arc<Level>) -> Self {
        Self::seeded(level.seed, level)
    }

    pub fn seeded(seed: u32, level: Arc<Level>) -> Self {
        Self::Arcade { version: level.version, tuning: Tuning::of(level.version), level, seed }
    }

    pub fn version(&self) -> SimVersion {
        let (Self::Turns { version, .. } | Self::Arcade { version, .. }) = self;
        *version
    }

    pub fn level(&self) -> Option<&Arc<Level>> {
        match self {
            Self::Arcade { level, .. } => Some(level),
            Self::Turns { .. } => None,
        }
    }

    pub fn scale(&self) -> ScoreVersion {
        match self {
            Self::Arcade { version: SimVersion::V1, .. } => ScoreVersion::Old,
            _ => ScoreVersion::New,
        }
    }

    pub fn is_arcade(&self) -> bool {
        matches!(self, Self::Arcade { .. })
    }
}
