//! [`RunLog`]: a run with the replays of its games, which is what a run's file holds. It only grows.

use super::{Choice, GameResult, IllegalMove, Move, Run, Stage};
use crate::{
    game::{GameHeader, Replay},
    sim::Simulation,
};

#[derive(Clone, Debug, PartialEq)]
pub struct RunLog {
    pub(crate) run: Run,
    pub(crate) games: Vec<RecordedGame>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RecordedGame {
    /// How many of the run's moves came before the game.
    pub after_moves: usize,
    /// Unfinished if the game is still going on, or was given up.
    pub replay: Replay,
}

/// How far a log had grown at some time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LogPosition {
    pub(crate) moves: usize,
    /// The checks of the game that was going on, if it had begun.
    pub(crate) checks: Option<usize>,
}

impl RunLog {
    /// `run` must not have played a game.
    pub fn new(run: Run) -> Self {
        Self { run, games: Vec::new() }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn games(&self) -> &[RecordedGame] {
        &self.games
    }

    pub fn position(&self) -> LogPosition {
        let checks = self.current_game().map(|replay| replay.checks.len());
        LogPosition { moves: self.run.moves().len(), checks }
    }

    pub fn choose(&mut self, choice: Choice) -> Result<(), IllegalMove> {
        self.run.apply(Move::Choice(choice))
    }

    /// The recording of the game that the run is waiting for, if that has begun.
    pub fn current_game(&self) -> Option<&Replay> {
        self.game_after(self.run.moves().len())
    }

    /// The game that began after this many moves.
    pub fn game_after(&self, moves: usize) -> Option<&Replay> {
        self.games.iter().rfind(|game| game.after_moves == moves).map(|game| &game.replay)
    }

    /// Starts the recording of the game that the run is waiting for, unless that has begun.
    pub fn begin_game(&mut self, header: GameHeader) {
        if self.run.stage() == Stage::Game && self.current_game().is_none() {
            let after_moves = self.run.moves().len();
            self.games.push(RecordedGame { after_moves, replay: Replay::new(header) });
        }
    }

    /// Takes `replay` as the current game's recording if it goes on from that, and ignores any
    /// other, such as a restart. If the game has ended, the run takes its result. `simulation` is
    /// the game that is being recorded.
    pub fn record_game(&mut self, replay: &Replay, simulation: &Simulation) {
        let goes_on = self.current_game().is_some_and(|so_far| {
            replay.checks.len() > so_far.checks.len()
                && replay.checks.starts_with(&so_far.checks)
                && replay.header == so_far.header
        });
        let Some(game) = self.games.last_mut().filter(|_| goes_on) else { return };
        game.replay.clone_from(replay);
        game.replay.discard_orders_after(replay.length());
        // A result is that of the replay's last step, and the simulation may have run on.
        if simulation.now() != replay.length() {
            self.settle_game();
        } else if let Some(result) = GameResult::of(simulation) {
            _ = self.run.apply(Move::Game(result));
        }
    }

    /// Plays the current game's recording if that has ended, and gives the run its result.
    pub fn settle_game(&mut self) {
        let Some(replay) = self.current_game().filter(|it| it.outcome().is_some()) else { return };
        let mut simulation = Simulation::default();
        if simulation.verify(replay).is_ok()
            && let Some(result) = GameResult::of(&simulation)
        {
            _ = self.run.apply(Move::Game(result));
        }
    }
}
