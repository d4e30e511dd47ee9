//! An arcade level: the TOML that a person writes, and the baked form that is played and stored.

mod file;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Problem, versioned};
use crate::{
    rules::Colour,
    track::{Length, Path, Point},
};

const VERSION: i64 = 1;
const TRACKS: RangeInclusive<usize> = 1..=2;
const COLOURS: RangeInclusive<u8> = 2..=6;
const BALLS: RangeInclusive<u32> = 1..=5000;
/// In hundredths of a ball a second.
const TEMPO: RangeInclusive<u16> = 20..=1000;

/// The material, palette and music of a world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Theme {
    #[default]
    Jungle,
    Desert,
    Frost,
    Ember,
}

/// What a marked ball does when it is cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Power {
    Bomb,
    Slow,
    Reverse,
    Wipe,
}

impl Power {
    pub const ALL: [Self; 4] = [Self::Bomb, Self::Slow, Self::Reverse, Self::Wipe];
}

/// A level with its tracks baked. Replays store this, so its fields are part of their format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Level {
    pub name: String,
    pub theme: Theme,
    /// Lines that teach, shown one after another.
    pub hints: Vec<String>,
    pub seed: u32,
    pub shooter: Point,
    pub colours: u8,
    /// The chance, in percent, that a ball has its neighbour's colour.
    pub repeat: u8,
    /// In hundredths of a ball a second.
    pub tempo: u16,
    pub powers: Vec<Power>,
    /// In seconds.
    pub par: u16,
    /// The scores for the second and third star. A win gives the first.
    pub stars: [u32; 2],
    /// The chain never ends, and speeds up.
    pub endless: bool,
    pub tracks: Vec<Track>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Track {
    pub path: Path,
    pub balls: u32,
    /// The letters of the first balls, front first.
    pub opening: String,
    /// How many cells the chain rushes in.
    pub rush: u32,
}

impl Level {
    pub const MAX_BYTES: u64 = 1 << 20;

    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let text = versioned::text(bytes)?;
        versioned::parse::<file::LevelFile>(&text, VERSION)?.bake(&text)
    }

    /// Whether a stored level is one that the simulation can run.
    pub fn is_sound(&self) -> bool {
        let sound = |track: &Track| {
            track.path.is_sound()
                && BALLS.contains(&track.balls)
                && track.opening.len() <= track.balls as usize
                && track.rush < track.path.cells()
        };
        TRACKS.contains(&self.tracks.len())
            && COLOURS.contains(&self.colours)
            && TEMPO.contains(&self.tempo)
            && self.shooter.is_on_field(Length(0))
            && self.tracks.iter().all(sound)
    }

    /// The stars that a win with this score earns.
    pub fn stars_for(&self, score: u32) -> u8 {
        1 + self.stars.iter().filter(|&&needed| score >= needed).count() as u8
    }
}

impl Track {
    pub fn opening_colours(&self) -> impl Iterator<Item = Colour> {
        self.opening.chars().filter_map(Colour::from_letter)
    }
}
