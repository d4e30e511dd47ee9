//! [`Level`]: an arcade level that is ready to play. Its values are checked, its defaults are
//! filled in, and its tracks' curves are sampled into points.

use super::{
    Boss, ChainSettings, Goal, Hint, Landmark, Look, ModifierShares, Mount, Power, Theme, Tide,
    Track,
};
use crate::{
    sim_version::SimVersion,
    track::{Field, Mirror, Point, TrackPath},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// The version of the simulation that plays this level.
    pub version: SimVersion,
    pub name: String,
    pub author: Option<String>,
    pub theme: Theme,
    /// What the level shows and plays in place of its theme's scenery and tune.
    pub look: Look,
    pub hints: Vec<Hint>,
    /// The seed of a game that is not given another.
    pub seed: u32,
    pub field: Field,
    /// What the shooter stands on.
    pub mount: Mount,
    pub goal: Goal,
    /// The spots where a gem may appear.
    pub gems: Vec<Point>,
    /// What percent of the balls come as stones, frozen, or with a fuse.
    pub modifier_shares: ModifierShares,
    /// Pools that flood by turns.
    pub tide: Option<Tide>,
    pub mirrors: Vec<Mirror>,
    /// `Some` exactly if the goal is [`Goal::Boss`].
    pub boss: Option<Boss>,
    /// Large scenery. If this is empty, the view places some landmarks by itself.
    pub landmarks: Vec<Landmark>,
    /// How many colours the balls have.
    pub colours: u8,
    /// The chance that a ball has its neighbour's colour.
    pub repeat_percent: u8,
    /// The chain's speed, in hundredths of a cell a second.
    pub tempo: u16,
    /// The power-ups that may appear.
    pub powers: Vec<Power>,
    /// A win earns points for each second that it takes less than this.
    pub par_seconds: u16,
    /// The scores that earn the second and the third star. Any win earns the first.
    pub star_scores: [u32; 2],
    pub tracks: Vec<Track>,
}

impl Level {
    pub fn is_endless(&self) -> bool {
        self.goal == Goal::Survive
    }

    /// Whether this can be the track of a Versus match, where only the other field's loss wins.
    pub fn suits_versus(&self) -> bool {
        self.is_endless() && !matches!(self.version, SimVersion::V1 | SimVersion::V2)
    }

    /// This level as Hard mode plays it: a tenth faster.
    pub fn hard(&self) -> Self {
        let fastest = ChainSettings::baked_tempo(*ChainSettings::TEMPO.end());
        Self { tempo: (self.tempo + self.tempo / 10).min(fastest), ..self.clone() }
    }

    /// The stars that a win with this score earns.
    pub fn stars_for(&self, score: u32) -> u8 {
        1 + self.star_scores.iter().filter(|&&needed| score >= needed).count() as u8
    }

    pub fn paths(&self) -> impl Iterator<Item = &TrackPath> + Clone {
        self.tracks.iter().map(|track| &track.path)
    }
}
