//! What the player has chosen.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub music: Percent,
    pub effects: Percent,
    /// Of the arcade's full speed.
    pub speed: Percent,
    pub full_screen: bool,
    pub reduced_motion: bool,
    pub aim_guide: bool,
    /// Puzzles show letters and cell numbers, as contest files do.
    pub letters: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// `None` lets a software renderer choose by its speed.
    pub quality: Option<Quality>,
    pub vsync: bool,
    /// In logical pixels, once the player has changed it.
    pub window_size: Option<[u16; 2]>,
}

impl Settings {
    pub const SLOWEST: Percent = Percent(50);
}

impl Default for Settings {
    fn default() -> Self {
        let (loud, full) = (Percent(80), Percent(100));
        Self {
            music: loud,
            effects: loud,
            speed: full,
            full_screen: false,
            reduced_motion: false,
            aim_guide: true,
            letters: false,
            language: None,
            quality: None,
            vsync: true,
            window_size: None,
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

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Hungarian => "hu",
        }
    }

    /// Of a code, or of a locale such as `hu-HU`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}

/// How much of the picture is drawn.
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
    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}
