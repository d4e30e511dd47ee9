//! Lets the bots play a level on all cores. Another thread can pause or cancel them, so the editor
//! can run a playtest in the background.

use std::{
    ops::ControlFlow,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc::{Receiver, channel},
    },
    thread,
    time::Duration,
};

use zuma_core::{
    bot::Skill,
    game::{Replay, Steps},
    level::Level,
    sim::Simulation,
};

use super::{PlaytestResults, SEEDS};
use crate::{
    agent::Player,
    batch::{ENDLESS_GOAL, GameResult},
};

/// A game that takes longer than this is left unfinished.
pub(super) const MAX_GAME_LENGTH: Steps = Steps::seconds(900);
/// How often a paused game checks whether it may go on.
const PAUSE_POLL_INTERVAL: Duration = Duration::from_millis(15);

/// Plays the bots' games. Clones share their flags, so pausing or cancelling one affects them all.
#[derive(Clone, Default)]
pub struct PlaytestRunner(Arc<PlaytestFlags>);

#[derive(Default)]
struct PlaytestFlags {
    is_paused: AtomicBool,
    is_cancelled: AtomicBool,
}

impl PlaytestRunner {
    fn is_cancelled(&self) -> bool {
        self.0.is_cancelled.load(Relaxed)
    }

    /// Plays one game, on the level's seed plus `seed_offset`. Returns `None` if cancelled.
    pub fn play(
        &self,
        simulation: &mut Simulation,
        level: &Arc<Level>,
        game: (Skill, usize),
    ) -> Option<(GameResult, Replay)> {
        let max_length = if level.is_endless() { ENDLESS_GOAL } else { MAX_GAME_LENGTH };
        self.play_for(max_length, simulation, level, game)
    }

    /// As [`Self::play`], but leaves the game unfinished after `max_length`.
    pub(super) fn play_for(
        &self,
        max_length: Steps,
        simulation: &mut Simulation,
        level: &Arc<Level>,
        (skill, seed_offset): (Skill, usize),
    ) -> Option<(GameResult, Replay)> {
        let should_continue = |simulation: &Simulation| {
            while self.0.is_paused.load(Relaxed) && !self.is_cancelled() {
                thread::sleep(PAUSE_POLL_INTERVAL);
            }
            simulation.now() < max_length && !self.is_cancelled()
        };
        let (seed, player) = (level.seed.wrapping_add(seed_offset as u32), Player::Bot(skill));
        let game = GameResult::play_while(simulation, level, seed, &player, should_continue);
        (!self.is_cancelled()).then_some(game)
    }

    /// Plays `games`, each a skill and a seed offset, on all cores. Passes each result to
    /// `on_result` as it comes in, until that breaks. Returns `None` if cancelled.
    pub(super) fn play_in_parallel(
        &self,
        level: &Arc<Level>,
        games: &[(Skill, usize)],
        mut on_result: impl FnMut(Skill, GameResult) -> ControlFlow<()>,
    ) -> Option<()> {
        let next_game = AtomicUsize::new(0);
        let (sender, results) = channel();
        // Not rayon's threads: the editor bakes its art on those, which must not wait for a game.
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(games.len()) {
                let (next_game, sender) = (&next_game, sender.clone());
                // A worker stops when no game is left, on a cancel, or when `results` is dropped.
                scope.spawn(move || -> Option<()> {
                    let mut simulation = Simulation::default();
                    loop {
                        let &game @ (skill, _) = games.get(next_game.fetch_add(1, Relaxed))?;
                        let (result, _) = self.play(&mut simulation, level, game)?;
                        sender.send((skill, result)).ok()?;
                    }
                });
            }
            drop(sender);
            _ = results.into_iter().try_for_each(|(skill, result)| on_result(skill, result));
        });
        (!self.is_cancelled()).then_some(())
    }

    /// Lets each of `skills` play every seed, and calls `on_progress` after each game. The bots
    /// take turns, so that each soon has a first result. Returns `None` if cancelled.
    pub fn playtest(
        &self,
        level: Arc<Level>,
        skills: &[Skill],
        mut on_progress: impl FnMut(&PlaytestResults),
    ) -> Option<PlaytestResults> {
        let games = (0..SEEDS).flat_map(|offset| skills.iter().map(move |&skill| (skill, offset)));
        let mut results = PlaytestResults::new(level.clone());
        self.play_in_parallel(&level, &Vec::from_iter(games), |skill, game| {
            results.add(skill, game);
            on_progress(&results);
            ControlFlow::Continue(())
        })?;
        Some(results)
    }
}

/// Work on a background thread, which reports its progress as values of `T`. Dropping the task
/// cancels the work's [`PlaytestRunner`].
pub struct PlaytestTask<T> {
    runner: PlaytestRunner,
    /// A `Receiver` is not `Sync`, and the mutex lets a Bevy resource hold one.
    progress: Mutex<Receiver<T>>,
}

impl<T: Send + 'static> PlaytestTask<T> {
    /// Starts `work`, which gets a runner and a function for reporting its progress.
    pub fn spawn(work: impl FnOnce(&PlaytestRunner, &dyn Fn(T)) + Send + 'static) -> Self {
        let runner = PlaytestRunner::default();
        let workers_runner = runner.clone();
        let (sender, progress) = channel();
        thread::spawn(move || work(&workers_runner, &|value| _ = sender.send(value)));
        Self { runner, progress: progress.into() }
    }

    /// The newest report since the previous call, if there is one.
    pub fn latest_progress(&mut self) -> Option<T> {
        self.progress.get_mut().ok()?.try_iter().last()
    }

    /// Pauses the games, to leave the cores to something more urgent, or lets them go on.
    pub fn set_paused(&self, is_paused: bool) {
        self.runner.0.is_paused.store(is_paused, Relaxed);
    }
}

impl PlaytestTask<PlaytestResults> {
    /// Starts a playtest of `level` by all three bots.
    pub fn for_level(level: Arc<Level>) -> Self {
        Self::spawn(|runner, report| {
            runner.playtest(level, &Skill::ALL, |results| report(results.clone()));
        })
    }
}

impl<T> Drop for PlaytestTask<T> {
    fn drop(&mut self) {
        self.runner.0.is_cancelled.store(true, Relaxed);
    }
}
