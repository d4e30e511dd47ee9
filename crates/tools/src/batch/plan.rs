//! Runs an arcade level in a batch: every variant of it, with every player, on every seed.
//!
//! A *sweep* is one `--set KEY=A,B,C`, and a *variant* is the level with one value from each sweep.
//! A player is a built-in bot or an outside program, and a [`Trial`] is its games on one variant.

use std::{
    collections::BTreeSet,
    num::NonZeroU16,
    path::Path,
    sync::{Arc, Mutex},
};

use rayon::prelude::*;
use zuma_core::{
    bot::Skill,
    game::Steps,
    level::Level,
    rules::Outcome,
    sim::{Runner, arcade::UnhittableBoss},
    text::thousands,
};

use super::{Batch, BatchInput, BatchRow, GameResult, Sweep, Trial, sweep::Variant, write_output};
use crate::{
    agent::Player,
    media,
    storage::{FileError, MediaStore, lock},
};

/// An endless level passes its check if the expert lasts this long.
pub const ENDLESS_GOAL: Steps = Steps::seconds(180);

/// The expert gets this many tries at three stars.
const STAR_CHECK_SEEDS: u32 = 12;

/// The games to play on each level of a batch.
pub struct LevelPlan {
    pub players: Vec<Player>,
    /// The first game's seed, in place of the level's own. Each further game takes the next.
    pub seed: Option<u32>,
    pub runs: NonZeroU16,
    pub is_hard: bool,
    pub sweeps: Vec<Sweep>,
}

impl LevelPlan {
    pub fn variants(&self) -> u64 {
        self.sweeps.iter().fold(1, |count, sweep| count.saturating_mul(sweep.values.len() as u64))
    }

    pub fn games_per_level(&self) -> u64 {
        self.variants().saturating_mul(self.players.len() as u64 * u64::from(self.runs.get()))
    }
}

impl Batch {
    /// Returns a row for each variant and player.
    pub(super) fn run_level(
        &self,
        input: &BatchInput,
        on_game_done: &(impl Fn() + Sync),
    ) -> Result<Vec<BatchRow>, FileError> {
        let file = input.read()?;
        let in_file = |problem| FileError::new(&input.path, problem);
        let as_written = media::parse_level(&file, &input.media_folder()).map_err(in_file)?;
        if let Some(folder) = &self.out {
            let replays = folder.join(input.output.parent().unwrap_or(Path::new("")));
            MediaStore::within(&replays).add(&as_written.look)?;
        }
        let rows = |variant: Variant<'_>| {
            let name = variant.name();
            let level = if name.is_some() { variant.bake(&file) } else { Ok(as_written.clone()) };
            level
                .map(|level| Level { look: as_written.look.clone(), ..level })
                .map_err(in_file)
                .and_then(|level| self.run_variant(input, level, name, on_game_done))
                .unwrap_or_else(|error| vec![BatchRow::failed(input, error)])
        };
        Ok(Variant::all(&self.plan.sweeps).into_par_iter().flat_map_iter(rows).collect())
    }

    /// Plays one variant, saves the replays if there is an output folder, and returns a row for
    /// each player. The result of `--check` and all warnings go on the first row.
    fn run_variant(
        &self,
        input: &BatchInput,
        level: Level,
        variant: Option<String>,
        on_game_done: &(impl Fn() + Sync),
    ) -> Result<Vec<BatchRow>, FileError> {
        let level = Arc::new(if self.plan.is_hard { level.hard() } else { level });
        let first_seed = self.plan.seed.unwrap_or(level.seed);
        let play = |player: &Player, seed| {
            Runner::with_thread_local(|runner| {
                GameResult::play(&mut runner.simulation, &level, seed, player)
            })
        };
        // The warnings about replay files that were overwritten.
        let replaced = Mutex::new(BTreeSet::new());
        let play_and_save = |player: &Player, run: u16| {
            let seed = first_seed.wrapping_add(run.into());
            let (game, replay) = play(player, seed);
            if let Some(folder) = &self.out {
                let variant = variant.iter().map(|name| name.replace(' ', ".") + ".");
                let ending = format!("{}{player}-{seed}.replay", String::from_iter(variant));
                let target = folder.join(input.output.with_extension(ending));
                let warning = write_output(&target, replay.to_string().as_bytes(), <[u8]>::eq)?;
                lock(&replaced).extend(warning);
            }
            on_game_done();
            Ok(game)
        };
        let trial = |player: &Player| {
            let runs = (0..self.plan.runs.get()).into_par_iter().with_max_len(1);
            let games =
                runs.map(|run| play_and_save(player, run)).collect::<Result<_, FileError>>()?;
            Ok(Trial {
                level: level.clone(),
                variant: variant.clone(),
                player: player.clone(),
                games,
            })
        };
        let trials: Vec<_> =
            self.plan.players.par_iter().map(trial).collect::<Result<_, FileError>>()?;

        // The check needs the expert's game on the level's own seed, which may have been played
        // above.
        let check = self.check.then(|| {
            let expert = Player::Bot(Skill::Expert);
            let by_expert = trials.iter().filter(|trial| trial.player == expert);
            let played =
                by_expert.flat_map(|trial| &trial.games).find(|game| game.seed == level.seed);
            check_expert_game(
                &level,
                &played.cloned().unwrap_or_else(|| play(&expert, level.seed).0),
            )
        });
        let mut rows: Vec<_> =
            trials.into_iter().map(|trial| BatchRow::of_trial(input, trial)).collect();
        if let Some((row, check)) = rows.first_mut().zip(check) {
            let is_winnable = check.is_ok() && !level.is_endless() && !self.plan.is_hard;
            let score = |run| {
                Some(play(&Player::Bot(Skill::Expert), level.seed.wrapping_add(run)).0)
                    .filter(GameResult::is_won)
                    .map(|it| it.score)
            };
            if is_winnable {
                let scores = (0..STAR_CHECK_SEEDS).filter_map(score);
                row.warnings.extend(unreached_stars(&level, scores));
            }
            row.set_check(check);
        }
        if let Some(row) = rows.first_mut() {
            row.warnings.extend(UnhittableBoss::find(&level).map(|reason| reason.to_string()));
            row.warnings.extend(std::mem::take(&mut *lock(&replaced)));
        }
        Ok(rows)
    }
}

/// A warning if none of the expert's `scores` earns three stars. It stops reading them at the first
/// that does.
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
        "{} stars take {}, but the expert bot's best on {STAR_CHECK_SEEDS} seeds is {}; `zuma tune` sets them",
        next + 1,
        thousands(level.star_scores[usize::from(next) - 1]),
        thousands(best),
    ))
}

/// `--check` for a level: the expert must win on the level's own seed, or last long enough in an
/// endless one.
fn check_expert_game(level: &Level, by_expert: &GameResult) -> Result<(), String> {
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
