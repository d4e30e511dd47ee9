//! The format of `progress.toml`. Every version is read. The oldest version that can hold the
//! progress is written, so that an older release can share the file for as long as possible.

mod v1;
mod v2;
mod v3;

use super::{
    TomlFormat,
    versioned::{VersionReader, read_as},
};
use crate::game::Progress;

impl TomlFormat for Progress {
    const READERS: &[VersionReader<Self>] =
        &[read_as::<v1::Progress, _>, read_as::<v2::Progress, _>, read_as::<v3::Progress, _>];

    fn to_toml(&self) -> Result<String, toml::ser::Error> {
        if let Some(file) = v1::Progress::lossless(self) {
            toml::to_string(&file)
        } else if let Some(file) = v2::Progress::lossless(self) {
            toml::to_string(&file)
        } else {
            toml::to_string(&v3::Progress::from(self))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::{BestWin, GameMode, ModeKey},
        level::Medal,
    };

    fn mode(key: &str) -> GameMode {
        ModeKey::parse(key).known().unwrap()
    }

    const FIXTURES: [&[u8]; 3] = [
        include_bytes!("../../../../../tests/fixtures/progress-1.toml"),
        include_bytes!("../../../../../tests/fixtures/progress-2.toml"),
        include_bytes!("../../../../../tests/fixtures/progress-3.toml"),
    ];

    #[test]
    fn version_1_opens_whole_with_its_arcade_scores_on_the_old_scale() {
        let mut expected = Progress::default();
        expected.unfinished.push("2026-12-25_101500_1-2.replay".to_owned());
        expected.v1_records.scores.insert(ModeKey::parse("endless"), vec![18_250, 9400]);
        expected.v1_records.won.insert(ModeKey::parse("1-1"), BestWin { stars: 3, score: 6120 });
        expected
            .current_records
            .won
            .insert(ModeKey::parse("puzzle-3"), BestWin { stars: 2, score: 2 });
        assert_eq!(Progress::parse(FIXTURES[0]), Ok(expected));
    }

    #[test]
    fn playing_on_from_version_1_makes_version_2_and_loses_nothing() {
        let mut progress = Progress::parse(FIXTURES[0]).unwrap();
        progress.unfinished.push("2026-12-24_183000_endless.replay".to_owned());
        progress.last_map_mode = Some(ModeKey::parse("hard-1-1"));
        for (key, stars, score) in [("1-1", 2, 14_300), ("hard-1-1", 1, 9100)] {
            progress.v2_records.add_win(mode(key), BestWin { stars, score }, u32::gt);
        }
        for (key, score) in
            [("challenge-1-1", 38_500), ("challenge-1-1", 41_000), ("daily-2026-12-25", 52_340)]
        {
            progress.v2_records.add_score(mode(key), score);
        }
        progress.current_records.add_score(mode("endless"), 7700);
        assert_eq!(progress.to_toml().unwrap().as_bytes(), FIXTURES[1]);
        assert_eq!(Progress::parse(FIXTURES[1]), Ok(progress));
    }

    #[test]
    fn playing_on_from_version_2_keeps_the_stars_and_the_changed_levels_scores_apart() {
        let mut progress = Progress::parse(FIXTURES[1]).unwrap();
        let win = BestWin { stars: 1, score: 8200 };
        assert!(progress.current_records.add_win(mode("1-1"), win, u32::gt));
        for (key, score, medal) in [
            ("challenge-1-1", 36_000, Medal::Gold),
            ("challenge-1-1", 21_000, Medal::Silver),
            ("daily-2026-12-31", 12_500, Medal::Bronze),
        ] {
            progress.current_records.add_score(mode(key), score);
            progress.add_medal(mode(key), medal);
        }
        let bests = progress.all_records().map(|records| records.best(mode("1-1")));
        assert_eq!(bests, [Some(8200), Some(14_300), Some(6120)]);
        assert_eq!(["1-1", "hard-1-1"].map(|key| progress.stars(mode(key))), [3, 1]);
        assert_eq!(progress.to_toml().unwrap().as_bytes(), FIXTURES[2]);
        assert_eq!(Progress::parse(FIXTURES[2]), Ok(progress));
    }

    #[test]
    fn a_score_is_never_written_as_one_of_an_older_scale() {
        for (key, version) in [("puzzle-1", 1), ("own-00000000000000ab", 2), ("1-1", 3)] {
            let mut progress = Progress::default();
            progress.current_records.add_win(mode(key), BestWin { stars: 1, score: 5 }, u32::gt);
            let text = progress.to_toml().unwrap();
            assert!(text.starts_with(&format!("version = {version}")), "{text}");
        }
    }

    #[test]
    fn a_boss_beaten_in_versus_needs_version_3() {
        let progress = Progress { versus_bosses_beaten: 2, ..Progress::default() };
        let text = progress.to_toml().unwrap();
        assert_eq!(text, "version = 3\nunfinished = []\nversus_ladder = 2\n");
        assert_eq!(Progress::parse(text.as_bytes()), Ok(progress));
    }

    #[test]
    fn each_fixture_is_saved_as_it_was() {
        for fixture in FIXTURES {
            assert_eq!(Progress::parse(fixture).unwrap().to_toml().unwrap().as_bytes(), fixture);
        }
    }

    #[test]
    fn a_version_has_only_its_own_keys_and_a_newer_one_is_named() {
        let error = |text: &str| Progress::parse(text.as_bytes()).unwrap_err().to_string();
        assert!(error("version = 1\nunfinished = ['a']").contains("expected a string"));
        assert!(error("version = 4").contains("from a newer zuma; this one reads up to version 3"));
    }
}
