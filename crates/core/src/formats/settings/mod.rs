//! The format of `settings.toml`. Every version is read. The oldest version that can hold the
//! settings is written, so that an older release can share the file for as long as possible.

mod v1;
mod v2;
mod v3;

use super::{
    TomlFormat,
    versioned::{VersionReader, read_as},
};
use crate::game::Settings;

impl TomlFormat for Settings {
    const READERS: &[VersionReader<Self>] =
        &[read_as::<v1::Settings, _>, read_as::<v2::Settings, _>, read_as::<v3::Settings, _>];

    fn to_toml(&self) -> Result<String, toml::ser::Error> {
        if let Some(oldest) = v1::Settings::lossless(self) {
            toml::to_string(&oldest)
        } else if Self::from(v2::Settings::from(self)) == *self {
            toml::to_string(&v2::Settings::from(self))
        } else {
            toml::to_string(&v3::Settings::from(self))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::{ProblemCause, TomlError};
    use crate::game::{Language, Percent, PlayerName, Quality};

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
            upright_symbols: false,
            language: None,
            quality: None,
            vsync: true,
            window_size: None,
            player_name: None,
        };
        let second = Settings {
            aim_guide: false,
            letters: true,
            language: Some(Language::Hungarian),
            quality: Some(Quality::Medium),
            vsync: false,
            window_size: Some([1024, 600]),
            ..first.clone()
        };
        let player_name = PlayerName::new("Zsófi");
        let third = Settings { upright_symbols: true, player_name, ..second.clone() };
        for (fixture, expected) in [
            (include_str!("../../../../../tests/fixtures/settings-1.toml"), first),
            (include_str!("../../../../../tests/fixtures/settings-2.toml"), second),
            (include_str!("../../../../../tests/fixtures/settings-3.toml"), third),
        ] {
            assert_eq!(expected.to_toml().unwrap(), fixture);
            assert_eq!(Settings::parse(fixture.as_bytes()), Ok(expected));
        }
    }

    #[test]
    fn a_value_out_of_range_has_a_typed_cause() {
        for (text, error) in [
            ("version = 2\nmusic = 101", TomlError::NotAPercentage),
            ("version = 2\nwindow_size = [1]", TomlError::NotAWindowSize),
            ("version = 3\nname = 'Seventeen letters'", TomlError::NotAPlayerName),
        ] {
            let problem = Settings::parse(text.as_bytes()).unwrap_err();
            assert_eq!(problem.cause(), &ProblemCause::Toml(error));
        }
    }
}
