//! [`TurnHistory`]: the turns of a turn-based game so far. The view animates the last one, and the
//! hint and Undo go back through them.
//!
//! In a turn the leftmost group of balls first *rolls* one cell forward, and then the shot lands.
//! Each further removal that it sets off is a *link* of a chain reaction. `readings` is the game's
//! interpretation of the rules, which is needed to play turns again.

use std::sync::Arc;

use crate::{
    game::Steps,
    rules::{Board, Event, Ruleset, Shot},
};

/// To save memory, only one turn in this many keeps its board. The boards in between are computed
/// from it when they are needed.
const KEEP_BOARD_EVERY: usize = 128;

/// One turn as it was played.
#[derive(Clone)]
pub struct Turn {
    pub shot: Shot,
    pub fired_at: Steps,
    pub events: Vec<Event>,
    /// The number of links in the turn's chain reaction.
    pub links: u32,
    /// The board before the roll. The newest turn has it, unless it was reached by Undo, and older
    /// ones seldom do: see [`TurnHistory::board_before`].
    pub board_before: Option<Board>,
}

impl Turn {
    // These durations decide in which step a queued move starts. Replays depend on that, so they
    // must not change.
    pub(super) const FLIGHT: Steps = Steps(26);
    const PER_LINK: Steps = Steps(16);
    /// A very long chain reaction is sped up to fit into this.
    const ALL_LINKS: Steps = Steps::seconds(5);
    const SETTLE: Steps = Steps(14);

    pub fn lands_at(&self) -> Steps {
        self.fired_at + Self::FLIGHT
    }

    /// How long the whole chain reaction is shown for.
    pub fn link_time(&self) -> Steps {
        Steps(Self::PER_LINK.0 * self.links).min(Self::ALL_LINKS)
    }

    /// The step in which the turn's animation is over.
    pub fn settled_at(&self) -> Steps {
        self.lands_at() + self.link_time() + Self::SETTLE
    }
}

/// The turns are behind `Arc`s, so that snapshots share them.
#[derive(Clone, Default)]
pub struct TurnHistory(Vec<Arc<Turn>>);

impl TurnHistory {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn last(&self) -> Option<&Turn> {
        self.0.last().map(Arc::as_ref)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Turn> {
        self.0.iter().map(Arc::as_ref)
    }

    /// The board that the turn at `index` began with.
    pub fn board_before(&self, index: usize, readings: Ruleset) -> Option<Board> {
        let turns = self.0.get(..=index)?;
        let kept = turns.iter().rposition(|turn| turn.board_before.is_some())?;
        let mut board = turns[kept].board_before.clone()?;
        for turn in &turns[kept..index] {
            board.play_with_ruleset(turn.shot, readings, &mut |_| {});
        }
        Some(board)
    }

    /// Adds a turn with its board. The previous turn gives up its own board, unless its index is a
    /// multiple of [`KEEP_BOARD_EVERY`].
    pub(super) fn begin_turn(&mut self, shot: Shot, fired_at: Steps, board: &Board) {
        if self.len() % KEEP_BOARD_EVERY != 1
            && let Some(previous) = self.0.last_mut()
        {
            Arc::make_mut(previous).board_before = None;
        }
        let (events, board_before) = (Vec::new(), Some(board.clone()));
        self.0.push(Arc::new(Turn { shot, fired_at, events, links: 0, board_before }));
    }

    pub(super) fn add_event(&mut self, event: Event) {
        if let Some(turn) = self.0.last_mut().map(Arc::make_mut) {
            turn.links += u32::from(event.is_link());
            turn.events.push(event);
        }
    }

    /// Takes the last turn back, and returns the board that it began with.
    pub(super) fn undo(&mut self, readings: Ruleset) -> Option<Board> {
        let board = self.board_before(self.len().checked_sub(1)?, readings);
        self.0.pop();
        board
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Cell, Colour};

    #[test]
    fn a_long_game_keeps_few_boards_and_undoes_to_every_one() {
        let readings = Ruleset::default();
        let mut board: Board = format!("{:.<2000}", "ABCABC").parse().unwrap();
        let (mut history, mut boards) = (TurnHistory::default(), Vec::new());
        for turn in 0..600 {
            let shot = Shot { colour: Colour::ALL[turn % 5], cell: Cell(turn as u32 + 3) };
            history.begin_turn(shot, Steps::ZERO, &board);
            boards.push(board.clone());
            board.play_with_ruleset(shot, readings, &mut |_| {});
        }
        assert_eq!(history.iter().filter(|turn| turn.board_before.is_some()).count(), 6);
        assert!(std::iter::from_fn(|| history.undo(readings)).eq(boards.into_iter().rev()));
    }
}
