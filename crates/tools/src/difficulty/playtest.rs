//! Playing a level's games on every core, for as long as they are wanted.

use std::{
    sync::{
        Arc,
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

use super::{SEEDS, SKILLS, Verdict};
use crate::{
    agent::Player,
    batch::{ENDLESS_GOAL, GameResult},
};

/// A game that takes longer is left unfinished.
const LONGEST_GAME: Steps = Steps::seconds(900);
const PAUSE: Duration = Duration::from_millis(15);

/// Plays games, and can be paused or dismissed from another thread. Its clones are the same jury.
#[derive(Clone, Default)]
pub struct PlaytestRunner(Arc<Orders>);

#[derive(Default)]
struct Orders {
    is_paused: AtomicBool,
    is_dismissed: AtomicBool,
}

impl PlaytestRunner {
    fn is_dismissed(&self) -> bool {
        self.0.is_dismissed.load(Relaxed)
    }

    /// One game, `run` seeds after the level's own. `None` once it is dismissed.
    pub fn play(
        &self,
        simulation: &mut Simulation,
        level: &Arc<Level>,
        (skill, run): (Skill, usize),
    ) -> Option<(GameResult, Replay)> {
        let longest = if level.is_endless() { ENDLESS_GOAL } else { LONGEST_GAME };
        let goes_on = |simulation: &Simulation| {
            while self.0.is_paused.load(Relaxed) && !self.is_dismissed() {
                thread::sleep(PAUSE);
            }
            simulation.now() < longest && !self.is_dismissed()
        };
        let seed = level.seed.wrapping_add(run as u32);
        Some(GameResult::play_while(simulation, level, seed, &Player::Bot(skill), goes_on))
            .filter(|_| !self.is_dismissed())
    }

    /// Plays the games in their order, and hands each to `hear` until that has heard enough.
    /// `None` if it was dismissed.
    pub(super) fn sit(
        &self,
        level: &Arc<Level>,
        games: &[(Skill, usize)],
        mut hear: impl FnMut(Skill, GameResult) -> bool,
    ) -> Option<()> {
        let (next, (sender, played)) = (AtomicUsize::new(0), channel());
        // Threads of its own, for the art is baked on rayon's and must not wait behind a game.
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(games.len()) {
                let (next, sender) = (&next, sender.clone());
                scope.spawn(move || -> Option<()> {
                    let mut simulation = Simulation::default();
                    loop {
                        let &game = games.get(next.fetch_add(1, Relaxed))?;
                        sender.send((game.0, self.play(&mut simulation, level, game)?.0)).ok()?;
                    }
                });
            }
            drop(sender);
            played.into_iter().all(|(skill, game)| hear(skill, game));
        });
        (!self.is_dismissed()).then_some(())
    }

    /// Every seed for these bots, seed by seed, so that each soon has a figure. `tell` hears of each game.
    pub fn verdict(
        &self,
        level: Arc<Level>,
        skills: &[Skill],
        mut tell: impl FnMut(&Verdict),
    ) -> Option<Verdict> {
        let games = (0..SEEDS).flat_map(|run| skills.iter().map(move |&skill| (skill, run)));
        let mut verdict = Verdict::new(level.clone());
        self.sit(&level, &Vec::from_iter(games), |skill, game| {
            verdict.add(skill, game);
            tell(&verdict);
            true
        })?;
        Some(verdict)
    }
}

/// A jury at work in the background. Dropping it dismisses the jury.
pub struct PlaytestTask<T> {
    jury: PlaytestRunner,
    news: std::sync::Mutex<Receiver<T>>,
}

impl<T: Send + 'static> PlaytestTask<T> {
    /// `work` gets the jury, and a way to tell of its progress.
    pub fn begin(work: impl FnOnce(&PlaytestRunner, &dyn Fn(T)) + Send + 'static) -> Self {
        let (jury, (sender, news)) = (PlaytestRunner::default(), channel());
        let same = jury.clone();
        thread::spawn(move || work(&same, &|news| _ = sender.send(news)));
        Self { jury, news: news.into() }
    }

    /// The latest since it was last asked.
    pub fn news(&mut self) -> Option<T> {
        self.news.get_mut().ok()?.try_iter().last()
    }

    /// Leaves the cores to something more urgent.
    pub fn pause(&self, is_paused: bool) {
        self.jury.0.is_paused.store(is_paused, Relaxed);
    }
}

impl PlaytestTask<Verdict> {
    pub fn on(level: Arc<Level>) -> Self {
        Self::begin(|jury, tell| _ = jury.verdict(level, &SKILLS, |verdict| tell(verdict.clone())))
    }
}

impl<T> Drop for PlaytestTask<T> {
    fn drop(&mut self) {
        self.jury.0.is_dismissed.store(true, Relaxed);
    }
}
