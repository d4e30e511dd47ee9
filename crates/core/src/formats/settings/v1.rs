//! The keys and defaults of `settings.toml`, version 1.

use serde::{Deserialize, Serialize};

use crate::{formats::TomlError, game};

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Settings {
    version: u32,
    music: Percent,
    effects: Percent,
    speed: Percent,
    full_screen: bool,
    reduced_motion: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: 1,
            music: Percent(80),
            effects: Percent(80),
            speed: Percent(100),
            full_screen: false,
            reduced_motion: false,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(super) struct Percent(pub u8);

impl TryFrom<u8> for Percent {
    type Error = TomlError;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        if value <= 100 { Ok(Self(value)) } else { Err(TomlError::NotAPercentage) }
    }
}

impl From<Settings> for game::Settings {
    fn from(file: Settings) -> Self {
        let Settings { version: _, music, effects, speed, full_screen, reduced_motion } = file;
        let [music, effects, speed] =
            [music, effects, speed].map(|percent| game::Percent(percent.0));
        Self { music, effects, speed, full_screen, reduced_motion, ..Self::default() }
    }
}

impl Settings {
    /// `settings` in this version, or `None` if this version cannot hold all of them.
    pub fn lossless(settings: &game::Settings) -> Option<Self> {
        let &game::Settings { music, effects, speed, full_screen, reduced_motion, .. } = settings;
        let file = || {
            let [music, effects, speed] = [music, effects, speed].map(|percent| Percent(percent.0));
            Self { version: 1, music, effects, speed, full_screen, reduced_motion }
        };
        (game::Settings::from(file()) == *settings).then(file)
    }
}
