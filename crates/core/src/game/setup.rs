//! [`Setup`]: everything besides the orders (the player's inputs) that decides how a game goes.

use std::sync::Arc;

use super::{Contest, SimVersion, VersusTerms};
use crate::{
    charm::Charm,
    level::{Level, Tuning},
    rules::Ruleset,
};

/// The start of a game. The same setup and the same orders always give the same game.
#[derive(Clone, Debug, PartialEq)]
pub enum Setup {
    /// A turn-based game. The contest holds the board and the colours of the shots, and the orders
    /// give the cells. `readings` settles the ambiguous phrases of the rules.
    Turns { contest: Arc<Contest>, readings: Ruleset, version: SimVersion },
    /// A real-time game. `tuning` holds its speeds, times and points. The simulation derives its
    /// one `ArcadeConfig` from these fields. Only simulation 3 has `charms` or `versus`.
    Arcade {
        level: Arc<Level>,
        seed: u32,
        tuning: Tuning,
        version: SimVersion,
        charms: Arc<[Charm]>,
        /// Set for a field of a Versus round.
        versus: Option<Arc<VersusTerms>>,
    },
}

impl Setup {
    /// A turn-based game, in the oldest version that can store its readings.
    pub fn turns(contest: Arc<Contest>, readings: impl Into<Ruleset>) -> Self {
        let readings: Ruleset = readings.into();
        // Version 1 stores only the three choices that `readings()` keeps, so the other two must be
        // at their defaults.
        let fits_version_1 = readings == Ruleset::from(readings.readings());
        let version = if fits_version_1 { SimVersion::V1 } else { SimVersion::V2 };
        Self::Turns { contest, readings, version }
    }

    /// An arcade game on the level's own seed.
    pub fn arcade(level: Arc<Level>) -> Self {
        Self::arcade_with_seed(level.seed, level)
    }

    /// An arcade game on another seed than the level's own.
    pub fn arcade_with_seed(seed: u32, level: Arc<Level>) -> Self {
        Self::Arcade {
            version: level.version,
            tuning: Tuning::for_version(level.version),
            level,
            seed,
            charms: Arc::default(),
            versus: None,
        }
    }

    /// This game with the first [`Charm::MAX_HELD`] of `charms` in place of its own. A level of an
    /// older simulation is then played by simulation 3. A turn-based game stays as it is.
    pub fn with_charms(mut self, charms: impl IntoIterator<Item = Charm>) -> Self {
        if let Self::Arcade { level, tuning, version, charms: held, .. } = &mut self {
            *held = charms.into_iter().take(Charm::MAX_HELD).collect();
            if !held.is_empty() && !version.has_charms() {
                *version = SimVersion::V3;
                *tuning = Tuning::for_version(*version);
                Arc::make_mut(level).version = *version;
            }
        }
        self
    }

    /// Set for a field of a Versus round.
    pub fn versus(&self) -> Option<&VersusTerms> {
        match self {
            Self::Arcade { versus, .. } => versus.as_deref(),
            Self::Turns { .. } => None,
        }
    }

    pub fn charms(&self) -> &[Charm] {
        match self {
            Self::Arcade { charms, .. } => charms,
            Self::Turns { .. } => &[],
        }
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

    pub fn is_arcade(&self) -> bool {
        matches!(self, Self::Arcade { .. })
    }
}
