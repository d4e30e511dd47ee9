//! Finds the numbers of the modes that are made from a level: a Challenge's tempo and medal scores,
//! and the star scores of Hard.

use std::{ops::ControlFlow, sync::Arc};

use zuma_core::{
    bot::Skill,
    level::{ChallengeParams, Level, MedalScores},
};

use super::{
    PlaytestResults, PlaytestRunner, SEEDS, WinRate,
    tune::{fastest_tempo, suggested_stars},
};

/// How often a bot lasts a whole Challenge, at the fastest tempo that is allowed.
const CHALLENGE_SURVIVAL: WinRate = WinRate { skill: Skill::Average, percent: 75 };
/// How many games each bot plays to set a score.
const SCORE_GAMES: usize = 20;
/// For bronze, silver and gold: the bot that sets the score, and how often it reaches it.
const MEDAL_RATES: [WinRate; 3] = [
    WinRate { skill: Skill::Novice, percent: 60 },
    WinRate { skill: Skill::Average, percent: 50 },
    WinRate { skill: Skill::Expert, percent: 80 },
];
/// A medal takes at least this percentage of the score of the one before it.
const MIN_MEDAL_STEP_PERCENT: u32 = 125;
/// A medal's score is a multiple of this.
const MEDAL_ROUNDING: u32 = 250;

/// The tempo and the medal scores of a Challenge on `level`'s track. `None` if the bots last at no
/// tempo, or if the runner is cancelled.
pub fn tune_challenge(runner: &PlaytestRunner, level: &Level) -> Option<ChallengeParams> {
    let tempo = fastest_tempo(runner, &level.challenge(level.tempo), CHALLENGE_SURVIVAL, |_| {})?;
    let results = play_for_scores(runner, level.challenge(tempo), &Skill::ALL)?;
    let reached = MEDAL_RATES.map(|rate| {
        // A lost game's score counts too, as it does for a player.
        let mut scores = Vec::from_iter(results.games(rate.skill).map(|game| game.score));
        scores.sort_unstable();
        scores[scores.len() * usize::from(100 - rate.percent) / 100]
    });
    Some(ChallengeParams { tempo, medals: spread_medals(reached) })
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
    let games = (SEEDS..SEEDS + SCORE_GAMES)
        .flat_map(|seed_offset| skills.iter().map(move |&skill| (skill, seed_offset)));
    let level = Arc::new(level);
    let mut results = PlaytestResults::new(level.clone());
    runner.play_in_parallel(&level, &Vec::from_iter(games), |skill, game| {
        results.add(skill, game);
        ControlFlow::Continue(())
    })?;
    Some(results)
}

/// Rounds the bots' scores, and moves bronze and gold away from a silver that is too near.
fn spread_medals([bronze, silver, gold]: [u32; 3]) -> MedalScores {
    let round_down = |score: u32| score / MEDAL_ROUNDING * MEDAL_ROUNDING;
    let silver = round_down(silver).max(2 * MEDAL_ROUNDING);
    let bronze = round_down(bronze.min(silver / MIN_MEDAL_STEP_PERCENT * 100)).max(MEDAL_ROUNDING);
    let lowest_gold = (silver / 100 * MIN_MEDAL_STEP_PERCENT).next_multiple_of(MEDAL_ROUNDING);
    MedalScores([bronze, silver, round_down(gold).max(lowest_gold)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn medal_scores_are_round_and_rise_whatever_the_bots_scored() {
        assert_eq!(spread_medals([4380, 12_990, 30_100]).0, [4250, 12_750, 30_000]);
        assert_eq!(spread_medals([11_000, 10_000, 9000]).0, [8000, 10_000, 12_500]);
        assert_eq!(spread_medals([0; 3]).0, [250, 500, 750]);
    }
}
