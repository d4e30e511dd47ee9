//! `progress.toml`. Every version is read, and the oldest that holds it all is written, so that an
//! older release can share the file for as long as possible.

mod v1;
mod v2;

use super::{
    TomlFormat,
    versioned::{Reader, read_as},
};
use crate::game::Progress;

impl TomlFormat for Progress {
    const READERS: &[Reader<Self>] = &[read_as::<v1::Progress, _>, read_as::<v2::Progress, _>];

    fn to_toml(&self) -> Result<String, toml::ser::Error> {
        match v1::Progress::of(self) {
            Some(old) => toml::to_string(&old),
            None => toml::to_string(&v2::Progress::from(self)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Best;

    const FIXTURES: [&[u8]; 2] = [
        include_bytes!("../../../tests/fixtures/progress-1.toml"),
        include_bytes!("../../../tests/fixtures/progress-2.toml"),
    ];

    #[test]
    fn versions_1_and_2_are_read_side_by_side() {
        let [first, second] = FIXTURES.map(|bytes| Progress::parse(bytes).unwrap());
        let won = [("1-1", 3, 6120), ("puzzle-3", 2, 2)];
        let mut expected = Progress {
            unfinished: vec!["2026-12-25_101500_1-2.replay".to_owned()],
            endless: vec![18_250, 9400],
            won: won.map(|(key, stars, score)| (key.to_owned(), Best { stars, score })).into(),
        };
        assert_eq!(first, expected);
        expected.unfinished.push("2026-12-24_183000_endless.replay".to_owned());
        assert_eq!(second, expected);
    }

    #[test]
    fn each_is_saved_as_it_was() {
        for fixture in FIXTURES {
            assert_eq!(Progress::parse(fixture).unwrap().to_toml().unwrap().as_bytes(), fixture);
        }
    }

    #[test]
    fn a_version_has_only_its_own_keys_and_a_newer_one_is_named() {
        let error = |text: &str| Progress::parse(text.as_bytes()).unwrap_err().to_string();
        assert!(error("version = 1\nunfinished = ['a']").contains("expected a string"));
        assert!(error("version = 3").contains("from a newer zuma; this one reads up to version 2"));
    }
}
