//! [`Episode`]: one game of a batch, with its actions, its rewards and the seeds of the next games.

use std::sync::Arc;

use zuma_arcade::Game;
use zuma_core::{game::Steps, rng::Rng, rules::Outcome};

use super::{
    encode::{Rows, encode},
    stage::{Stage, Stages},
};

/// This many points are a reward of 1, as a win is. A loss is -1.
const POINTS_PER_REWARD: f64 = 1000.0;
/// An episode is truncated after this long, which bounds the memory of its recording.
const TIME_LIMIT: Steps = Steps::seconds(3600);
/// Which of a seed's random number streams gives the seeds of the following episodes.
const SEED_STREAM: u64 = 100;

/// What the latest action, or the reset, led to.
#[derive(Clone, Copy, Default)]
pub struct Transition {
    pub reward: f64,
    pub is_terminated: bool,
    pub is_truncated: bool,
    pub is_won: bool,
    pub score: u32,
    pub seed: u32,
}

pub struct Episode {
    game: Game,
    stage: Arc<Stage>,
    /// How many of the game's steps one action lasts.
    frame_skip: u32,
    /// The episode is truncated after this many actions.
    max_actions: Option<u64>,
    actions_played: u64,
    next_seeds: Rng,
    transition: Transition,
    /// The shooter's pad at the latest observation.
    pad: Option<usize>,
    /// Whether a shot was waiting for the shooter at the latest observation.
    is_shot_queued: bool,
}

impl Episode {
    pub fn new(stage: Arc<Stage>, frame_skip: u32, max_actions: Option<u64>) -> Self {
        Self {
            game: Game::new(&stage.level, 0),
            stage,
            frame_skip,
            max_actions,
            actions_played: 0,
            next_seeds: Rng::new(0, SEED_STREAM),
            transition: Transition::default(),
            pad: None,
            is_shot_queued: false,
        }
    }

    /// Starts a game on `seed`, or else on the next of the seeds that follow the last one given.
    pub fn reset(&mut self, stages: &Stages, seed: Option<u32>) {
        if let Some(seed) = seed {
            self.next_seeds = Rng::new(seed.into(), SEED_STREAM);
        }
        let seed = seed.unwrap_or_else(|| self.next_seeds.below(u32::MAX));
        self.stage = stages.for_seed(seed);
        self.game.reset(&self.stage.level, seed);
        self.actions_played = 0;
        self.transition = Transition { seed, ..Transition::default() };
    }

    /// Plays an action. While a shot is queued every action waits, because the game would queue any
    /// number of shots, and an observation cannot show them all.
    pub fn act(&mut self, action: usize) {
        let mut orders =
            if self.is_shot_queued { Vec::new() } else { self.stage.aims.orders(action, self.pad) };
        let mut outcome = None;
        for _ in 0..self.frame_skip {
            self.game.step(&orders).expect("the game goes on, and the aims fit its level");
            orders.clear();
            outcome = self.game.outcome();
            if outcome.is_some() {
                break;
            }
        }
        self.actions_played += 1;
        let is_too_long =
            self.game.steps() >= TIME_LIMIT.0 || Some(self.actions_played) == self.max_actions;
        let score = self.game.score();
        let points = f64::from(score) - f64::from(self.transition.score);
        let result = match outcome {
            Some(Outcome::Won) => 1.0,
            Some(Outcome::Lost) => -1.0,
            None => 0.0,
        };
        self.transition = Transition {
            reward: points / POINTS_PER_REWARD + result,
            is_terminated: outcome.is_some(),
            is_truncated: is_too_long,
            is_won: outcome == Some(Outcome::Won),
            score,
            seed: self.transition.seed,
        };
    }

    /// Writes the observation. This must follow each reset and each action.
    pub fn observe(&mut self, rows: &mut Rows<'_>) {
        let observation = self.game.observe();
        self.pad = observation.shooter.pad;
        self.is_shot_queued = observation.shooter.queued > 0;
        encode(&observation, &self.stage, rows);
    }

    pub fn is_over(&self) -> bool {
        self.transition.is_terminated || self.transition.is_truncated
    }

    pub fn transition(&self) -> Transition {
        self.transition
    }

    pub fn replay(&self) -> String {
        self.game.replay()
    }
}
