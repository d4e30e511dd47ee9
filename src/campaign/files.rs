//! The files that are built in. Each is read on first use.

use std::sync::{Arc, OnceLock};

use zuma_core::{
    game::{Answer, Contest},
    level::Level,
    rules::Readings,
    sim::Runner,
};

use super::{LEVELS, PUZZLES};

macro_rules! embed {
    ($folder:literal, $extension:literal: $($name:literal)*) => {
        [$(include_bytes!(concat!("../../levels/", $folder, "/", $name, $extension))),*]
    };
}

/// The campaign's levels, and then the long coil.
const LEVEL_FILES: [&[u8]; LEVELS + 1] = embed!("arcade", ".toml":
    "1-1" "1-2" "1-3" "1-4" "1-5" "1-6" "1-7" "1-8" "1-9" "1-10"
    "2-1" "2-2" "2-3" "2-4" "2-5" "2-6" "2-7" "2-8" "2-9" "2-10"
    "3-1" "3-2" "3-3" "3-4" "3-5" "3-6" "3-7" "3-8" "3-9" "3-10"
    "4-1" "4-2" "4-3" "4-4" "4-5" "4-6" "4-7" "4-8" "4-9" "4-10"
    "5-1" "5-2" "5-3" "5-4" "5-5" "5-6" "5-7" "5-8" "5-9" "5-10"
    "6-1" "6-2" "6-3" "6-4" "6-5" "6-6" "6-7" "6-8" "6-9" "6-10"
    "endless");
const PUZZLE_FILES: [&[u8]; PUZZLES] = embed!("puzzles", ".in":
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15" "16" "17" "18" "19" "20"
    "21" "22" "23" "24" "25" "26" "27" "28" "29" "30" "31" "32" "33" "34" "35" "36" "37" "38" "39" "40");

#[derive(Clone)]
pub(crate) struct Puzzle {
    pub(super) name: String,
    pub lesson: Option<String>,
    /// The fewest shots that win.
    pub par: u32,
    pub contest: Arc<Contest>,
}

impl Puzzle {
    pub(super) fn new(contest: Arc<Contest>, par: u32) -> Self {
        let (name, lesson) = contest.name_and_lesson();
        Self {
            name: name.unwrap_or_default().to_owned(),
            lesson: lesson.map(str::to_owned),
            par,
            contest,
        }
    }

    pub fn stars_for(&self, shots: u32) -> u8 {
        3 - shots.saturating_sub(self.par).min(2) as u8
    }
}

/// A level of the campaign.
pub(crate) fn level(index: usize) -> &'static Arc<Level> {
    static BAKED: [OnceLock<Arc<Level>>; LEVELS + 1] = [const { OnceLock::new() }; LEVELS + 1];
    BAKED[index].get_or_init(|| {
        Arc::new(Level::parse(LEVEL_FILES[index]).expect("built-in levels are tested"))
    })
}

/// The first world's endless track, which no level has.
pub(super) fn long_coil() -> &'static Level {
    level(LEVELS)
}

pub(crate) fn puzzle(index: usize) -> &'static Puzzle {
    static READ: [OnceLock<Puzzle>; PUZZLES] = [const { OnceLock::new() }; PUZZLES];
    READ[index].get_or_init(|| {
        let contest = Contest::parse(PUZZLE_FILES[index]).expect("built-in puzzles are tested");
        let Answer::Won(par) = Runner::default().run(&contest, Readings::default()) else {
            unreachable!("a built-in puzzle's own shots win it");
        };
        Puzzle::new(Arc::new(contest), par)
    })
}
