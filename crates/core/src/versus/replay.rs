//! [`MatchReplay`]: a recorded match, and who won it.

use std::cmp::Ordering;

use super::{MatchSetup, Side};
use crate::game::{Replay, Setup, Steps, VersusRules};

#[derive(Clone, Debug, PartialEq)]
pub struct MatchReplay {
    /// The name that a player has given the recording.
    pub title: Option<String>,
    pub setup: MatchSetup,
    /// Every round but the last has a winner.
    pub rounds: Vec<Round>,
}

/// Each field is an ordinary replay, with the other's attacks among its orders.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub fields: [Replay; 2],
}

impl Round {
    /// `None` until both fields have ended. The one that lasted longer wins. If both are lost in
    /// one step the higher score does, and with equal scores the round's seed decides.
    pub fn winner(&self) -> Option<Side> {
        let [left, right] = self
            .fields
            .each_ref()
            .map(|field| field.outcome().map(|_| (field.length(), field.score())));
        let has_even_seed =
            matches!(self.fields[0].header.setup, Setup::Arcade { seed, .. } if seed % 2 == 0);
        Some(match left?.cmp(&right?) {
            Ordering::Greater => Side::Left,
            Ordering::Equal if has_even_seed => Side::Left,
            _ => Side::Right,
        })
    }

    pub fn length(&self) -> Steps {
        self.fields[0].length().max(self.fields[1].length())
    }
}

impl MatchReplay {
    pub fn new(setup: MatchSetup) -> Self {
        Self { title: None, setup, rounds: Vec::new() }
    }

    /// Adds an empty round. Returns `None` while a round is going on, and once the match is won.
    pub(crate) fn begin_round(&mut self) -> Option<&Round> {
        let is_playing = self.rounds.last().is_some_and(|round| round.winner().is_none());
        if is_playing || self.winner().is_some() {
            return None;
        }
        let fields = Side::BOTH.map(|side| Replay::new(self.setup.header(self.rounds.len(), side)));
        self.rounds.push(Round { fields });
        self.rounds.last()
    }

    /// How many rounds a side has won.
    pub fn wins(&self, side: Side) -> u32 {
        self.rounds.iter().filter(|round| round.winner() == Some(side)).count() as u32
    }

    pub fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.wins(side) >= self.setup.rules.rounds_to_win.get())
    }

    /// The rounds' lengths, added up.
    pub fn length(&self) -> Steps {
        self.rounds.iter().fold(Steps::ZERO, |sum, round| sum + round.length())
    }

    /// The handicaps for a rematch. They move towards the loser by a step for each round that the
    /// loser was behind, and the winner gives up theirs before the loser gains any.
    pub fn suggested_handicaps(&self) -> [u8; 2] {
        let [left, right] = Side::BOTH.map(|side| {
            let lost = if self.winner().is_some() { self.wins(side.other()) } else { 0 };
            i32::from(self.setup.contestants[side.index()].handicap) + lost as i32
        });
        [left - right, right - left]
            .map(|lead| lead.clamp(0, VersusRules::MAX_HANDICAP.into()) as u8)
    }
}
