//! The player's [`Progress`]: stars, medals, best scores and unfinished games, as `progress.toml`
//! stores them.

use std::collections::{BTreeMap, BTreeSet};

use super::{GameMode, ModeKey};
use crate::level::Medal;

/// How many scores are kept for each mode that is played for score.
const BEST_SCORES: usize = 5;
/// An edited progress file may claim more stars than a mode gives.
const MAX_STARS: u8 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The file names of the recordings that Continue offers, the newest first.
    pub unfinished: Vec<String>,
    /// The game that was last started from the map, which is where the map opens.
    pub last_map_mode: Option<ModeKey>,
    /// The titles of the puzzles whose last game took a hint. A hint limits the stars, also after
    /// Continue.
    pub hinted_puzzles: BTreeSet<String>,
    /// The best medal of each Challenge and Daily. It stays if its score is later raised.
    pub medals: BTreeMap<ModeKey, Medal>,
    /// How many opponents of Versus's ladder have been beaten, from the first on.
    pub versus_bosses_beaten: u8,
    /// Records made on today's levels, under today's scoring.
    pub current_records: Records,
    /// Records made on the levels that simulation 3 replaced.
    pub v2_records: Records,
    /// Records made under the scoring of simulation version 1.
    pub v1_records: Records,
}

/// Which levels and scoring a game was played with. Scores of different versions cannot be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreVersion {
    /// The points of an arcade game of simulation version 1.
    V1,
    /// The points of a game of simulation 2, in a mode that has changed since.
    V2,
    /// The points of other arcade games, and the shots of any turn-based game.
    Current,
}

/// The best results under one [`ScoreVersion`], by [`GameMode::progress_key`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// The best win of each mode that gives stars.
    pub won: BTreeMap<ModeKey, BestWin>,
    /// The best few scores of each mode that is played for score, the highest first.
    pub scores: BTreeMap<ModeKey, Vec<u32>>,
}

/// The most stars and the best score won in one mode. They may come from different games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestWin {
    pub stars: u8,
    /// Points in a level, and shots in a puzzle.
    pub score: u32,
}

impl Progress {
    pub fn records(&self, version: ScoreVersion) -> &Records {
        match version {
            ScoreVersion::V1 => &self.v1_records,
            ScoreVersion::V2 => &self.v2_records,
            ScoreVersion::Current => &self.current_records,
        }
    }

    pub fn records_mut(&mut self, version: ScoreVersion) -> &mut Records {
        match version {
            ScoreVersion::V1 => &mut self.v1_records,
            ScoreVersion::V2 => &mut self.v2_records,
            ScoreVersion::Current => &mut self.current_records,
        }
    }

    /// The records of every [`ScoreVersion`], the newest first.
    pub fn all_records(&self) -> [&Records; 3] {
        [&self.current_records, &self.v2_records, &self.v1_records]
    }

    /// The most stars earned in a mode, on any version of its level.
    pub fn stars(&self, mode: GameMode) -> u8 {
        self.all_records().iter().map(|records| records.stars(mode)).max().unwrap_or(0)
    }

    pub fn medal(&self, mode: GameMode) -> Option<Medal> {
        self.medals.get(&mode.progress_key()).copied()
    }

    /// Records a medal, unless the mode has a better one.
    pub fn add_medal(&mut self, mode: GameMode, medal: Medal) {
        let best = self.medals.entry(mode.progress_key()).or_insert(medal);
        *best = medal.max(*best);
    }

    /// Stops offering a recording to Continue. Returns whether it had been offered.
    pub fn forget_unfinished(&mut self, name: &str) -> bool {
        self.unfinished.extract_if(.., |other| other == name).count() > 0
    }
}

impl Records {
    pub fn stars(&self, mode: GameMode) -> u8 {
        self.won.get(&mode.progress_key()).map_or(0, |best| best.stars.min(MAX_STARS))
    }

    pub fn scores(&self, mode: GameMode) -> &[u32] {
        self.scores.get(&mode.progress_key()).map_or(&[], Vec::as_slice)
    }

    /// The best score in a mode, whether or not the mode gives stars. A win with a score of 0 has only
    /// its stars.
    pub fn best(&self, mode: GameMode) -> Option<u32> {
        self.won
            .get(&mode.progress_key())
            .map(|best| best.score)
            .filter(|&score| score > 0)
            .or(self.scores(mode).first().copied())
    }

    /// Records a win, keeping the most stars and the best score. Returns whether the score is a new
    /// record. `is_better` compares scores, because puzzles want few shots and levels many points.
    pub fn add_win(
        &mut self,
        mode: GameMode,
        win: BestWin,
        is_better: fn(&u32, &u32) -> bool,
    ) -> bool {
        let key = mode.progress_key();
        let previous = self.won.get(&key).copied();
        let is_record = previous.is_none_or(|previous| is_better(&win.score, &previous.score));
        let previous = previous.unwrap_or(win);
        let score = if is_record { win.score } else { previous.score };
        self.won.insert(key, BestWin { stars: win.stars.max(previous.stars), score });
        is_record
    }

    /// Adds a score to the mode's best few. Returns whether the score is a new record.
    pub fn add_score(&mut self, mode: GameMode, score: u32) -> bool {
        let scores = self.scores.entry(mode.progress_key()).or_default();
        let rank = scores.iter().take_while(|&&other| other >= score).count();
        scores.insert(rank, score);
        scores.truncate(BEST_SCORES);
        rank == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{ContentHash, LevelId};

    const LEVEL: GameMode = GameMode::Level(LevelId::FIRST);

    #[test]
    fn a_custom_puzzle_keeps_its_stars_when_its_par_changes() {
        let (mut records, hash) = (Records::default(), ContentHash(7));
        records.add_win(
            GameMode::CustomPuzzle { hash, par: 4 },
            BestWin { stars: 2, score: 5 },
            u32::lt,
        );
        assert_eq!(records.stars(GameMode::CustomPuzzle { hash, par: 3 }), 2);
        assert_eq!(records.stars(GameMode::Custom(hash)), 2);
    }

    #[test]
    fn a_win_without_a_score_gives_its_star_and_no_best() {
        let mut records = Records::default();
        records.add_win(LEVEL, BestWin { stars: 1, score: 0 }, u32::gt);
        assert_eq!((records.stars(LEVEL), records.best(LEVEL)), (1, None));
    }

    #[test]
    fn a_worse_game_never_costs_a_star_or_a_record() {
        let mut records = Records::default();
        assert!(records.add_win(LEVEL, BestWin { stars: 3, score: 900 }, u32::gt));
        assert!(!records.add_win(LEVEL, BestWin { stars: 1, score: 100 }, u32::gt));
        assert_eq!(records.won[&LEVEL.into()], BestWin { stars: 3, score: 900 });
        let are_best =
            [5, 9, 1, 9, 7, 3].map(|score| records.add_score(GameMode::Endless(0), score));
        assert_eq!(are_best, [true, true, false, false, false, false]);
        assert_eq!(records.scores(GameMode::Endless(0)), [9, 9, 7, 5, 3]);
    }

    #[test]
    fn a_new_score_leaves_the_old_one_and_its_stars() {
        let mut progress = Progress::default();
        progress.v1_records.add_win(LEVEL, BestWin { stars: 3, score: 900 }, u32::gt);
        assert!(progress.current_records.add_win(LEVEL, BestWin { stars: 1, score: 100 }, u32::gt));
        let bests = [ScoreVersion::V1, ScoreVersion::Current]
            .map(|version| progress.records(version).best(LEVEL));
        assert_eq!((progress.stars(LEVEL), bests), (3, [Some(900), Some(100)]));
    }
}
