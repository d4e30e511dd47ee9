//! [`Statistics`]: the figures of all of a player's games together.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::{Figures, Measure};
use crate::game::{GameMode, LevelId, ModeKey};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// The day of the first game that was counted.
    pub since: Option<Date>,
    /// By the keyword of a [`Measure`], so that the measures of a later release are kept.
    pub(crate) figures: BTreeMap<String, u64>,
    /// How often each level of the Adventure was lost, on Hard too.
    pub(crate) losses: BTreeMap<ModeKey, u32>,
}

impl Statistics {
    pub fn get(&self, measure: Measure) -> u64 {
        self.figures.get(measure.keyword()).copied().unwrap_or(0)
    }

    /// Adds a part of a game: what its figures have gained from `counted` to `now`. So a game may
    /// be counted in any number of parts, and still counts once.
    pub fn add(&mut self, mode: GameMode, counted: &Figures, now: &Figures, today: Date) {
        let gain = |measure: Measure| now[measure].saturating_sub(counted[measure]);
        for measure in Measure::ALL.into_iter().filter(|&measure| gain(measure) > 0) {
            self.since.get_or_insert(today);
            let figure = self.figures.entry(measure.keyword().to_owned()).or_default();
            *figure = match measure.is_count() {
                // TOML has no larger integer.
                true => figure.saturating_add(gain(measure).into()).min(i64::MAX as u64),
                false => (*figure).max(now[measure].into()),
            };
        }
        if let GameMode::Level(id) | GameMode::Hard(id) = mode
            && gain(Measure::Losses) > 0
        {
            let losses = self.losses.entry(GameMode::Level(id).into()).or_default();
            *losses = losses.saturating_add(1);
        }
    }

    /// The level that was lost most often, and how often.
    pub fn most_lost_level(&self) -> Option<(LevelId, u32)> {
        let levels = self
            .losses
            .iter()
            .filter_map(|(key, &losses)| Some((key.known()?.level_id()?, losses)));
        levels.max_by_key(|&(_, losses)| losses)
    }
}
