//! Balances a generated level with a few of the bots' games, on one core.
//!
//! The generator's *tempo*, the speed of the balls, is already close. So where `tune` searches the
//! whole range, this only corrects the tempo a little after each game. The same games give the
//! *par*, which is the time to beat, and the scores for the stars.

use std::sync::Arc;

use zuma_core::{
    bot::Skill,
    formats::level::LevelDocument,
    generator::{GeneratedLevel, LevelRecipe},
    level::Level,
    sim::Simulation,
};

use super::{
    PlaytestResults, PlaytestRunner, TunedValues,
    tune::{suggested_par, suggested_stars},
};

/// The average bot's games before the par is set, and again after it. Time under par earns points,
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

/// The file of the recipe's level, balanced. It is the same on every system. `None` if the runner is
/// cancelled.
pub fn generate_balanced(runner: &PlaytestRunner, recipe: LevelRecipe) -> Option<LevelDocument> {
    let GeneratedLevel { level, document, .. } = recipe.generate();
    let tuned = balance(runner, level, recipe.win_percent())?;
    let mut data = document.level_data().ok()?;
    tuned.apply_to(&mut data);
    document.with_data(&data).ok()
}

fn balance(runner: &PlaytestRunner, mut level: Level, win_percent: u8) -> Option<TunedValues> {
    let mut simulation = Simulation::default();
    let mut play = |level: &Level, skill, seed_offset| {
        Some(runner.play(&mut simulation, &Arc::new(level.clone()), (skill, seed_offset))?.0)
    };
    let mut play_round = |level: &mut Level, first_offset: usize| {
        let mut results = PlaytestResults::new(Arc::new(level.clone()));
        for seed_offset in first_offset..first_offset + GAMES_PER_ROUND {
            let game = play(level, Skill::Average, seed_offset)?;
            level.tempo = corrected_tempo(level.tempo, game.is_won(), win_percent);
            results.add(Skill::Average, game);
        }
        Some(results)
    };
    level.par_seconds = suggested_par(&play_round(&mut level, 0)?).unwrap_or(level.par_seconds);
    let mut results = play_round(&mut level, GAMES_PER_ROUND)?;

    let mut own_game = play(&level, Skill::Expert, 0)?;
    for _ in 0..MAX_SLOWINGS {
        if own_game.is_won() {
            break;
        }
        level.tempo -= level.tempo * SLOWING_PERCENT / 100;
        own_game = play(&level, Skill::Expert, 0)?;
    }
    results.add(Skill::Expert, own_game);
    for seed_offset in 1..=EXPERT_GAMES {
        results.add(Skill::Expert, play(&level, Skill::Expert, seed_offset)?);
    }
    let stars = suggested_stars(&results);
    Some(TunedValues { tempo: Some(level.tempo), par: Some(level.par_seconds), stars })
}

/// A win raises the tempo and a loss lowers it, by amounts that cancel out at the wanted win rate.
fn corrected_tempo(tempo: u16, is_won: bool, win_percent: u8) -> u16 {
    let surprise_percent = 100 * i32::from(is_won) - i32::from(win_percent);
    let ten_thousandths = 10_000 + surprise_percent * MAX_CORRECTION_PERCENT;
    ((i32::from(tempo) * ten_thousandths + 5_000) / 10_000) as u16
}
