//! Finds the numbers of the modes that are made from a level: a Challenge's tempo and medal scores,
//! and the star scores of Hard.

use std::{ops::ControlFlow, sync::Arc};

use zuma_core::{
    bot::Skill,
    formats::level::NumberKey,
    level::{ChallengeParams, Level, MedalScores},
    sim::Simulation,
};

use super::{PlaytestResults, PlaytestRunner, WinRate, tune::suggested_stars};

/// How many games the search for a Challenge's tempo takes.
const TEMPO_GAMES: usize = 24;
/// The search's first step and its smallest, in percent of the tempo.
const FIRST_TEMPO_STEP: usize = 16;
const LAST_TEMPO_STEP: usize = 3;
/// The search settles where the average bot lasts this many Challenges for each that it loses.
const WINS_PER_LOSS: usize = 2;
/// How many games each bot plays to set a score.
const SCORE_GAMES: usize = 16;
/// For bronze, silver and gold: the bot that sets the score, and how often it reaches it.
const MEDAL_RATES: [WinRate; 3] = [
    WinRate { skill: Skill::Novice, percent: 60 },
    WinRate { skill: Skill::Average, percent: 50 },
    WinRate { skill: Skill::Expert, percent: 80 },
];
/// A medal takes at least this percentage of the score of the one before it.
const MIN_MEDAL_STEP_PERCENT: u32 = 115;
/// Bronze takes at least this percentage of silver's score, even where the novice scores little.
const MIN_BRONZE_PERCENT: u32 = 20;
/// A medal's score is a multiple of this.
const MEDAL_ROUNDING: u32 = 250;

/// The tempo and the medal scores of a Challenge on `level`'s track. `None` if the runner is
/// cancelled.
pub fn tune_challenge(runner: &PlaytestRunner, level: &Level) -> Option<ChallengeParams> {
    let tempo = challenge_tempo(runner, level)?;
    let results = play_for_scores(runner, level.challenge(tempo), &Skill::ALL)?;
    let reached = MEDAL_RATES.map(|rate| {
        // A lost game's score counts too, as it does for a player.
        let mut scores = Vec::from_iter(results.games(rate.skill).map(|game| game.score));
        scores.sort_unstable();
        scores[scores.len() * usize::from(100 - rate.percent) / 100]
    });
    Some(ChallengeParams { tempo, medals: spread_medals(reached) })
}

/// Finds a Challenge's tempo by the staircase method: up after each game that the average bot lasts,
/// and further down after each that it loses, in shrinking steps. The result is the mean of the
/// later half. A binary search would need three times the games, because one game says little.
fn challenge_tempo(runner: &PlaytestRunner, level: &Level) -> Option<u16> {
    let [slowest, fastest] = <[f64; 2]>::from(NumberKey::Tempo.range().into_inner())
        .map(|cells_per_second| (cells_per_second * 100.0) as usize);
    let (mut simulation, mut tempo) = (Simulation::default(), usize::from(level.tempo));
    let mut tempos = Vec::new();
    for game in 0..TEMPO_GAMES {
        let challenge = Arc::new(level.challenge(tempo as u16));
        let (result, _) = runner.play(&mut simulation, &challenge, (Skill::Average, game))?;
        let step = FIRST_TEMPO_STEP.saturating_sub(game).max(LAST_TEMPO_STEP);
        let next = match result.is_won() {
            true => (tempo * (100 + step)).div_ceil(100),
            false => (tempo * 100).div_ceil(100 + WINS_PER_LOSS * step),
        };
        tempo = next.clamp(slowest, fastest);
        tempos.push(tempo);
    }
    let settled = &tempos[TEMPO_GAMES / 2..];
    Some((settled.iter().sum::<usize>() / settled.len()) as u16)
}

/// The scores for two and three stars when `level` is played on Hard. `None` if the expert never
/// wins, or if the runner is cancelled.
pub fn tune_hard(runner: &PlaytestRunner, level: &Level) -> Option<[u32; 2]> {
    suggested_stars(&play_for_scores(runner, level.hard(), &[Skill::Average, Skill::Expert])?)
}

/// Plays on other seeds than the search for a tempo does, which favours the luck of its own.
fn play_for_scores(
    runner: &PlaytestRunner,
    level: Level,
    skills: &[Skill],
) -> Option<PlaytestResults> {
    let games = (TEMPO_GAMES..TEMPO_GAMES + SCORE_GAMES)
        .flat_map(|seed_offset| skills.iter().map(move |&skill| (skill, seed_offset)));
    let level = Arc::new(level);
    let mut results = PlaytestResults::new(level.clone());
    runner.play_in_parallel(&level, &Vec::from_iter(games), |skill, game| {
        results.add(skill, game);
        ControlFlow::Continue(())
    })?;
    Some(results)
}

/// Rounds the bots' scores, and keeps bronze and gold at a fair distance from silver.
fn spread_medals([bronze, silver, gold]: [u32; 3]) -> MedalScores {
    let round_down = |score: u32| score / MEDAL_ROUNDING * MEDAL_ROUNDING;
    let silver = round_down(silver).max(2 * MEDAL_ROUNDING);
    let bronze =
        bronze.clamp(silver / 100 * MIN_BRONZE_PERCENT, silver / MIN_MEDAL_STEP_PERCENT * 100);
    let bronze = round_down(bronze).max(MEDAL_ROUNDING);
    let lowest_gold = (silver / 100 * MIN_MEDAL_STEP_PERCENT).next_multiple_of(MEDAL_ROUNDING);
    MedalScores([bronze, silver, round_down(gold).max(lowest_gold)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn medal_scores_are_round_and_rise_whatever_the_bots_scored() {
        assert_eq!(spread_medals([4380, 12_990, 30_100]).0, [4250, 12_750, 30_000]);
        assert_eq!(spread_medals([11_000, 10_000, 9000]).0, [8500, 10_000, 11_500]);
        assert_eq!(spread_medals([300, 10_000, 40_000]).0, [2000, 10_000, 40_000]);
        assert_eq!(spread_medals([0; 3]).0, [250, 500, 750]);
    }
}
