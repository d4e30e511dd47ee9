//! The player's [`Settings`], as the settings screen shows them and `settings.toml` stores them.

use super::PlayerName;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The volume of the music.
    pub music: Percent,
    /// The volume of the sound effects.
    pub effects: Percent,
    /// The arcade game's speed, from [`Settings::MIN_SPEED`] to 100.
    pub speed: Percent,
    pub full_screen: bool,
    pub reduced_motion: bool,
    pub aim_guide: bool,
    /// Whether puzzles show letters and cell numbers, as contest files always do.
    pub letters: bool,
    /// Whether a rolling ball keeps its symbol on top, and does not tumble.
    pub upright_symbols: bool,
    /// `None` follows the system's language.
    pub language: Option<Language>,
    /// `None` is automatic: high, but lowered while a software renderer runs late.
    pub quality: Option<Quality>,
    pub vsync: bool,
    /// Width and height in logical pixels. `None` until the player resizes the window.
    pub window_size: Option<[u16; 2]>,
    /// What the player is called in the games that they send to friends or play against them.
    pub player_name: Option<PlayerName>,
}

impl Settings {
    pub const MIN_SPEED: Percent = Percent(50);
}

impl Default for Settings {
    fn default() -> Self {
        const DEFAULT_VOLUME: Percent = Percent(80);
        Self {
            music: DEFAULT_VOLUME,
            effects: DEFAULT_VOLUME,
            speed: Percent(100),
            full_screen: false,
            reduced_motion: false,
            aim_guide: true,
            letters: false,
            upright_symbols: false,
            language: None,
            quality: None,
            vsync: true,
            window_size: None,
            player_name: None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Hungarian,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Hungarian];

    /// The language's ISO 639-1 code.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Hungarian => "hu",
        }
    }

    /// Finds the language of a code such as `hu`, or of a locale such as `hu-HU`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}

/// How many effects are drawn, and at what resolution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quality {
    Low,
    Medium,
    #[default]
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Percent(pub u8);

impl Percent {
    /// The percentage as a fraction, with 1.0 for 100%.
    pub fn as_fraction(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}
