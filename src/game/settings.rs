//! What the player has chosen.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub music: Percent,
    pub effects: Percent,
    /// Of the arcade's full speed.
    pub speed: Percent,
    pub full_screen: bool,
    pub reduced_motion: bool,
    pub aim_guide: bool,
    /// Puzzles show letters and cell numbers, as contest files do.
    pub letters: bool,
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
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Percent(pub u8);

impl Percent {
    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}
