//! Balances a generated level with a few of the bots' games, on one core.
//!
//! The generator's *tempo*, the speed of the balls, is already close. So where `tune` searches the
//! whole range, this only corrects the tempo a little after each game. The same games give the
//! quota, the *par*, which is the time to beat, and the scores for the stars.

use std::sync::Arc;

use zuma_core::{
    bot::Skill,
    formats::level::LevelDocument,
    game::Steps,
    generator::{GeneratedLevel, LevelRecipe},
    level::{Goal, Level},
    rules::Outcome,
    sim::Simulation,
};

use super::{
    PlaytestResults, PlaytestRunner, TunedValues,
    playtest::MAX_GAME_LENGTH,
    results::median,
    tune::{PAR_ROUNDING, suggested_par, suggested_stars},
};
use crate::batch::GameResult;

/// The average bot's games before the quota and the par are set, and again after it. Time under par earns points,
/// so only the later games count for the stars.
const GAMES_PER_ROUND: usize = 6;
/// The expert's games besides the one on the level's own seed.
const EXPERT_GAMES: usize = 2;
/// A game that was sure to be won and is lost, or the reverse, changes the tempo by this much. One
/// game says little, so a larger step would add more error than it removes.
const MAX_CORRECTION_PERCENT: i32 = 2;
/// While the expert loses on the level's own seed, the tempo drops by this much, at most so often.
const SLOWING_PERCENT: u16 = 3;
const MAX_SLOWINGS: usize = 5;
/// About how long the average bot takes to clear the chain once it has reached the quota.
const SECONDS_AFTER_QUOTA: u16 = 12;
/// A quota is a multiple of this.
const QUOTA_ROUNDING: u32 = 250;

/// The file of the recipe's level, balanced. It is the same on every system. `None` if the runner is
/// cancelled.
pub fn generate_balanced(runner: &PlaytestRunner, recipe: LevelRecipe) -> Option<LevelDocument> {
    let GeneratedLevel { level, document, .. } = recipe.generate();
    let simulation = Simulation::default();
    let mut balancer = Balancer { runner, simulation, level, win_percent: recipe.win_percent() };
    let mut data = document.level_data().ok()?;
    match balancer.level.goal {
        Goal::Quota(_) => data.quota = Some(balancer.set_quota(recipe.length())?.into()),
        Goal::Timed(_) => _ = balancer.play_round(0, MAX_GAME_LENGTH)?,
        _ => balancer.set_par()?,
    }
    let stars = suggested_stars(&balancer.final_games()?);
    let Level { tempo, par_seconds, .. } = balancer.level;
    TunedValues { tempo: Some(tempo), par: data.par.and(Some(par_seconds)), stars }
        .apply_to(&mut data);
    document.with_data(&data).ok()
}

/// A level that changes as the bots play it. Its methods return `None` if the runner is cancelled.
struct Balancer<'a> {
    runner: &'a PlaytestRunner,
    simulation: Simulation,
    level: Level,
    /// The share of its games that the average bot should win.
    win_percent: u8,
}

impl Balancer<'_> {
    fn set_par(&mut self) -> Option<()> {
        let par = suggested_par(&self.play_round(0, MAX_GAME_LENGTH)?);
        self.level.par_seconds = par.unwrap_or(self.level.par_seconds);
        Some(())
    }

    /// Sets the quota to what the average bot scores in a game of `seconds`, and the par to that
    /// time. No formula can: one board offers five times the points of another.
    fn set_quota(&mut self, seconds: u16) -> Option<u32> {
        let time = Steps::seconds((seconds - SECONDS_AFTER_QUOTA).into());
        self.level.goal = Goal::Quota(*Goal::QUOTA.end());
        self.level.par_seconds = seconds.next_multiple_of(PAR_ROUNDING);
        let results = self.play_round(0, time)?;
        // A lost game counts as if it had gone on at the same rate.
        let score_in_time = |game: &GameResult| {
            (u64::from(game.score) * u64::from(time.0) / u64::from(game.length.0.max(1))) as u32
        };
        let score = median(results.games(Skill::Average).map(score_in_time))?;
        let quota = (score / QUOTA_ROUNDING).max(1) * QUOTA_ROUNDING;
        self.level.goal = Goal::Quota(quota);
        Some(quota)
    }

    /// The games that the stars are set by. Slows the level while the expert loses on its seed.
    fn final_games(&mut self) -> Option<PlaytestResults> {
        let mut results = self.play_round(GAMES_PER_ROUND, MAX_GAME_LENGTH)?;
        let mut own_game = self.play(Skill::Expert, 0, MAX_GAME_LENGTH)?;
        for _ in 0..MAX_SLOWINGS {
            if own_game.is_won() {
                break;
            }
            self.level.tempo -= self.level.tempo * SLOWING_PERCENT / 100;
            own_game = self.play(Skill::Expert, 0, MAX_GAME_LENGTH)?;
        }
        results.add(Skill::Expert, own_game);
        for seed_offset in 1..=EXPERT_GAMES {
            results.add(Skill::Expert, self.play(Skill::Expert, seed_offset, MAX_GAME_LENGTH)?);
        }
        Some(results)
    }

    /// The average bot's games, each of which corrects the tempo.
    fn play_round(&mut self, first_offset: usize, limit: Steps) -> Option<PlaytestResults> {
        let mut results = PlaytestResults::new(Arc::new(self.level.clone()));
        for seed_offset in first_offset..first_offset + GAMES_PER_ROUND {
            let game = self.play(Skill::Average, seed_offset, limit)?;
            let has_survived = game.outcome != Some(Outcome::Lost);
            self.level.tempo = corrected_tempo(self.level.tempo, has_survived, self.win_percent);
            results.add(Skill::Average, game);
        }
        Some(results)
    }

    fn play(&mut self, skill: Skill, offset: usize, limit: Steps) -> Option<GameResult> {
        let level = Arc::new(self.level.clone());
        Some(self.runner.play_for(limit, &mut self.simulation, &level, (skill, offset))?.0)
    }
}

/// A win raises the tempo and a loss lowers it, by amounts that cancel out at the wanted win rate.
fn corrected_tempo(tempo: u16, is_won: bool, win_percent: u8) -> u16 {
    let surprise_percent = 100 * i32::from(is_won) - i32::from(win_percent);
    let ten_thousandths = 10_000 + surprise_percent * MAX_CORRECTION_PERCENT;
    ((i32::from(tempo) * ten_thousandths + 5_000) / 10_000) as u16
}
