//! `settings.toml`. Every version is read, and the newest is written.

mod v1;

use super::{
    TomlFormat,
    versioned::{Reader, read_as},
};
use crate::game::Settings;

impl TomlFormat for Settings {
    const READERS: &[Reader<Self>] = &[read_as::<v1::Settings, _>];

    fn to_toml(&self) -> Result<String, toml::ser::Error> {
        toml::to_string(&v1::Settings::from(self))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Percent;

    #[test]
    fn the_version_1_fixture_opens_whole_and_is_saved_as_it_was() {
        let fixture = include_str!("../../../tests/fixtures/settings-1.toml");
        let expected = Settings {
            music: Percent(30),
            effects: Percent(100),
            speed: Percent(70),
            full_screen: true,
            reduced_motion: true,
        };
        assert_eq!(expected.to_toml().unwrap(), fixture);
        assert_eq!(Settings::parse(fixture.as_bytes()), Ok(expected));
    }
}
