//! The keys and defaults of `settings.toml`, version 3, which adds upright symbols on the balls and
//! the player's name.

use serde::{Deserialize, Serialize};

use super::v1::Percent;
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
    aim_guide: bool,
    letters: bool,
    upright_symbols: bool,
    language: Language,
    quality: Quality,
    vsync: bool,
    window_size: Option<WindowSize>,
    name: Option<game::PlayerName>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Language {
    System,
    En,
    Hu,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Quality {
    Auto,
    High,
    Medium,
    Low,
}

#[derive(Serialize, Deserialize)]
#[serde(try_from = "Vec<u16>")]
struct WindowSize([u16; 2]);

/// Read as a `Vec`, because deserializing into an array would ignore a third number.
impl TryFrom<Vec<u16>> for WindowSize {
    type Error = TomlError;

    fn try_from(sides: Vec<u16>) -> Result<Self, Self::Error> {
        sides.try_into().map(Self).map_err(|_| TomlError::NotAWindowSize)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: 3,
            music: Percent(80),
            effects: Percent(80),
            speed: Percent(100),
            full_screen: false,
            reduced_motion: false,
            aim_guide: true,
            letters: false,
            upright_symbols: false,
            language: Language::System,
            quality: Quality::Auto,
            vsync: true,
            window_size: None,
            name: None,
        }
    }
}

impl From<Settings> for game::Settings {
    fn from(file: Settings) -> Self {
        Self {
            music: game::Percent(file.music.0),
            effects: game::Percent(file.effects.0),
            speed: game::Percent(file.speed.0),
            full_screen: file.full_screen,
            reduced_motion: file.reduced_motion,
            aim_guide: file.aim_guide,
            letters: file.letters,
            upright_symbols: file.upright_symbols,
            language: match file.language {
                Language::System => None,
                Language::En => Some(game::Language::English),
                Language::Hu => Some(game::Language::Hungarian),
            },
            quality: match file.quality {
                Quality::Auto => None,
                Quality::High => Some(game::Quality::High),
                Quality::Medium => Some(game::Quality::Medium),
                Quality::Low => Some(game::Quality::Low),
            },
            vsync: file.vsync,
            window_size: file.window_size.map(|size| size.0),
            player_name: file.name,
        }
    }
}

impl From<&game::Settings> for Settings {
    fn from(settings: &game::Settings) -> Self {
        Self {
            version: 3,
            music: Percent(settings.music.0),
            effects: Percent(settings.effects.0),
            speed: Percent(settings.speed.0),
            full_screen: settings.full_screen,
            reduced_motion: settings.reduced_motion,
            aim_guide: settings.aim_guide,
            letters: settings.letters,
            upright_symbols: settings.upright_symbols,
            language: match settings.language {
                None => Language::System,
                Some(game::Language::English) => Language::En,
                Some(game::Language::Hungarian) => Language::Hu,
            },
            quality: match settings.quality {
                None => Quality::Auto,
                Some(game::Quality::High) => Quality::High,
                Some(game::Quality::Medium) => Quality::Medium,
                Some(game::Quality::Low) => Quality::Low,
            },
            vsync: settings.vsync,
            window_size: settings.window_size.map(WindowSize),
            name: settings.player_name.clone(),
        }
    }
}
