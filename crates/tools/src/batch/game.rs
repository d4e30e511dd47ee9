//! One game of an arcade level without a window, and the figures that a designer asks of it.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use zuma_core::{
    game::{Header, Replay, Setup, Steps},
    level::Level,
    rules::{Cell, Outcome},
    sim::{Simulation, arcade::Gates},
};

use crate::agent::{Pilot, Player};

const ENDLESS_CAP: Steps = Steps::seconds(600);
/// Any other game ends by itself unless it is huge and slow.
const CAP: Steps = Steps::seconds(3600);

#[derive(Clone, Debug)]
pub struct Game {
    pub seed: u32,
    pub outcome: Option<Outcome>,
    pub score: u32,
    /// None unless it was won.
    pub stars: u8,
    pub length: Steps,
    /// From the closing of the gates to the end.
    pub after_gates: Option<Steps>,
    /// The fewest cells that lay between a ball and its pit.
    pub closest: u32,
    /// How far each track's chain ever came.
    pub reach: Vec<Cell>,
    pub loss: Option<Loss>,
    /// Why its agent could not play on.
    pub failure: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub struct Loss {
    /// Counted from 0.
    pub track: usize,
    /// Where that chain's front was, [`Loss::WARNING`] before the end.
    pub front_before: Cell,
}

impl Loss {
    pub const WARNING: Steps = Steps::seconds(10);
}

impl Game {
    pub(super) fn play(
        simulation: &mut Simulation,
        level: &Arc<Level>,
        seed: u32,
        player: &Player,
    ) -> (Self, Replay) {
        let cap = if level.is_endless() { ENDLESS_CAP } else { CAP };
        Self::play_while(simulation, level, seed, player, |simulation| simulation.now() < cap)
    }

    /// `goes_on` is asked before each step.
    pub fn play_while(
        simulation: &mut Simulation,
        level: &Arc<Level>,
        seed: u32,
        player: &Player,
        goes_on: impl Fn(&Simulation) -> bool,
    ) -> (Self, Replay) {
        let game = Setup::seeded(seed, level.clone());
        simulation.load(&game);
        let mut replay = Replay::new(Header { title: level.name.clone(), campaign: None, game });
        let (mut pilot, mut failure) = (Pilot::new(player, seed), None);
        let mut fronts: Vec<_> = level.paths().map(|path| Front::new(path.cells())).collect();
        while simulation.ending().is_none() && goes_on(simulation) {
            match pilot.orders(simulation, Duration::MAX) {
                Ok(Some(orders)) => simulation.step_recorded(&orders, &mut replay),
                Ok(None) => continue,
                Err(cause) => {
                    failure = Some(cause);
                    break;
                }
            }
            for (front, chain) in fronts.iter_mut().zip(simulation.chains()) {
                front.note(chain.balls.last().map_or(Cell(0), |ball| ball.cell));
            }
        }
        simulation.seal(&mut replay);
        pilot.finish(simulation);

        let (outcome, score, length) = (replay.outcome(), replay.score(), replay.length());
        let closed_at = simulation.resource::<Gates>().and_then(|gates| gates.closed_at);
        let nearest = fronts.iter().enumerate().min_by_key(|(_, front)| front.closest());
        let game = Self {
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
                Some(Loss { track, front_before: *front.lately.front()? })
            }),
        };
        (game, replay)
    }

    pub fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Won)
    }
}

/// Follows the foremost ball of a track.
struct Front {
    cells: u32,
    reach: Cell,
    /// Its cell after each of the last steps.
    lately: VecDeque<Cell>,
}

impl Front {
    fn new(cells: u32) -> Self {
        Self { cells, reach: Cell(0), lately: VecDeque::new() }
    }

    fn note(&mut self, cell: Cell) {
        self.reach = self.reach.max(cell);
        if self.lately.len() > Loss::WARNING.0 as usize {
            self.lately.pop_front();
        }
        self.lately.push_back(cell);
    }

    fn closest(&self) -> u32 {
        self.cells.saturating_sub(self.reach.0)
    }
}
