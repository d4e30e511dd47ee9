//! The built-in games, and their names.

use std::sync::Arc;

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use zuma_core::{
    game::{Header, Mode, Setup},
    level::Level,
    rules::Readings,
};

use super::{LEVELS, LEVELS_PER_WORLD, PUZZLES, WORLDS, level, modes, puzzle};

/// A built-in game. Levels, worlds and puzzles are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Level(usize),
    Hard(usize),
    /// Three minutes on a level's track.
    Challenge(usize),
    /// The Challenge of a date in UTC.
    Daily(Date),
    /// On a world's endless track.
    Endless(usize),
    Puzzle(usize),
}

impl Entry {
    pub fn today() -> Self {
        Self::Daily(Timestamp::now().to_zoned(TimeZone::UTC).date())
    }

    /// The entry that a game counts towards.
    pub fn of(header: &Header) -> Option<Self> {
        Self::of_key(header.campaign.as_deref()?)
    }

    pub fn of_key(key: &str) -> Option<Self> {
        let index = |text: &str, count: usize| {
            text.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < count)
        };
        let level = |number: &str| {
            let (world, level) = number.split_once('-')?;
            Some(index(world, WORLDS.len())? * LEVELS_PER_WORLD + index(level, LEVELS_PER_WORLD)?)
        };
        match (Mode::of_key(key), key.split_once('-').map(|(_, rest)| rest)) {
            (Mode::Levels, _) => level(key).map(Self::Level),
            (Mode::Hard, Some(number)) => level(number).map(Self::Hard),
            (Mode::Challenge, Some(number)) => level(number).map(Self::Challenge),
            (Mode::Daily, Some(date)) => date.parse().ok().map(Self::Daily),
            (Mode::Endless, None) => Some(Self::Endless(0)),
            (Mode::Endless, Some(world)) => index(world, WORLDS.len()).map(Self::Endless),
            (Mode::Puzzles, Some(number)) => index(number, PUZZLES).map(Self::Puzzle),
            _ => None,
        }
    }

    /// Its name in stored progress and replays.
    pub fn key(self) -> String {
        let number = self.number();
        match self {
            Self::Level(_) => number,
            Self::Hard(_) => format!("hard-{number}"),
            Self::Challenge(_) => format!("challenge-{number}"),
            Self::Daily(date) => format!("daily-{date}"),
            Self::Endless(0) => "endless".to_owned(),
            Self::Endless(world) => format!("endless-{}", world + 1),
            Self::Puzzle(_) => format!("puzzle-{number}"),
        }
    }

    /// What stands before its title.
    pub fn number(self) -> String {
        match self {
            Self::Level(index) | Self::Hard(index) | Self::Challenge(index) => {
                format!("{}-{}", index / LEVELS_PER_WORLD + 1, index % LEVELS_PER_WORLD + 1)
            }
            Self::Daily(_) | Self::Endless(_) => String::new(),
            Self::Puzzle(index) => (index + 1).to_string(),
        }
    }

    /// The level at whose stop it is found on the map.
    pub fn stop(self) -> Option<usize> {
        match self {
            Self::Level(index) | Self::Hard(index) | Self::Challenge(index) => Some(index),
            Self::Daily(_) | Self::Endless(_) | Self::Puzzle(_) => None,
        }
    }

    /// The one that a win leads on to.
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Level(index) => (index + 1 < LEVELS).then_some(Self::Level(index + 1)),
            Self::Hard(index) => (index + 1 < LEVELS).then_some(Self::Hard(index + 1)),
            Self::Puzzle(index) => (index + 1 < PUZZLES).then_some(Self::Puzzle(index + 1)),
            Self::Challenge(_) | Self::Daily(_) | Self::Endless(_) => None,
        }
    }

    /// Whether it is played for a best score, which counts however the game ends, and not for stars.
    pub fn is_for_score(self) -> bool {
        matches!(self, Self::Challenge(_) | Self::Daily(_) | Self::Endless(_))
    }

    /// `None` for a puzzle.
    pub fn level(self) -> Option<Arc<Level>> {
        self.header().game.level().cloned()
    }

    pub fn header(self) -> Header {
        let header = match self {
            Self::Level(index) => Header::of_level(level(index).clone()),
            Self::Hard(index) => Header::of_level(Arc::new(modes::hard(index))),
            Self::Challenge(index) => Header::of_level(Arc::new(modes::challenge(index))),
            Self::Daily(date) => Header::of_level(Arc::new(modes::daily(date))),
            Self::Endless(world) => Header::of_level(Arc::new(modes::endless(world))),
            Self::Puzzle(index) => {
                let puzzle = puzzle(index);
                let game = Setup::turns(puzzle.contest.clone(), Readings::default());
                Header { title: puzzle.name.clone(), campaign: None, game }
            }
        };
        Header { campaign: Some(self.key()), ..header }
    }
}
