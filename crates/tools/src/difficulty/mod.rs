//! Measures how hard a level is by letting the three bots play it, and finds the tempo, par and
//! star scores that suit it. The editor, `zuma tune` and `zuma generate --levels` use this.
//!
//! The *tempo* is the speed of the balls, *par* is the time to beat for a bonus, and the *star
//! scores* are the points that earn the second and the third star.

mod balance;
mod modes;
mod playtest;
mod results;
#[cfg(test)]
mod tests;
mod tune;

use zuma_core::bot::Skill;

pub use self::{
    balance::generate_balanced,
    modes::{tune_challenge, tune_hard},
    playtest::{PlaytestRunner, PlaytestTask},
    results::PlaytestResults,
    tune::{TunedValues, tune},
};

/// How many games each bot plays: on the level's own seed, and on the seeds that follow it.
pub const SEEDS: usize = 12;

/// How hard a level is, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Gentle,
    Fair,
    Hard,
    Fierce,
}

/// The share of its games that a bot should win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WinRate {
    pub skill: Skill,
    pub percent: u8,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Gentle, Self::Fair, Self::Hard, Self::Fierce];

    /// The difficulty of a level that the novice, the average bot and the expert win in these
    /// percentages of their games. `None` if no bot has won.
    fn from_win_percents(percents: [usize; 3]) -> Option<Self> {
        match percents {
            [0, 0, 0] => None,
            [66..=100, _, _] => Some(Self::Gentle),
            [_, 75..=100, _] => Some(Self::Fair),
            [_, 34..=100, _] => Some(Self::Hard),
            _ => Some(Self::Fierce),
        }
    }

    /// The win rate that tuning aims at for this difficulty. It is well inside the difficulty's
    /// range, so that a tuned level is also rated as this difficulty.
    pub fn win_rate(self) -> WinRate {
        let (skill, percent) = match self {
            Self::Gentle => (Skill::Novice, 83),
            Self::Fair => (Skill::Average, 91),
            Self::Hard => (Skill::Average, 50),
            Self::Fierce => (Skill::Average, 16),
        };
        WinRate { skill, percent }
    }
}
