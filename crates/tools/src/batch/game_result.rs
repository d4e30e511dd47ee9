//! Plays one game of an arcade level without a window, and measures what a level designer wants to
//! know.
//!
//! A track's *chain* of balls enters at its *gate* and loses the game at its *pit*. The gates close
//! when the score reaches a level's quota. A *cell* is one ball's length of track.

use std::{sync::Arc, time::Duration};

use zuma_core::{
    game::{GameHeader, Replay, Setup, Steps},
    level::Level,
    rules::{Cell, Outcome},
    sim::{Simulation, arcade::Gates},
};

use crate::agent::{Controller, Player};

/// An endless game is stopped after this long.
const ENDLESS_TIME_LIMIT: Steps = Steps::seconds(600);
/// Any other game is stopped after this long, which only a huge and slow level reaches.
const TIME_LIMIT: Steps = Steps::seconds(3600);

/// How one game went.
#[derive(Clone, Debug)]
pub struct GameResult {
    pub seed: u32,
    /// `None` if the game was stopped before its end.
    pub outcome: Option<Outcome>,
    pub score: u32,
    /// 0 unless the game was won.
    pub stars: u8,
    pub length: Steps,
    /// The time from the closing of the gates to the end.
    pub after_gates: Option<Steps>,
    /// The fewest cells that lay between a ball and its pit.
    pub closest: u32,
    /// The furthest cell that each track's chain reached.
    pub reach: Vec<Cell>,
    pub loss: Option<Loss>,
    /// Why the agent that played could not go on.
    pub failure: Option<String>,
}

/// Where a game was lost.
#[derive(Clone, Copy, Debug)]
pub struct Loss {
    /// The index of the track whose chain reached its pit.
    pub track: usize,
    /// Where that chain's front was, [`Loss::LOOK_BACK`] before the end.
    pub front_before: Cell,
}

impl Loss {
    /// How long before the end [`Loss::front_before`] is taken.
    pub const LOOK_BACK: Steps = Steps::seconds(10);
}

impl GameResult {
    /// Plays a game to its end or its time limit, and also returns its recording.
    pub(super) fn play(
        simulation: &mut Simulation,
        level: &Arc<Level>,
        seed: u32,
        player: &Player,
    ) -> (Self, Replay) {
        let limit = if level.is_endless() { ENDLESS_TIME_LIMIT } else { TIME_LIMIT };
        Self::play_while(simulation, level, seed, player, |simulation| simulation.now() < limit)
    }

    /// Plays a game for as long as `should_continue`, which is asked before each step.
    pub fn play_while(
        simulation: &mut Simulation,
        level: &Arc<Level>,
        seed: u32,
        player: &Player,
        should_continue: impl Fn(&Simulation) -> bool,
    ) -> (Self, Replay) {
        let setup = Setup::arcade_with_seed(seed, level.clone());
        simulation.load(&setup);
        let mut replay =
            Replay::new(GameHeader { title: level.name.clone(), mode_key: None, setup });
        let (mut controller, mut failure) = (Controller::new(player, seed), None);
        let mut fronts: Vec<_> =
            level.paths().map(|path| FrontTracker::new(path.cells())).collect();
        while simulation.ending().is_none() && should_continue(simulation) {
            match controller.orders(simulation, Duration::MAX) {
                Ok(Some(orders)) => simulation.step_recorded(&orders, &mut replay),
                Ok(None) => continue,
                Err(cause) => {
                    failure = Some(cause);
                    break;
                }
            }
            for (front, chain) in fronts.iter_mut().zip(simulation.chains()) {
                front
                    .record(simulation.now(), chain.balls.last().map_or(Cell(0), |ball| ball.cell));
            }
        }
        simulation.add_final_check(&mut replay);
        controller.finish(simulation);

        let (outcome, score, length) = (replay.outcome(), replay.score(), replay.length());
        let closed_at = simulation.resource::<Gates>().and_then(|gates| gates.closed_at);
        let nearest = fronts.iter().enumerate().min_by_key(|(_, front)| front.closest());
        let result = Self {
            seed,
            failure,
            outcome,
            score,
            stars: if outcome == Some(Outcome::Won) { level.stars_for(score) } else { 0 },
            length,
            after_gates: closed_at.map(|at| length - at),
            closest: nearest.map_or(0, |(_, front)| front.closest()),
            reach: fronts.iter().map(|front| front.reach).collect(),
            loss: nearest.filter(|_| outcome == Some(Outcome::Lost)).and_then(|(track, front)| {
                Some(Loss { track, front_before: front.cell_at(length - Loss::LOOK_BACK)? })
            }),
        };
        (result, replay)
    }

    pub fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Won)
    }
}

/// Follows the foremost ball of a track.
struct FrontTracker {
    cells: u32,
    reach: Cell,
    /// Each step after which the front ball was on another cell, with that cell.
    moves: Vec<(Steps, Cell)>,
}

impl FrontTracker {
    fn new(cells: u32) -> Self {
        Self { cells, reach: Cell(0), moves: Vec::new() }
    }

    fn record(&mut self, step: Steps, cell: Cell) {
        if self.moves.last().is_none_or(|&(_, last)| last != cell) {
            self.reach = self.reach.max(cell);
            self.moves.push((step, cell));
        }
    }

    /// The front ball's cell after `step`, or after the first step if that is later.
    fn cell_at(&self, step: Steps) -> Option<Cell> {
        let latest = self.moves.iter().rfind(|(moved_at, _)| *moved_at <= step);
        latest.or(self.moves.first()).map(|&(_, cell)| cell)
    }

    fn closest(&self) -> u32 {
        self.cells.saturating_sub(self.reach.0)
    }
}
