//! The games that each arcade level is put through: every variant, player and seed.

use std::{num::NonZeroU16, sync::Arc};

use rayon::prelude::*;
use zuma_core::{
    bot::Skill, game::Steps, level::Level, rules::Outcome, sim::Runner, text::thousands,
};

use super::{Batch, Game, Input, Row, Sweep, sweep::Variant};
use crate::{
    agent::Player,
    storage::{FileError, write},
};

/// An endless level passes its check if the expert lasts this long.
pub const ENDLESS_GOAL: Steps = Steps::seconds(180);

/// The expert gets this many tries at three stars.
const STAR_SEEDS: u32 = 12;

pub struct Study {
    pub players: Vec<Player>,
    /// The first game's, if not the level's own. Each further game is on the next.
    pub seed: Option<u32>,
    pub runs: NonZeroU16,
    pub is_hard: bool,
    pub sweeps: Vec<Sweep>,
}

/// One player's games on one variant of a level, in the order of their seeds.
#[derive(Clone, Debug)]
pub struct Trial {
    pub level: Arc<Level>,
    /// The numbers that were changed.
    pub variant: Option<String>,
    pub player: Player,
    pub games: Vec<Game>,
}

impl Trial {
    pub fn wins(&self) -> usize {
        self.games.iter().filter(|game| game.is_won()).count()
    }

    /// Of the games won, or of all if none was.
    pub fn median<T: Ord + Copy>(&self, figure: fn(&Game) -> T) -> T {
        let has_won = self.wins() > 0;
        let counted = self.games.iter().filter(|game| game.is_won() == has_won);
        let mut figures: Vec<_> = counted.map(figure).collect();
        figures.sort_unstable();
        figures[figures.len() / 2]
    }
}

impl Study {
    pub fn variants(&self) -> u64 {
        self.sweeps.iter().fold(1, |count, sweep| count.saturating_mul(sweep.values.len() as u64))
    }

    pub fn games_per_level(&self) -> u64 {
        self.variants().saturating_mul(self.players.len() as u64 * u64::from(self.runs.get()))
    }
}

impl Batch {
    /// A row for each variant and player. `done` is called after each game.
    pub(super) fn run_level(
        &self,
        input: &Input,
        done: &(impl Fn() + Sync),
    ) -> Result<Vec<Row>, FileError> {
        let file = input.read()?;
        let blame = |problem| FileError::new(&input.path, problem);
        let as_written = Level::parse(&file).map_err(blame)?;
        let rows = |variant: Variant<'_>| {
            let name = variant.name();
            let level = if name.is_some() { variant.bake(&file) } else { Ok(as_written.clone()) };
            level
                .map_err(blame)
                .and_then(|level| self.run_variant(input, level, name, done))
                .unwrap_or_else(|error| vec![Row::failed(input, error)])
        };
        Ok(Variant::all(&self.study.sweeps).into_par_iter().flat_map_iter(rows).collect())
    }

    fn run_variant(
        &self,
        input: &Input,
        level: Level,
        variant: Option<String>,
        done: &(impl Fn() + Sync),
    ) -> Result<Vec<Row>, FileError> {
        let level = Arc::new(if self.study.is_hard { level.hard() } else { level });
        let first_seed = self.study.seed.unwrap_or(level.seed);
        let play = |player: &Player, seed| {
            Runner::of_thread(|runner| Game::play(&mut runner.simulation, &level, seed, player))
        };
        let play_and_keep = |player: &Player, run: u16| {
            let seed = first_seed.wrapping_add(run.into());
            let (game, replay) = play(player, seed);
            if let Some(folder) = &self.out {
                let variant = variant.iter().map(|name| name.replace(' ', ".") + ".");
                let ending = format!("{}{player}-{seed}.replay", String::from_iter(variant));
                let target = folder.join(input.output.with_extension(ending));
                write::with_folder(&target, replay.to_string().as_bytes())?;
            }
            done();
            Ok(game)
        };
        let trial = |player: &Player| {
            let runs = (0..self.study.runs.get()).into_par_iter().with_max_len(1);
            let games =
                runs.map(|run| play_and_keep(player, run)).collect::<Result<_, FileError>>()?;
            Ok(Trial {
                level: level.clone(),
                variant: variant.clone(),
                player: player.clone(),
                games,
            })
        };
        let trials: Vec<_> =
            self.study.players.par_iter().map(trial).collect::<Result<_, FileError>>()?;

        let check = self.check.then(|| {
            let expert = Player::Bot(Skill::Expert);
            let by_expert = trials.iter().filter(|trial| trial.player == expert);
            let played =
                by_expert.flat_map(|trial| &trial.games).find(|game| game.seed == level.seed);
            judge(&level, &played.cloned().unwrap_or_else(|| play(&expert, level.seed).0))
        });
        let mut rows: Vec<_> =
            trials.into_iter().map(|trial| Row::of_trial(input, trial)).collect();
        if let Some((row, check)) = rows.first_mut().zip(check) {
            let is_winnable = check.is_ok() && !level.is_endless() && !self.study.is_hard;
            let score = |run| {
                Some(play(&Player::Bot(Skill::Expert), level.seed.wrapping_add(run)).0)
                    .filter(Game::is_won)
                    .map(|it| it.score)
            };
            row.warning = is_winnable
                .then(|| unreached_stars(&level, (0..STAR_SEEDS).filter_map(score)))
                .flatten();
            row.set_check(check);
        }
        Ok(rows)
    }
}

/// Takes the expert's scores until one earns three stars.
fn unreached_stars(level: &Level, scores: impl Iterator<Item = u32>) -> Option<String> {
    let mut best = 0;
    for score in scores {
        best = best.max(score);
        if level.stars_for(best) == 3 {
            return None;
        }
    }
    let next = level.stars_for(best);
    Some(format!(
        "{} stars take {}, but the expert bot's best on {STAR_SEEDS} seeds is {}; `zuma tune` sets them",
        next + 1,
        thousands(level.stars[usize::from(next) - 1]),
        thousands(best),
    ))
}

fn judge(level: &Level, by_expert: &Game) -> Result<(), String> {
    let seconds = by_expert.length.0 / Steps::PER_SECOND;
    match by_expert.outcome {
        _ if level.is_endless() && by_expert.length >= ENDLESS_GOAL => Ok(()),
        _ if level.is_endless() => Err(format!(
            "the expert bot lasts {seconds} s, and must last {}",
            ENDLESS_GOAL.0 / Steps::PER_SECOND
        )),
        Some(Outcome::Won) => Ok(()),
        Some(Outcome::Lost) => Err(format!("the expert bot loses after {seconds} s")),
        None => Err(format!("the expert bot has not won after {seconds} s")),
    }
}
