//! [`Layout`]: everything that does not change during a game.
//!
//! The fields are in alphabetical order, because agents have always got the keys in that order.

use serde::Serialize;
use zuma_core::{
    game::Steps,
    level::{self, Mount},
    rules::Cell,
    sim::arcade::ArcadeConfig,
    track::{BALL_DIAMETER, TrackPath, TrackPos, TrackRange},
};

use crate::units::{Vector, units, vector};

/// A game's level, and the constants that a player needs to aim. It serialises as the `level` of
/// the agent protocol.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Layout {
    /// The width of a ball, which is also the length of a cell.
    pub ball_diameter: f64,
    /// The field's width and height.
    pub field: [u32; 2],
    /// What wins the level.
    pub goal: Goal,
    /// How near the centres of a shot and a ball must come for a hit.
    #[serde(skip)]
    pub hit_distance: f64,
    /// The two ends of each mirror that shots bounce off.
    pub mirrors: Vec<[Vector; 2]>,
    /// The level's name.
    pub name: String,
    /// The positions of the pads, if the shooter hops between such.
    pub pads: Option<Vec<Vector>>,
    /// The time to beat, in seconds.
    pub par: u32,
    /// The position of each cell of the rail, from cell 0, if the shooter glides along one.
    pub rail: Option<Vec<Vector>>,
    /// How far a plain shot flies in a step.
    pub shot_speed: f64,
    /// The scores with which a win earns the second and the third star.
    pub stars: [u32; 2],
    /// How many steps the window plays in a second.
    pub steps_per_second: u32,
    /// The tracks that chains of balls roll along.
    pub tracks: Vec<Track>,
}

/// What wins a level. A ball that reaches the end of a track loses any level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// Clearing every ball.
    Clear,
    /// Nothing does: the chain never ends.
    Endless,
    /// Reaching a score, which closes the gates, and then clearing every ball.
    #[non_exhaustive]
    Quota {
        /// The score to reach.
        points: u32,
    },
    /// Lasting for a time.
    #[non_exhaustive]
    Timed {
        /// The time to last.
        seconds: u32,
    },
    /// Taking the boss's last heart.
    Boss,
}

/// A track, from the gate where balls enter to the pit where they lose the game. It is measured in
/// cells, each of which holds one ball.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Track {
    /// The stretches that run above another track, each as `[from, to]` in cells.
    pub bridges: Vec<[f64; 2]>,
    /// The track's length. Its last cell is the pit.
    pub cells: u32,
    /// The position of each cell, from cell 0.
    pub points: Vec<Vector>,
    /// The stretches where shots pass over the balls, each as `[from, to]` in cells.
    pub tunnels: Vec<[f64; 2]>,
}

/// The layout of the game that is played by `config`.
pub fn layout_of(config: &ArcadeConfig) -> Layout {
    let level = &config.level;
    Layout {
        name: level.name.clone(),
        field: [level.field.width, level.field.height].map(i32::unsigned_abs),
        goal: match level.goal {
            level::Goal::Clear => Goal::Clear,
            level::Goal::Survive => Goal::Endless,
            level::Goal::Quota(points) => Goal::Quota { points },
            level::Goal::Timed(seconds) => Goal::Timed { seconds: seconds.into() },
            level::Goal::Boss => Goal::Boss,
        },
        par: level.par_seconds.into(),
        stars: level.star_scores,
        steps_per_second: Steps::PER_SECOND,
        ball_diameter: units(BALL_DIAMETER),
        hit_distance: units(config.hit_reach()),
        shot_speed: units(config.shot_speed()),
        tracks: level.paths().map(track).collect(),
        rail: level.mount.rail().map(cell_positions),
        pads: match &level.mount {
            Mount::Pads(pads) => Some(pads.iter().copied().map(vector).collect()),
            Mount::Fixed(_) | Mount::Rail(_) => None,
        },
        mirrors: level.mirrors.iter().map(|mirror| mirror.ends.map(vector)).collect(),
    }
}

fn track(path: &TrackPath) -> Track {
    let in_cells = |&TrackRange(from, to): &TrackRange| [from, to].map(|pos| pos.as_cells().into());
    Track {
        cells: path.cells(),
        points: cell_positions(path),
        tunnels: path.tunnels.iter().map(in_cells).collect(),
        bridges: path.bridges.iter().map(in_cells).collect(),
    }
}

fn cell_positions(path: &TrackPath) -> Vec<Vector> {
    (0..=path.cells()).map(|cell| vector(path.point(TrackPos::from_cell(Cell(cell))))).collect()
}
