//! The `seed`, `colours`, `repeat` and `tempo` keys, which decide the balls of a level's chains and
//! how fast they roll.

use std::ops::RangeInclusive;

use super::{LevelPart, Located, validator::Validator};

/// The checked keys. They become the fields of the same names in [`Level`](super::Level).
pub(crate) struct ChainSettings {
    pub seed: u32,
    pub colours: u8,
    /// The chance that a ball has its neighbour's colour.
    pub repeat_percent: u8,
    /// The chain's speed, in hundredths of a cell (one ball's width) a second.
    pub tempo: u16,
}

impl ChainSettings {
    pub const COLOURS: RangeInclusive<u8> = 2..=6;
    pub const REPEAT_PERCENT: RangeInclusive<u8> = 0..=90;
    /// In cells a second, as a level file gives it.
    pub const TEMPO: RangeInclusive<f64> = 0.2..=10.0;
    /// The tempo of a baked level, one that is ready to play, is that of its file times this.
    pub const TEMPO_SCALE: f64 = 100.0;

    const DEFAULT: Self = Self { seed: 1, colours: 4, repeat_percent: 45, tempo: 160 };

    /// A tempo in cells a second, as a baked level holds it.
    pub(crate) fn baked_tempo(cells_per_second: f64) -> u16 {
        (cells_per_second * Self::TEMPO_SCALE).round() as u16
    }
}

pub(super) fn validate(
    seed: &Option<Located<i64>>,
    colours: &Option<Located<i64>>,
    repeat: &Option<Located<i64>>,
    tempo: &Option<Located<f64>>,
    validator: &mut Validator,
) -> ChainSettings {
    validator.begin(LevelPart::General);
    let default = ChainSettings::DEFAULT;
    // If `colours` is out of range, allow them all. Otherwise the letters of a track's `opening`,
    // the colours of its first balls, could be reported as further flaws.
    let fallback_colours =
        if colours.is_some() { *ChainSettings::COLOURS.end() } else { default.colours };
    let seed = validator.number("seed", seed, 0..=u32::MAX);
    let colours = validator.number("colours", colours, ChainSettings::COLOURS);
    let repeat = validator.number("repeat", repeat, ChainSettings::REPEAT_PERCENT);
    let tempo = validator.number("tempo", tempo, ChainSettings::TEMPO);
    ChainSettings {
        seed: seed.unwrap_or(default.seed),
        colours: colours.unwrap_or(fallback_colours),
        repeat_percent: repeat.unwrap_or(default.repeat_percent),
        tempo: tempo.map_or(default.tempo, ChainSettings::baked_tempo),
    }
}
