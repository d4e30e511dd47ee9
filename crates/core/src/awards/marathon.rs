//! The rules and records of a marathon: a run of ordinary games, its *stages*, played in a row.
//!
//! In the Boss Rush a lost fight is fought again, and its time stays on the clock. The gauntlet
//! ends with its first loss.

use std::cmp::Reverse;

use jiff::civil::Date;

use crate::{
    game::{GameHeader, GameMode, MarathonKind, Setup, Steps},
    rules::Outcome,
};

/// How many runs of each marathon are kept.
const BEST_RUNS: usize = 3;

/// The time and the points of one game, or of several together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RunTotal {
    pub time: Steps,
    pub score: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarathonRun {
    pub kind: MarathonKind,
    /// The seed of the run's first game. Each further game has the next number.
    pub seed: u32,
    pub began: Date,
    /// The run's total after each stage that was won.
    pub splits: Vec<RunTotal>,
    pub losses: u32,
    /// Of all the games that have ended, the lost ones included.
    pub total: RunTotal,
    /// How far the next game had come when it was last saved. A game that has begun can only be
    /// continued or lost, and never started again.
    pub game_under_way: Option<RunTotal>,
}

impl MarathonRun {
    pub fn new(kind: MarathonKind, seed: u32, began: Date) -> Self {
        let total = RunTotal::default();
        Self { kind, seed, began, splits: Vec::new(), losses: 0, total, game_under_way: None }
    }

    pub fn is_complete(&self) -> bool {
        self.splits.len() >= self.kind.stage_count()
    }

    /// The mode and the seed of the game to play now. `None` once the run is over.
    pub fn next_game(&self) -> Option<(GameMode, u32)> {
        let is_lost = self.kind == MarathonKind::Gauntlet && self.losses > 0;
        let stage = self.splits.len();
        let seed = self.seed.wrapping_add(self.losses).wrapping_add(stage as u32);
        let mode = GameMode::Marathon { kind: self.kind, stage };
        (!is_lost && !self.is_complete()).then_some((mode, seed))
    }

    /// Whether `header` is that of the game to play now. No two games of a run have one seed, so a
    /// game that has been counted never is.
    pub fn awaits(&self, header: &GameHeader) -> bool {
        let Setup::Arcade { seed, .. } = header.setup else { return false };
        header.mode().is_some_and(|mode| self.next_game() == Some((mode, seed)))
    }

    /// Lower is better.
    fn rank(&self) -> impl Ord + use<> {
        let time = if self.kind == MarathonKind::BossRush { self.total.time } else { Steps::ZERO };
        (Reverse(self.splits.len()), time, Reverse(self.total.score))
    }
}

/// Where a run stood when one of its games began, for the HUD to go on from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarathonStanding {
    /// `best` is the time at which the fastest Boss Rush had won this fight.
    Clock { before: Steps, best: Option<Steps> },
    /// `best` is the highest score of any gauntlet.
    Points { before: u32, best: Option<u32> },
}

/// One marathon's latest run and best runs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MarathonRecords {
    /// The run that is under way, or else the one that ended last.
    pub latest: Option<MarathonRun>,
    /// The best first: the fastest complete Boss Rushes, or the gauntlets that went furthest.
    pub best: Vec<MarathonRun>,
}

impl MarathonRecords {
    /// The latest run, unless it is over.
    pub fn under_way(&self) -> Option<&MarathonRun> {
        self.latest.as_ref().filter(|run| run.next_game().is_some())
    }

    /// The run that `header` is the next game of.
    pub fn awaiting(&self, header: &GameHeader) -> Option<&MarathonRun> {
        self.latest.as_ref().filter(|run| run.awaits(header))
    }

    /// The best run besides the latest, which the latest is compared with.
    pub fn rival(&self) -> Option<&MarathonRun> {
        self.best.iter().find(|&run| Some(run) != self.latest.as_ref())
    }

    /// `None` unless `header` is that of the latest run's next game.
    pub fn standing(&self, header: &GameHeader) -> Option<MarathonStanding> {
        let run = self.awaiting(header)?;
        Some(match run.kind {
            MarathonKind::BossRush => {
                let split = self.best.first().and_then(|best| best.splits.get(run.splits.len()));
                MarathonStanding::Clock { before: run.total.time, best: split.map(|it| it.time) }
            }
            MarathonKind::Gauntlet => {
                let best = self.best.iter().map(|best| best.total.score).max();
                MarathonStanding::Points { before: run.total.score, best }
            }
        })
    }

    /// Starts a run. A gauntlet that is given up for it counts as far as it came.
    pub fn start(&mut self, run: MarathonRun) {
        if let Some(given_up) = self.under_way().cloned() {
            let losses = given_up.losses.max(1);
            self.add_to_best(MarathonRun { game_under_way: None, losses, ..given_up });
        }
        self.latest = Some(run);
    }

    /// Notes how far the game of `header` has come, or how it ended, if it is the next game of the
    /// latest run.
    pub fn record_game(&mut self, header: &GameHeader, so_far: RunTotal, outcome: Option<Outcome>) {
        let Some(run) = self.latest.as_mut().filter(|run| run.awaits(header)) else { return };
        run.game_under_way = Some(so_far);
        if let (Some(game), Some(outcome)) = (run.next_game(), outcome) {
            self.end_game(game, outcome, so_far);
        }
    }

    /// Counts the end of the game with this mode and seed, if it is the next game of the latest
    /// run. So a game counts once, even if two copies of the program play it.
    pub fn end_game(&mut self, game: (GameMode, u32), outcome: Outcome, result: RunTotal) {
        let Some(run) = self.latest.as_mut().filter(|run| run.next_game() == Some(game)) else {
            return;
        };
        run.total.time += result.time;
        run.total.score = run.total.score.saturating_add(result.score);
        run.game_under_way = None;
        match outcome {
            Outcome::Won => run.splits.push(run.total),
            Outcome::Lost => run.losses = run.losses.saturating_add(1),
        }
        if run.next_game().is_none() {
            let ended = run.clone();
            self.add_to_best(ended);
        }
    }

    fn add_to_best(&mut self, run: MarathonRun) {
        let counts = match run.kind {
            MarathonKind::BossRush => run.is_complete(),
            MarathonKind::Gauntlet => run.total.score > 0,
        };
        if counts {
            self.best.push(run);
            self.best.sort_by_key(MarathonRun::rank);
            self.best.truncate(BEST_RUNS);
        }
    }
}
