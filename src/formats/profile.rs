//! What the game remembers between runs: settings and progress.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Of both files.
pub(crate) const VERSION: i64 = 1;
const ENDLESS_SCORES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    version: i64,
    pub music: Percent,
    pub effects: Percent,
    /// Of the arcade's full speed.
    pub speed: Percent,
    pub full_screen: bool,
    pub reduced_motion: bool,
}

impl Settings {
    pub const SLOWEST: Percent = Percent(50);
}

impl Default for Settings {
    fn default() -> Self {
        let (loud, full) = (Percent(80), Percent(100));
        Self {
            version: VERSION,
            music: loud,
            effects: loud,
            speed: full,
            full_screen: false,
            reduced_motion: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct Percent(pub u8);

impl Percent {
    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl TryFrom<u8> for Percent {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        if value <= 100 { Ok(Self(value)) } else { Err("a percentage is from 0 to 100") }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Progress {
    version: i64,
    /// The automatic recording that Continue goes on from.
    pub unfinished: Option<String>,
    /// The best endless scores, the highest first.
    pub endless: Vec<u32>,
    /// By the campaign entry's key.
    pub won: BTreeMap<String, Best>,
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: VERSION, unfinished: None, endless: Vec::new(), won: BTreeMap::new() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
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
    pub fn add_win(&mut self, key: String, win: Best, is_better: fn(&u32, &u32) -> bool) -> bool {
        let old = self.won.get(&key).copied();
        let is_record = old.is_none_or(|old| is_better(&win.score, &old.score));
        let score = old.filter(|_| !is_record).unwrap_or(win).score;
        self.won.insert(key, Best { stars: win.stars.max(old.map_or(0, |old| old.stars)), score });
        is_record
    }

    /// Tells whether it is the new best.
    pub fn add_endless(&mut self, score: u32) -> bool {
        let place = self.endless.iter().take_while(|&&other| other >= score).count();
        self.endless.insert(place, score);
        self.endless.truncate(ENDLESS_SCORES);
        place == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::versioned;

    #[test]
    fn the_version_1_fixtures_open_whole() {
        let settings: Settings =
            versioned::parse(include_str!("../../tests/fixtures/settings-1.toml"), VERSION)
                .unwrap();
        let expected = Settings {
            version: 1,
            music: Percent(30),
            effects: Percent(100),
            speed: Percent(70),
            full_screen: true,
            reduced_motion: true,
        };
        assert_eq!(settings, expected);
        let progress: Progress =
            versioned::parse(include_str!("../../tests/fixtures/progress-1.toml"), VERSION)
                .unwrap();
        assert_eq!(progress.unfinished.as_deref(), Some("2026-12-25_101500_1-2.replay"));
        assert_eq!(
            (progress.stars("1-1"), progress.won["puzzle-3"].score, progress.endless),
            (3, 2, vec![18_250, 9400])
        );
    }

    #[test]
    fn a_worse_game_never_costs_a_star_or_a_record() {
        let mut progress = Progress::default();
        assert!(progress.add_win("1-1".into(), Best { stars: 3, score: 900 }, u32::gt));
        assert!(!progress.add_win("1-1".into(), Best { stars: 1, score: 100 }, u32::gt));
        assert_eq!(progress.won["1-1"], Best { stars: 3, score: 900 });
        let records: Vec<_> = [5, 9, 1, 9, 7, 3].map(|score| progress.add_endless(score)).into();
        assert_eq!(
            (records, progress.endless),
            (vec![true, true, false, false, false, false], vec![9, 9, 7, 5, 3])
        );
    }
}
