//! How hard a level is, as the three bots find it, and the tempo, par and stars that suit it.

mod playtest;
#[cfg(test)]
mod tests;
mod tune;

use std::sync::Arc;

use zuma_core::{
    bot::Skill,
    game::Steps,
    level::Level,
    rules::Outcome,
    track::{Stretch, TrackPos},
};

pub use self::tune::{Tuned, WinRate, tune};
use crate::batch::GameResult;
pub use crate::difficulty::playtest::{PlaytestRunner, PlaytestTask};

/// Each bot plays the level's own seed and those after it.
pub const SEEDS: usize = 12;
pub const SKILLS: [Skill; 3] = [Skill::Novice, Skill::Average, Skill::Expert];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Gentle,
    Fair,
    Hard,
    Fierce,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Gentle, Self::Fair, Self::Hard, Self::Fierce];

    /// What tuning aims at, which is well within what the verdict calls so.
    pub fn win_rate(self) -> WinRate {
        let (skill, percent) = match self {
            Self::Gentle => (Skill::Novice, 83),
            Self::Fair => (Skill::Average, 91),
            Self::Hard => (Skill::Average, 50),
            Self::Fierce => (Skill::Average, 16),
        };
        WinRate { skill, percent }
    }
}

/// The games that have been played so far.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub level: Arc<Level>,
    /// In the order that they ended.
    games: Vec<(Skill, GameResult)>,
}

impl Verdict {
    pub fn new(level: Arc<Level>) -> Self {
        Self { level, games: Vec::new() }
    }

    pub fn add(&mut self, skill: Skill, game: GameResult) {
        self.games.push((skill, game));
    }

    pub fn played(&self) -> usize {
        self.games.len()
    }

    /// Each bot has played a game.
    pub fn has_figures(&self) -> bool {
        SKILLS.iter().all(|&skill| self.games(skill).next().is_some())
    }

    pub fn is_complete(&self) -> bool {
        self.played() == SKILLS.len() * SEEDS
    }

    pub fn games(&self, skill: Skill) -> impl Iterator<Item = &GameResult> {
        self.games.iter().filter(move |(player, _)| *player == skill).map(|(_, game)| game)
    }

    /// The game on the seed that is so many after the level's own.
    pub fn game(&self, skill: Skill, run: usize) -> Option<&GameResult> {
        self.games(skill).find(|game| game.seed == self.level.seed.wrapping_add(run as u32))
    }

    /// Lasting an endless level counts as a win.
    pub fn is_win(&self, game: &GameResult) -> bool {
        game.is_won() || (self.level.is_endless() && game.outcome != Some(Outcome::Lost))
    }

    pub fn wins(&self, skill: Skill) -> usize {
        self.games(skill).filter(|game| self.is_win(game)).count()
    }

    fn median_of_wins<T: Ord + Copy>(
        &self,
        skill: Skill,
        figure: fn(&GameResult) -> T,
    ) -> Option<T> {
        median(self.games(skill).filter(|game| self.is_win(game)).map(figure))
    }

    /// The median of the games won, or of all if none was.
    pub fn time(&self, skill: Skill) -> Option<Steps> {
        let length = |game: &GameResult| game.length;
        self.median_of_wins(skill, length).or_else(|| median(self.games(skill).map(length)))
    }

    /// `None` until some bot has won.
    pub fn difficulty(&self) -> Option<Difficulty> {
        let percent = |skill| 100 * self.wins(skill) / self.games(skill).count().max(1);
        match SKILLS.map(percent) {
            [0, 0, 0] => None,
            [66..=100, ..] => Some(Difficulty::Gentle),
            [_, 75..=100, _] => Some(Difficulty::Fair),
            [_, 34..=100, _] => Some(Difficulty::Hard),
            _ => Some(Difficulty::Fierce),
        }
    }

    /// Whether `zuma batch --check` will refuse the level.
    pub fn fails_check(&self) -> bool {
        self.game(Skill::Expert, 0).is_some_and(|game| !self.is_win(game))
    }

    /// For each lost game, the track and the stretch of it that the chain covered at the end.
    pub fn losses(&self) -> impl Iterator<Item = (usize, Stretch)> {
        self.games.iter().filter_map(|(_, game)| game.loss).map(|loss| {
            let end = self.level.tracks[loss.track].path.end();
            (loss.track, Stretch(TrackPos::of(loss.front_before).min(end), end))
        })
    }
}

fn median<T: Ord + Copy>(figures: impl Iterator<Item = T>) -> Option<T> {
    let mut figures: Vec<_> = figures.collect();
    figures.sort_unstable();
    figures.get(figures.len() / 2).copied()
}
