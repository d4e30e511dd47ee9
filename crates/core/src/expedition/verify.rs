//! Verifies a stored run: that its games play as they were recorded, with the charms that the run
//! held, and end as the run says. Reading the run has already checked its choices.
//!
//! A game's track is not compared with the generator's, which a later release may change.

use super::{GamePlan, GameResult, Move, PlannedGame, RunGame, RunLog};
use crate::{
    game::{Replay, Setup},
    sim::{Simulation, replay::Desync},
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("game {game} of the run {cause}")]
pub struct RunMismatch {
    /// Counted from 1.
    pub game: usize,
    pub cause: GameMismatch,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameMismatch {
    #[error("is not the kind of game, the world or the seed of its stop")]
    OtherGame,
    #[error("has other charms than the run held")]
    OtherCharms,
    #[error("does not play as it was recorded: {0}")]
    Desync(Desync),
    #[error("does not end as the run says")]
    OtherResult,
}

impl RunLog {
    pub fn verify(&self, simulation: &mut Simulation) -> Result<(), RunMismatch> {
        (1..).zip(self.history()).try_for_each(|(game, RunGame { run, replay, .. })| {
            let next_move = self.run.moves().get(run.moves().len());
            verify_game(run.game_plan(), &replay, next_move, simulation)
                .map_err(|cause| RunMismatch { game, cause })
        })
    }
}

fn verify_game(
    plan: Option<GamePlan>,
    replay: &Replay,
    next_move: Option<&Move>,
    simulation: &mut Simulation,
) -> Result<(), GameMismatch> {
    let setup = &replay.header.setup;
    let plan = plan.filter(|plan| is_game_of(plan, setup)).ok_or(GameMismatch::OtherGame)?;
    if setup.charms() != plan.charms.as_slice() {
        return Err(GameMismatch::OtherCharms);
    }
    simulation.verify(replay).map_err(GameMismatch::Desync)?;
    match next_move {
        Some(&Move::Game(stored)) if GameResult::of(simulation) != Some(stored) => {
            Err(GameMismatch::OtherResult)
        }
        _ => Ok(()),
    }
}

fn is_game_of(plan: &GamePlan, setup: &Setup) -> bool {
    match (plan.game, setup) {
        (PlannedGame::Puzzle { .. }, setup) => !setup.is_arcade(),
        (game, Setup::Arcade { level, seed, .. }) => {
            (level.theme, *seed) == (plan.world, plan.seed)
                && level.boss.is_some() == (game == PlannedGame::Boss)
        }
        (_, Setup::Turns { .. }) => false,
    }
}
