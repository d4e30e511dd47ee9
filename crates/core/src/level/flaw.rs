//! What can be wrong with a level, as data. `Display` gives the command line's English; the
//! window words the same figures in the player's language.

use std::{fmt, ops::Range};

use thiserror::Error;

use super::MediaFault;
use crate::{
    rules::Colour,
    text::shortened,
    track::{Field, LayoutFault, Length, Point},
};

/// One broken limit or rule of a level, with its place in the file and on the field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub kind: FlawKind,
    pub part: LevelPart,
    /// The bytes of the level file's text that are at fault.
    pub span: Range<usize>,
    /// Where to show the flaw on the field, if it has a place there.
    pub near: Option<Point>,
    /// A later version of the level format in which the same file has no flaw.
    pub allowed_in_version: Option<usize>,
}

impl Flaw {
    pub(crate) fn new(
        kind: FlawKind,
        part: LevelPart,
        span: Range<usize>,
        near: Option<Point>,
    ) -> Self {
        Self { kind, part, span, near, allowed_in_version: None }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.kind)?;
        match self.allowed_in_version {
            Some(version) => write!(f, "; `version = {version}` allows this"),
            None => Ok(()),
        }
    }
}

/// Which limit or rule a [`Flaw`] breaks.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum FlawKind {
    /// A key or a keyword that only a later version of the format has. `message` is the TOML
    /// parser's sentence about `name`.
    #[error("{message}")]
    NotInThisVersion { name: String, message: String },
    /// A key that this version of the format requires, and a later one does not.
    #[error("missing field `{0}`")]
    MissingKey(String),
    /// A key or a keyword that the level's `simulation` cannot play.
    #[error("simulation {simulation} has no `{key}`: remove that, or the `simulation` key")]
    NotInThisSimulation { key: &'static str, simulation: u8 },
    #[error("`{key}` must be from {min} to {max}")]
    OutOfRange { key: &'static str, min: Figure, max: Figure },
    #[error("a level has up to {max} {list}, not {count}")]
    TooMany { list: LimitedList, max: usize, count: usize },
    #[error("expected two numbers: {0}")]
    NotAPair(PairForm),
    #[error("this must be one line of 1 to {max} characters, none of them invisible")]
    NotOneLine { max: usize },
    #[error("this point is off the field, which is {} wide and {} high", .field.width, .field.height)]
    PointOffField { field: Field },
    #[error(
        "this point is more than {margin} off the field, which is {} wide and {} high",
        .field.width, .field.height
    )]
    PointFarOffField { margin: i32, field: Field },
    #[error(
        "a field is from {} by {} to {} by {}, not {} by {}",
        .min.width, .min.height, .max.width, .max.height, .given.width, .given.height
    )]
    FieldSize { min: Field, max: Field, given: Field },
    #[error("three stars cannot cost less than two")]
    StarsOutOfOrder,

    #[error("a level has 1 to {max} tracks, not {count}")]
    TrackCount { max: usize, count: usize },
    #[error("a {path} has {min} to {max} points, and this has {count}")]
    PointCount { path: PathKind, min: usize, max: usize, count: usize },
    #[error("this point repeats the one before it")]
    RepeatedPoint,
    #[error("the {path} is {cells} cells long, but must be {min} to {max}")]
    PathLength { path: PathKind, min: u32, max: u32, cells: u32 },
    /// The rush is how far the chain rolls in fast at the start.
    #[error("the opening rush of {rush} cells must be shorter than its track, which has {cells}")]
    RushTooLong { rush: u32, cells: u32 },
    /// A letter of `opening`, the colours of a chain's first balls, is no colour of the level.
    #[error("with {colours} colours the letters are A to {last}")]
    OpeningLetter { colours: u8, last: Colour },
    #[error("the opening has {count} balls, but the whole chain only {balls}")]
    OpeningTooLong { count: usize, balls: u32 },
    /// A track has more tunnels, or more bridges, than its length allows.
    #[error("a track of {cells} cells has room for {max} of these")]
    TooManyRanges { cells: u32, max: usize },
    #[error("expected two rising point numbers from 1 to {points}")]
    BadPointNumbers { points: usize },
    #[error("a tunnel cannot be on a bridge")]
    TunnelOnBridge,
    /// A track that is too tight, or too near to something, from the point `at` on.
    #[error("near [{:.0}, {:.0}] {fault}", .at.as_units()[0], .at.as_units()[1])]
    Layout { at: Point, fault: LayoutFault },
    /// A replay stores a track or a rail as sampled points, and no level file could give these.
    #[error("no level file gives this path")]
    ImpossibleBakedPath,
    #[error(
        "{object} must be {} from every track and from the shooter, not {}",
        .needed.whole_units(), .distance.whole_units()
    )]
    TooNearTrack { object: ClearanceSubject, needed: Length, distance: Length },

    /// The level does not give exactly one thing for the shooter to stand on.
    #[error("a level has just one of `shooter`, `rail` and `pads`")]
    NotOneMount,
    #[error("the rail swings far off the field, or doubles back: give it more points")]
    RailShape,
    #[error("there are {min} or {max} pads, not {count}")]
    PadCount { min: usize, max: usize, count: usize },
    #[error("pads must be {} apart, not {}", .needed.whole_units(), .distance.whole_units())]
    PadsTooClose { needed: Length, distance: Length },

    #[error("a level has one of `endless`, `quota` and `seconds` at most")]
    SeveralGoals,
    #[error("a level with a boss has no `endless`, `quota` or `seconds`")]
    GoalBesideBoss,

    #[error("a tide needs a pool")]
    TideWithoutPool,
    #[error("expected three numbers: [x, y, radius]")]
    NotAPool,
    #[error("a pool's radius must be from {min} to {max}, not {radius}")]
    PoolRadius { min: Figure, max: Figure, radius: Figure },

    #[error("expected a mirror's two ends: [[x, y], [x, y]]")]
    NotAMirror,
    #[error(
        "a mirror must be at least {} long, not {}",
        .needed.whole_units(), .length.whole_units()
    )]
    MirrorTooShort { needed: Length, length: Length },

    #[error("the dragons, and no other boss, have a `twin`: the second one's route")]
    TwinRoute,
    #[error("only a banked shot hurts the moth, so she needs `mirrors`")]
    MothWithoutMirrors,
    #[error("a fixed shooter cannot dodge a web: give it a `rail` or `pads`")]
    WebOnFixedShooter,
    #[error("expected three lists, one for each phase, of up to {max} attacks")]
    AttackLists { max: usize },

    #[error("a scene's name has 1 to {max} lower-case letters, digits, `-` and `_`")]
    SceneSpelling { max: usize },
    /// A picture or a piece of music that the level names.
    #[error("{name}: {fault}")]
    Media { name: String, fault: MediaFault },
}

impl FlawKind {
    pub(super) fn media(name: &str, fault: MediaFault) -> Self {
        /// A longer file name is cut short.
        const LONGEST_NAME: usize = 60;
        Self::Media { name: shortened(name, LONGEST_NAME), fault }
    }
}

/// A number in a flaw that may have a fraction. Unlike `f64` it is `Eq`, which errors must be.
#[derive(Clone, Copy, Debug)]
pub struct Figure(pub f64);

impl PartialEq for Figure {
    fn eq(&self, other: &Self) -> bool {
        self.0.total_cmp(&other.0).is_eq()
    }
}

impl Eq for Figure {}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The list that is too long, in [`FlawKind::TooMany`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum LimitedList {
    #[error("spots for gems")]
    Gems,
    #[error("pools")]
    Pools,
    #[error("mirrors")]
    Mirrors,
    #[error("landmarks")]
    Landmarks,
}

/// What the two numbers should have been, in [`FlawKind::NotAPair`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum PairForm {
    #[error("[x, y]")]
    Point,
    #[error("[width, height]")]
    Size,
    #[error("[score for two stars, score for three]")]
    Stars,
    #[error("[from point, to point]")]
    PointNumbers,
}

/// What a list of points describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum PathKind {
    #[error("track")]
    Track,
    #[error("rail")]
    Rail,
    #[error("route")]
    BossRoute,
}

/// Something that must keep clear of the tracks and the shooter, in [`FlawKind::TooNearTrack`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum ClearanceSubject {
    #[error("a gem")]
    Gem,
    #[error("a mirror")]
    Mirror,
    /// A point at which a boss that flies or burrows stops.
    #[error("a boss")]
    BossStop,
    /// The line that a patrolling boss walks.
    #[error("a boss's way")]
    BossRoute,
}

/// The part of a level that a [`Flaw`] is in. A replay has no lines to point at, so its error
/// names the faulty part that comes first in this list.
///
/// `Display` gives the subject and verb of "... outside the limits".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Error)]
pub enum LevelPart {
    #[error("its field is")]
    Field,
    #[error("its author's name is")]
    Author,
    #[error("its rail is")]
    Rail,
    #[error("its pads are")]
    Pads,
    #[error("its gems are")]
    Gems,
    #[error("its landmarks are")]
    Landmarks,
    #[error("its goal is")]
    Goal,
    #[error("its name is")]
    Name,
    /// Whatever has no part of its own: the colours, a fixed shooter and so on.
    #[error("its level is")]
    General,
    #[error("a hint is")]
    Hints,
    #[error("a track's shape is")]
    TrackShape,
    #[error("the number of a track's tunnels or bridges is")]
    TunnelsAndBridges,
    #[error("a track's chain is")]
    TrackChain,
    /// The distances between the tracks, and from them to everything else.
    #[error("its layout is")]
    Layout,
    #[error("a share of its balls is")]
    Modifiers,
    #[error("its mirrors are")]
    Mirrors,
    #[error("a mirror's length is")]
    MirrorLength,
    #[error("its tide is")]
    Tide,
    #[error("its boss is")]
    Boss,
    #[error("its look is")]
    Look,
}
