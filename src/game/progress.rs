//! What the player has won, and left unfinished.

use std::collections::BTreeMap;

const ENDLESS_SCORES: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// The automatic recordings that Continue goes on from, the newest first.
    pub unfinished: Vec<String>,
    /// The best endless scores, the highest first.
    pub endless: Vec<u32>,
    /// By the campaign entry's key.
    pub won: BTreeMap<String, Best>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Best {
    pub stars: u8,
    /// Points in a level, and shots in a puzzle.
    pub score: u32,
}

impl Progress {
    pub fn stars(&self, key: &str) -> u8 {
        self.won.get(key).map_or(0, |best| best.stars.min(3))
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
    pub fn add_endless(&mut self, score: u32) -> bool {
        let place = self.endless.iter().take_while(|&&other| other >= score).count();
        self.endless.insert(place, score);
        self.endless.truncate(ENDLESS_SCORES);
        place == 0
    }

    /// Tells whether the recording was among the unfinished ones.
    pub fn forget_unfinished(&mut self, name: &str) -> bool {
        self.unfinished.extract_if(.., |other| other == name).count() > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_worse_game_never_costs_a_star_or_a_record() {
        let mut progress = Progress::default();
        assert!(progress.add_win("1-1", Best { stars: 3, score: 900 }, u32::gt));
        assert!(!progress.add_win("1-1", Best { stars: 1, score: 100 }, u32::gt));
        assert_eq!(progress.won["1-1"], Best { stars: 3, score: 900 });
        let records: Vec<_> = [5, 9, 1, 9, 7, 3].map(|score| progress.add_endless(score)).into();
        assert_eq!(
            (records, progress.endless),
            (vec![true, true, false, false, false, false], vec![9, 9, 7, 5, 3])
        );
    }
}
