//! [`Awards`]: a player's achievements, statistics and marathons, as `awards.toml` stores them.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::{Achievement, GameFacts, MarathonRecords, Statistics};
use crate::game::{GameHeader, MarathonKind};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Awards {
    /// The day on which each achievement was earned, by its id. Those of a later release are kept.
    pub earned: BTreeMap<String, Date>,
    pub statistics: Statistics,
    pub(crate) boss_rush: MarathonRecords,
    pub(crate) gauntlet: MarathonRecords,
}

impl Awards {
    pub fn marathon(&self, kind: MarathonKind) -> &MarathonRecords {
        match kind {
            MarathonKind::BossRush => &self.boss_rush,
            MarathonKind::Gauntlet => &self.gauntlet,
        }
    }

    pub fn marathon_mut(&mut self, kind: MarathonKind) -> &mut MarathonRecords {
        match kind {
            MarathonKind::BossRush => &mut self.boss_rush,
            MarathonKind::Gauntlet => &mut self.gauntlet,
        }
    }

    /// Whether `header` is of a marathon's game whose run has moved on or has been replaced.
    pub fn is_outdated(&self, header: &GameHeader) -> bool {
        header.marathon().is_some_and(|kind| self.marathon(kind).awaiting(header).is_none())
    }

    /// How many of this release's achievements have been earned.
    pub fn earned_count(&self) -> usize {
        Achievement::all().iter().filter(|it| self.earned.contains_key(&it.id)).count()
    }

    /// The achievements that `game` earns, and that the player does not have yet.
    pub fn newly_earned(&self, game: GameFacts) -> Vec<&'static Achievement> {
        let is_new = |it: &&Achievement| it.is_earned_by(game) && !self.earned.contains_key(&it.id);
        Achievement::all().iter().filter(is_new).collect()
    }
}
