//! [`PlaytestResults`]: the bots' games on one level, and the statistics that follow from them.

use std::sync::Arc;

use zuma_core::{
    bot::Skill,
    game::Steps,
    level::Level,
    rules::Outcome,
    track::{TrackPos, TrackRange},
};

use super::{Difficulty, SEEDS};
use crate::batch::GameResult;

/// The games of a playtest that have ended so far.
#[derive(Clone, Debug)]
pub struct PlaytestResults {
    pub level: Arc<Level>,
    /// In the order in which they ended.
    games: Vec<(Skill, GameResult)>,
}

impl PlaytestResults {
    pub fn new(level: Arc<Level>) -> Self {
        Self { level, games: Vec::new() }
    }

    pub fn add(&mut self, skill: Skill, game: GameResult) {
        self.games.push((skill, game));
    }

    pub fn game_count(&self) -> usize {
        self.games.len()
    }

    pub fn has_every_bot_played(&self) -> bool {
        Skill::ALL.into_iter().all(|skill| self.games(skill).next().is_some())
    }

    /// Whether every bot has played every seed.
    pub fn is_complete(&self) -> bool {
        self.game_count() == Skill::ALL.len() * SEEDS
    }

    pub fn games(&self, skill: Skill) -> impl Iterator<Item = &GameResult> {
        self.games.iter().filter(move |(player, _)| *player == skill).map(|(_, game)| game)
    }

    /// A bot's game on the level's seed plus `seed_offset`, if it has ended.
    pub fn game(&self, skill: Skill, seed_offset: usize) -> Option<&GameResult> {
        let seed = self.level.seed.wrapping_add(seed_offset as u32);
        self.games(skill).find(|game| game.seed == seed)
    }

    /// Whether a game counts as won. An endless level cannot be won, so there surviving counts.
    pub fn is_win(&self, game: &GameResult) -> bool {
        game.is_won() || (self.level.is_endless() && game.outcome != Some(Outcome::Lost))
    }

    pub fn wins(&self, skill: Skill) -> usize {
        self.games(skill).filter(|game| self.is_win(game)).count()
    }

    /// The median of `value` over the games that a bot has won.
    pub(super) fn median_of_wins<T: Ord + Copy>(
        &self,
        skill: Skill,
        value: fn(&GameResult) -> T,
    ) -> Option<T> {
        median(self.games(skill).filter(|game| self.is_win(game)).map(value))
    }

    /// The median length of a bot's won games, or of all its games if it has won none.
    pub fn median_length(&self, skill: Skill) -> Option<Steps> {
        let length = |game: &GameResult| game.length;
        self.median_of_wins(skill, length).or_else(|| median(self.games(skill).map(length)))
    }

    /// `None` until some bot has won.
    pub fn difficulty(&self) -> Option<Difficulty> {
        let win_percent = |skill| 100 * self.wins(skill) / self.games(skill).count().max(1);
        Difficulty::from_win_percents(Skill::ALL.map(win_percent))
    }

    /// Whether `zuma batch --check` will refuse the level, because the expert fails on its seed.
    pub fn fails_check(&self) -> bool {
        self.game(Skill::Expert, 0).is_some_and(|game| !self.is_win(game))
    }

    /// For each lost game, the index of the track, and the stretch that the balls crossed in the
    /// game's last moments. It ends at the pit, the track's losing end.
    pub fn losses(&self) -> impl Iterator<Item = (usize, TrackRange)> {
        self.games.iter().filter_map(|(_, game)| game.loss).map(|loss| {
            let pit = self.level.tracks[loss.track].path.end();
            (loss.track, TrackRange(TrackPos::from_cell(loss.front_before).min(pit), pit))
        })
    }
}

pub(super) fn median<T: Ord + Copy>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}
