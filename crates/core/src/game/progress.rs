//! What the player has won, and left unfinished.

use std::collections::{BTreeMap, BTreeSet};

const BEST_SCORES: usize = 5;

/// Its keys are those of the campaign's entries.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The automatic recordings that Continue goes on from, the newest first.
    pub unfinished: Vec<String>,
    /// The game that was last started from the map.
    pub place: Option<String>,
    /// The titles of the puzzles whose last game took a hint, which Continue must not forget.
    pub hinted: BTreeSet<String>,
    pub new: Records,
    pub old: Records,
}

/// Scores compare only within one scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreVersion {
    /// The points of an arcade game of version 1.
    Old,
    New,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// Of the games that give stars.
    pub won: BTreeMap<String, Best>,
    /// Of the others: the best few, the highest first.
    pub scores: BTreeMap<String, Vec<u32>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub stars: u8,
    /// Points in a level, and shots in a puzzle.
    pub score: u32,
}

impl Progress {
    pub fn on(&self, scale: ScoreVersion) -> &Records {
        match scale {
            ScoreVersion::Old => &self.old,
            ScoreVersion::New => &self.new,
        }
    }

    pub fn on_mut(&mut self, scale: ScoreVersion) -> &mut Records {
        match scale {
            ScoreVersion::Old => &mut self.old,
            ScoreVersion::New => &mut self.new,
        }
    }

    /// A star counts on whichever scale it was earned.
    pub fn stars(&self, key: &str) -> u8 {
        self.new.stars(key).max(self.old.stars(key))
    }

    /// Tells whether the recording was among the unfinished ones.
    pub fn forget_unfinished(&mut self, name: &str) -> bool {
        self.unfinished.extract_if(.., |other| other == name).count() > 0
    }
}

impl Records {
    pub fn stars(&self, key: &str) -> u8 {
        self.won.get(key).map_or(0, |best| best.stars.min(3))
    }

    pub fn scores(&self, key: &str) -> &[u32] {
        self.scores.get(key).map_or(&[], Vec::as_slice)
    }

    /// The best score of a game of either kind.
    pub fn best(&self, key: &str) -> Option<u32> {
        self.won.get(key).map(|best| best.score).or(self.scores(key).first().copied())
    }

    /// Keeps the better of the old and the new, and tells whether that is the new.
    pub fn add_win(&mut self, key: &str, win: Best, is_better: fn(&u32, &u32) -> bool) -> bool {
        let old = self.won.get(key).copied();
        let is_record = old.is_none_or(|old| is_better(&win.score, &old.score));
        let score = old.filter(|_| !is_record).unwrap_or(win).score;
        let stars = win.stars.max(old.map_or(0, |old| old.stars));
        self.won.insert(key.to_owned(), Best { stars, score });
        is_record
    }

    /// Tells whether it is the new best.
    pub fn add_score(&mut self, key: &str, score: u32) -> bool {
        let scores = self.scores.entry(key.to_owned()).or_default();
        let place = scores.iter().take_while(|&&other| other >= score).count();
        scores.insert(place, score);
        scores.truncate(BEST_SCORES);
        place == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_worse_game_never_costs_a_star_or_a_record() {
        let mut records = Records::default();
        assert!(records.add_win("1-1", Best { stars: 3, score: 900 }, u32::gt));
        assert!(!records.add_win("1-1", Best { stars: 1, score: 100 }, u32::gt));
        assert_eq!(records.won["1-1"], Best { stars: 3, score: 900 });
        let are_best = [5, 9, 1, 9, 7, 3].map(|score| records.add_score("endless", score));
        assert_eq!(are_best, [true, true, false, false, false, false]);
        assert_eq!(records.scores("endless"), [9, 9, 7, 5, 3]);
    }

    #[test]
    fn a_new_score_leaves_the_old_one_and_its_stars() {
        let mut progress = Progress::default();
        progress.old.add_win("1-1", Best { stars: 3, score: 900 }, u32::gt);
        assert!(progress.new.add_win("1-1", Best { stars: 1, score: 100 }, u32::gt));
        let bests =
            [ScoreVersion::Old, ScoreVersion::New].map(|scale| progress.on(scale).best("1-1"));
        assert_eq!((progress.stars("1-1"), bests), (3, [Some(900), Some(100)]));
    }
}
