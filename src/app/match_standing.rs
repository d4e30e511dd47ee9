//! [`MatchStanding`]: what the view shows of a Versus match besides a field's own game.

use zuma_core::versus::{Contestant, MatchReplay, Side};

/// Says whose field of a Versus round a `ShownGame` is, and how the match stands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MatchStanding {
    pub side: Side,
    pub contestant: Contestant,
    /// Counted from 0.
    pub round: usize,
    /// The rounds that this side won before this one.
    pub earlier_wins: u32,
    pub rounds_to_win: u32,
    /// A recording knows this from the round's start, so it is shown only once both fields have ended.
    pub wins_round: bool,
}

impl MatchStanding {
    /// The standing of one side in a round that `replay` has begun.
    pub fn of(replay: &MatchReplay, round: usize, side: Side) -> Self {
        let is_won = |index: usize| replay.rounds[index].winner() == Some(side);
        Self {
            side,
            contestant: replay.setup.contestants[side.index()].clone(),
            round,
            earlier_wins: (0..round).filter(|&index| is_won(index)).count() as u32,
            rounds_to_win: replay.setup.rules.rounds_to_win.get(),
            wins_round: is_won(round),
        }
    }

    /// Whether winning this round wins the match.
    pub fn has_match_point(&self) -> bool {
        self.earlier_wins + 1 == self.rounds_to_win
    }
}
