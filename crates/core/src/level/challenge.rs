//! A Challenge is three minutes on a level's track, at a tempo of its own, played for a [`Medal`].

use serde::Deserialize;

use super::{Goal, Level, keyword::keyword_enum};
use crate::sim_version::SimVersion;

const CHALLENGE_SECONDS: u16 = 180;

keyword_enum! {
    /// What a score earns in a Challenge or a Daily. A better medal compares as greater.
    #[derive(PartialOrd, Ord)]
    pub enum Medal {
        Bronze = "bronze",
        Silver = "silver",
        Gold = "gold",
    }
}

/// The scores that earn bronze, silver and gold, in rising order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct MedalScores(pub [u32; 3]);

/// The numbers of one track's Challenge, which are found from the bots' games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChallengeParams {
    /// The chain's speed at the start, in hundredths of a cell a second.
    pub tempo: u16,
    pub medals: MedalScores,
}

impl MedalScores {
    pub fn needed_for(self, medal: Medal) -> u32 {
        self.0[medal as usize]
    }

    /// The best medal that `score` earns.
    pub fn earned_by(self, score: u32) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| score >= self.needed_for(medal))
    }
}

impl Medal {
    /// The next medal for a player who has `held`. `None` after gold.
    pub fn after(held: Option<Self>) -> Option<Self> {
        Self::ALL.into_iter().find(|&medal| Some(medal) > held)
    }
}

impl Level {
    /// This level's track and rules as a Challenge, without its boss, hints and par. Simulation 3
    /// plays it, in which a timed level's tempo rises.
    pub fn challenge(&self, tempo: u16) -> Self {
        Self {
            version: SimVersion::V3,
            goal: Goal::Timed(CHALLENGE_SECONDS),
            tempo,
            boss: None,
            hints: Vec::new(),
            par_seconds: 0,
            ..self.clone()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Medal::*, *};

    #[test]
    fn a_medal_is_earned_from_its_score_on_and_leads_to_the_next() {
        let earned = [0, 99, 100, 299, 300, u32::MAX]
            .map(|score| MedalScores([100, 200, 300]).earned_by(score));
        assert_eq!(earned, [None, None, Some(Bronze), Some(Silver), Some(Gold), Some(Gold)]);
        let next = [None, Some(Bronze), Some(Silver), Some(Gold)].map(Medal::after);
        assert_eq!(next, [Some(Bronze), Some(Silver), Some(Gold), None]);
    }
}
