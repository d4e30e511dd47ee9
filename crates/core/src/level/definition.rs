//! An arcade level, baked and ready to play.

use super::{Boss, Landmark, Mount, Theme, Tide};
use crate::{
    game::{SimVersion, Steps},
    rules::Colour,
    track::{Field, Mirror, Path, Point},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// The simulation that it was made for.
    pub version: SimVersion,
    pub name: String,
    pub author: Option<String>,
    pub theme: Theme,
    pub hints: Vec<Hint>,
    pub seed: u32,
    pub field: Field,
    pub mount: Mount,
    pub goal: Goal,
    /// Where a gem may show.
    pub gems: Vec<Point>,
    pub coats: CoatShares,
    pub tide: Option<Tide>,
    pub mirrors: Vec<Mirror>,
    /// There is one if the goal is [`Goal::Boss`].
    pub boss: Option<Boss>,
    /// If there are none, the view places some.
    pub landmarks: Vec<Landmark>,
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
    pub tracks: Vec<Track>,
}

impl Level {
    const TOP_TEMPO: u16 = 1000;

    pub fn is_endless(&self) -> bool {
        self.goal == Goal::Survive
    }

    /// The same level, a tenth faster.
    pub fn hard(&self) -> Self {
        Self { tempo: (self.tempo + self.tempo / 10).min(Self::TOP_TEMPO), ..self.clone() }
    }

    /// The stars that a win with this score earns.
    pub fn stars_for(&self, score: u32) -> u8 {
        1 + self.stars.iter().filter(|&&needed| score >= needed).count() as u8
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> + Clone {
        self.tracks.iter().map(|track| &track.path)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    pub path: Path,
    pub balls: u32,
    /// The first balls, front first.
    pub opening: Vec<Colour>,
    /// How many cells the chain rushes in.
    pub rush: u32,
}

/// The percent of the balls that come through a gate in each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CoatShares {
    pub stone: u8,
    pub frost: u8,
    pub fuse: u8,
}

/// What wins a level. A ball in a pit loses any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// No ball is left, on a track or behind a gate.
    Clear,
    /// Nothing does: the chain never ends, and speeds up.
    Survive,
    /// The same as `Clear`, but the chain has no end until the score is this high.
    Quota(u32),
    /// Lasting so many seconds.
    Timed(u16),
    /// Taking the last heart of the level's boss.
    Boss,
}

/// What a marked ball does when it is cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Power {
    Bomb,
    Slow,
    Reverse,
    Wipe,
    Cannon,
    Beam,
    Wild,
    Lightning,
}

impl Power {
    pub const ALL: [Self; 8] = [
        Self::Bomb,
        Self::Slow,
        Self::Reverse,
        Self::Wipe,
        Self::Cannon,
        Self::Beam,
        Self::Wild,
        Self::Lightning,
    ];

    /// What it loads into the shooter, if it does not go off by itself.
    pub fn weapon(self) -> Option<Weapon> {
        Weapon::ALL.into_iter().find(|weapon| weapon.power() == self)
    }
}

/// A power-up that the player aims.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weapon {
    /// Three shots in a fan, which pierce.
    Cannon,
    /// A few quick shots, each of which picks off one ball.
    Beam,
    /// A ball that takes the colour it hits.
    Wild,
    /// It bursts every ball of the colour it hits.
    Lightning,
}

impl Weapon {
    pub const ALL: [Self; 4] = [Self::Cannon, Self::Beam, Self::Wild, Self::Lightning];

    pub fn power(self) -> Power {
        match self {
            Self::Cannon => Power::Cannon,
            Self::Beam => Power::Beam,
            Self::Wild => Power::Wild,
            Self::Lightning => Power::Lightning,
        }
    }
}

/// A line that teaches. The first of a level's hints that has not ended is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub text: String,
    pub end: HintEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintEnd {
    Time(Steps),
    /// So many clearing shots since the start.
    Clears(u32),
    /// The same, or a swap.
    SwapOrClears(u32),
}
