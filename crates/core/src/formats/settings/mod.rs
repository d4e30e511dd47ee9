//! `settings.toml`. Every version is read, and the oldest that holds them all is written.

mod v1;
mod v2;

use super::{
    TomlFormat,
    versioned::{Reader, read_as},
};
use crate::game::Settings;

impl TomlFormat for Settings {
    const READERS: &[Reader<Self>] = &[read_as::<v1::Settings, _>, read_as::<v2::Settings, _>];

    fn to_toml(&self) -> Result<String, toml::ser::Error> {
        match v1::Settings::of(self) {
            Some(old) => toml::to_string(&old),
            None => toml::to_string(&v2::Settings::from(self)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Language, Percent, Quality};

    #[test]
    fn each_fixture_opens_whole_and_is_saved_as_it_was() {
        let first = Settings {
            music: Percent(30),
            effects: Percent(100),
            speed: Percent(70),
            full_screen: true,
            reduced_motion: true,
            aim_guide: true,
            letters: false,
            language: None,
            quality: None,
            vsync: true,
            window_size: None,
        };
        let second = Settings {
            aim_guide: false,
            letters: true,
            language: Some(Language::Hungarian),
            quality: Some(Quality::Medium),
            vsync: false,
            window_size: Some([1024, 600]),
            ..first
        };
        for (fixture, expected) in [
            (include_str!("../../../../../tests/fixtures/settings-1.toml"), first),
            (include_str!("../../../../../tests/fixtures/settings-2.toml"), second),
        ] {
            assert_eq!(expected.to_toml().unwrap(), fixture);
            assert_eq!(Settings::parse(fixture.as_bytes()), Ok(expected));
        }
    }
}
