//! The turns that have been played, for the view, the hint and undo.

use std::sync::Arc;

use crate::{
    game::Steps,
    rules::{Board, Event, Ruleset, Shot},
    sim::physics,
};

/// A board is kept once in so many turns. The others are played again when they are asked for.
const BOARD_EVERY: usize = 128;

/// One turn as it was played.
#[derive(Clone)]
pub struct Turn {
    pub shot: Shot,
    pub fired_at: Steps,
    pub events: Vec<Event>,
    /// Of its chain reaction.
    pub links: u32,
    /// The board that it began with, which the newest turn has until another follows it.
    pub before: Option<Board>,
    timing: &'static physics::TurnTiming,
}

impl Turn {
    pub fn lands_at(&self) -> Steps {
        self.fired_at + self.timing.flight
    }

    /// How long all the links are shown for.
    pub fn link_time(&self) -> Steps {
        Steps(self.timing.link.0 * self.links).min(self.timing.all_links)
    }

    /// When the board is still again.
    pub fn settled_at(&self) -> Steps {
        self.lands_at() + self.link_time() + self.timing.settle
    }
}

#[derive(Clone, Default)]
pub struct History(Vec<Arc<Turn>>);

impl History {
    pub fn len(&self) -> usize {
        self.0.len()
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
        let kept = turns.iter().rposition(|turn| turn.before.is_some())?;
        let mut board = turns[kept].before.clone()?;
        turns[kept..index]
            .iter()
            .for_each(|turn| _ = board.play_by(turn.shot, readings, &mut |_| {}));
        Some(board)
    }

    pub(super) fn begin(
        &mut self,
        shot: Shot,
        fired_at: Steps,
        board: &Board,
        timing: &'static physics::TurnTiming,
    ) {
        if self.len() % BOARD_EVERY != 1 {
            self.0.last_mut().into_iter().for_each(|last| Arc::make_mut(last).before = None);
        }
        let (events, before) = (Vec::new(), Some(board.clone()));
        self.0.push(Arc::new(Turn { shot, fired_at, events, links: 0, before, timing }));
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
    use crate::{
        game::SimVersion,
        rules::{Cell, Colour},
        sim::physics::Physics,
    };

    #[test]
    fn a_long_game_keeps_few_boards_and_undoes_to_every_one() {
        let (readings, timing) = (Ruleset::default(), &Physics::of(SimVersion::V1).turns);
        let mut board: Board = format!("{:.<2000}", "ABCABC").parse().unwrap();
        let (mut history, mut boards) = (History::default(), Vec::new());
        for turn in 0..600 {
            let shot = Shot { colour: Colour::ALL[turn % 5], cell: Cell(turn as u32 + 3) };
            history.begin(shot, Steps::ZERO, &board, timing);
            boards.push(board.clone());
            board.play_by(shot, readings, &mut |_| {});
        }
        assert_eq!(history.iter().filter(|turn| turn.before.is_some()).count(), 6);
        assert!(std::iter::from_fn(|| history.undo(readings)).eq(boards.into_iter().rev()));
    }
}
