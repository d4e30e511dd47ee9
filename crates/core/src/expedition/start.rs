//! [`RunStart`]: what the player settles before a run's first move.

use super::{Rules, SeedCode, Week};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunStart {
    pub seed: SeedCode,
    /// The id of one of [`Rules::scarabs`].
    pub scarab: String,
    /// The step of the ladder, from 1 to [`Rules::ladder_steps`].
    pub step: u8,
    /// Set for a weekly run.
    pub week: Option<Week>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StartError {
    #[error("there is no scarab `{0}`")]
    NoSuchScarab(String),
    #[error("the ladder's steps are 1 to {last}")]
    NoSuchStep { last: u8 },
    #[error("the run of the week {0} has another seed, scarab or step")]
    NotTheWeeklyRun(Week),
}

impl RunStart {
    /// The week's run. It is on the ladder's first step, and the scarabs take turns, whether or not
    /// the player has opened them.
    pub fn weekly(week: Week, rules: &Rules) -> Self {
        let scarab = &rules.scarabs[week.number as usize % rules.scarabs.len()];
        Self { seed: week.seed(), scarab: scarab.id.clone(), step: 1, week: Some(week) }
    }
}
