//! Goes through a stored run from its start, to verify it and to show it game by game.

use std::sync::Arc;

use super::{Choice, Move, Offer, Run, RunLog};
use crate::{charm::Charm, game::Replay};

/// A recorded game, and how the run came to it.
#[derive(Clone, Debug)]
pub struct RunGame {
    /// The run as it was when the game began.
    pub run: Run,
    /// What was taken since the game before.
    pub taken: Vec<TakenOffer>,
    pub replay: Arc<Replay>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TakenOffer {
    pub offer: Offer,
    /// The charm that made room for it.
    pub given_up: Option<Charm>,
}

impl RunLog {
    /// Each recorded game, in order.
    pub fn history(&self) -> Vec<RunGame> {
        let (rulebook, start) = (Arc::clone(self.run.rulebook()), self.run.start().clone());
        let Ok(mut run) = Run::new(rulebook, start) else { return Vec::new() };
        let (mut games, mut taken) = (Vec::new(), Vec::new());
        for next in self.run.moves().iter().copied().map(Some).chain([None]) {
            if let Some(replay) = self.game_after(run.moves().len()) {
                let (taken, replay) = (std::mem::take(&mut taken), Arc::new(replay.clone()));
                games.push(RunGame { run: run.clone(), taken, replay });
            }
            if let Some(Move::Choice(Choice::Take { offer, give_up })) = next {
                let given_up = give_up.map(|slot| run.charms()[slot].clone());
                taken.push(TakenOffer { offer: run.offers()[offer].clone(), given_up });
            }
            // These moves were legal when the run made them.
            _ = next.map(|next| run.apply(next));
        }
        games
    }
}
