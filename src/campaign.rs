//! The levels and puzzles that are built into the game.

use std::sync::{Arc, OnceLock};

use crate::{
    game::{Answer, Contest, Header, Level, Progress, Setup, Theme},
    headless::Runner,
    rules::Readings,
};

macro_rules! embed {
    ($folder:literal, $extension:literal: $($name:literal)*) => {
        [$(include_bytes!(concat!("../levels/", $folder, "/", $name, $extension))),*]
    };
}

pub(crate) const WORLDS: [Theme; 4] = [Theme::Jungle, Theme::Desert, Theme::Frost, Theme::Ember];
pub(crate) const LEVELS_PER_WORLD: usize = 6;
pub(crate) const LEVELS: usize = WORLDS.len() * LEVELS_PER_WORLD;
pub(crate) const PUZZLES: usize = 40;
/// This many unsolved puzzles are open, so that one hard puzzle stops nobody.
const OPEN_PUZZLES: usize = 3;

/// The campaign's levels, and then the endless one.
const LEVEL_FILES: [&[u8]; LEVELS + 1] = embed!("arcade", ".toml":
    "1-1" "1-2" "1-3" "1-4" "1-5" "1-6" "2-1" "2-2" "2-3" "2-4" "2-5" "2-6"
    "3-1" "3-2" "3-3" "3-4" "3-5" "3-6" "4-1" "4-2" "4-3" "4-4" "4-5" "4-6" "endless");
const PUZZLE_FILES: [&[u8]; PUZZLES] = embed!("puzzles", ".in":
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15" "16" "17" "18" "19" "20"
    "21" "22" "23" "24" "25" "26" "27" "28" "29" "30" "31" "32" "33" "34" "35" "36" "37" "38" "39" "40");

/// A built-in game, by its index from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Level(usize),
    Endless,
    Puzzle(usize),
}

pub(crate) struct Puzzle {
    name: String,
    pub lesson: Option<String>,
    /// The fewest shots that win.
    pub par: u32,
    contest: Arc<Contest>,
}

impl Puzzle {
    pub fn stars_for(&self, shots: u32) -> u8 {
        3 - shots.saturating_sub(self.par).min(2) as u8
    }
}

/// A level of the campaign, or at index [`LEVELS`] the endless one. Each is baked on first use.
pub(crate) fn level(index: usize) -> &'static Arc<Level> {
    static BAKED: [OnceLock<Arc<Level>>; LEVELS + 1] = [const { OnceLock::new() }; LEVELS + 1];
    BAKED[index].get_or_init(|| {
        Arc::new(Level::parse(LEVEL_FILES[index]).expect("built-in levels are tested"))
    })
}

pub(crate) fn puzzle(index: usize) -> &'static Puzzle {
    static READ: [OnceLock<Puzzle>; PUZZLES] = [const { OnceLock::new() }; PUZZLES];
    READ[index].get_or_init(|| {
        let contest = Contest::parse(PUZZLE_FILES[index]).expect("built-in puzzles are tested");
        let Answer::Won(par) = Runner::default().run(&contest, Readings::default()) else {
            unreachable!("a built-in puzzle's own shots win it");
        };
        let title = contest.title.clone().unwrap_or_default();
        let (name, lesson) = title
            .split_once(": ")
            .map_or((title.as_str(), None), |(name, lesson)| (name, Some(lesson)));
        Puzzle {
            name: name.to_owned(),
            lesson: lesson.map(str::to_owned),
            par,
            contest: Arc::new(contest),
        }
    })
}

impl Entry {
    /// The entry that a game counts towards.
    pub fn of(header: &Header) -> Option<Self> {
        let number = |text: &str, count: usize| {
            text.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < count)
        };
        match header.campaign.as_deref()?.split_once('-') {
            None if header.campaign.as_deref() == Some("endless") => Some(Self::Endless),
            Some(("puzzle", puzzle)) => number(puzzle, PUZZLES).map(Self::Puzzle),
            Some((world, level)) => Some(Self::Level(
                number(world, WORLDS.len())? * LEVELS_PER_WORLD + number(level, LEVELS_PER_WORLD)?,
            )),
            None => None,
        }
    }

    /// Its name in stored progress and replays.
    pub fn key(self) -> String {
        match self {
            Self::Level(_) => self.number(),
            Self::Endless => "endless".to_owned(),
            Self::Puzzle(index) => format!("puzzle-{}", index + 1),
        }
    }

    /// What stands before its title.
    pub fn number(self) -> String {
        match self {
            Self::Level(index) => {
                format!("{}-{}", index / LEVELS_PER_WORLD + 1, index % LEVELS_PER_WORLD + 1)
            }
            Self::Endless => String::new(),
            Self::Puzzle(index) => (index + 1).to_string(),
        }
    }

    /// The stars that it has earned, or `None` while it is locked.
    pub fn standing(self, progress: &Progress) -> Option<u8> {
        let stars = |entry: Self| progress.stars(&entry.key());
        let is_open = match self {
            _ if stars(self) > 0 => true,
            Self::Level(index) => index == 0 || stars(Self::Level(index - 1)) > 0,
            Self::Puzzle(index) => {
                (0..index).filter(|&earlier| stars(Self::Puzzle(earlier)) == 0).count()
                    < OPEN_PUZZLES
            }
            Self::Endless => true,
        };
        is_open.then(|| stars(self))
    }

    pub fn next(self) -> Option<Self> {
        match self {
            Self::Level(index) => (index + 1 < LEVELS).then_some(Self::Level(index + 1)),
            Self::Puzzle(index) => (index + 1 < PUZZLES).then_some(Self::Puzzle(index + 1)),
            Self::Endless => None,
        }
    }

    pub fn header(self) -> Header {
        let header = match self {
            Self::Level(index) => Header::of_level(level(index).clone()),
            Self::Endless => Header::of_level(level(LEVELS).clone()),
            Self::Puzzle(index) => {
                let Puzzle { name, contest, .. } = puzzle(index);
                let game = Setup::turns(contest.clone(), Readings::default());
                Header { title: name.clone(), campaign: None, game }
            }
        };
        Header { campaign: Some(self.key()), ..header }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_loads_and_is_found_again_from_its_header() {
        let entries = (0..LEVELS)
            .map(Entry::Level)
            .chain((0..PUZZLES).map(Entry::Puzzle))
            .chain([Entry::Endless]);
        for entry in entries {
            assert_eq!(Entry::of(&entry.header()), Some(entry));
        }
        assert!((0..LEVELS).all(|index| level(index).theme == WORLDS[index / LEVELS_PER_WORLD]));
    }
}
