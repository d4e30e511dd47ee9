//! A level file's `[[track]]` tables: the paths that chains of balls roll along, from the gate
//! where they enter to the pit, and the balls of each chain. This checks them, and reports their
//! flaws.
//!
//! A level file gives a path as control points. *Baking* turns their curve into evenly spaced
//! integer points, and a replay stores the path already baked. A *cell* is one ball's length of
//! track. Shots fly over the balls in a tunnel or under a bridge.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::{
    FlawKind, LevelPart, Located, Numbers, PairForm, ParsedPath, PathKind, PointList,
    parsed_path::{MAX_CONTROL_POINTS, MAX_OFF_FIELD, PathLimits, ROUNDED_BEND_RADIUS},
    validator::Validator,
};
use crate::{
    rules::Colour,
    sim_version::SimVersion,
    track::{
        Clearances, Curve, Field, Length, Point, TrackPath, TrackPos, TrackRange,
        add_bridges_at_crossings,
    },
};

/// A level file may name one tunnel and one bridge for every so many cells of a track.
const CELLS_PER_TUNNEL_OR_BRIDGE: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    pub path: TrackPath,
    /// How many balls the chain has, if the level's goal is to clear them.
    pub balls: u32,
    /// The colours of the chain's first balls, front first. The rest are random.
    pub opening: Vec<Colour>,
    /// How many cells the chain rushes in at the start of a game.
    pub rush_cells: u32,
}

impl Track {
    /// The most tracks of a level, in the newest version of the level format.
    pub const MAX_COUNT: usize = 6;
    /// The most control points of a track or a rail, in the newest version.
    pub const MAX_POINTS: usize = MAX_CONTROL_POINTS;
    pub(crate) const MAX_CELLS: u32 = 400;
    pub(crate) const BALLS: RangeInclusive<u32> = 1..=5000;
    pub(crate) const DEFAULT_BALLS: u32 = 60;
}

/// What one version of the level format allows of tracks.
pub(crate) struct TrackLimits {
    max_count: usize,
    path: PathLimits,
    pub corner_radius: RangeInclusive<f64>,
    /// Whether a crossing gets a bridge that the level file does not name.
    adds_bridges: bool,
    /// The rush of a track that has no `rush` key, in percent of its length.
    default_rush_percent: u32,
    clearances: fn(Field) -> Clearances,
}

impl TrackLimits {
    const VERSION_1: Self = Self {
        max_count: 2,
        path: PathLimits {
            kind: PathKind::Track,
            control_points: 2..=200,
            control_point_margin: 0,
            baked_margin: Length::units(1),
            cells: 20..=Track::MAX_CELLS,
            rounded_bend_radius: None,
        },
        corner_radius: 60.0..=800.0,
        adds_bridges: false,
        default_rush_percent: 30,
        clearances: |_| Clearances {
            x_range: 50..=1550,
            // The top of the field is kept free for the HUD.
            y_range: 120..=850,
            min_bend_radius: Length::units(60),
            between_tracks: Length::units(74),
            between_tracks_tolerance: Length(0),
            around_ends: Length::units(92),
            ends_may_overlap: None,
            around_shooter: Length::units(125),
        },
    };

    /// The limits since version 2.
    pub const NEWEST: Self = Self {
        max_count: Track::MAX_COUNT,
        path: PathLimits {
            kind: PathKind::Track,
            control_points: 2..=MAX_CONTROL_POINTS,
            control_point_margin: MAX_OFF_FIELD,
            baked_margin: Length::units(MAX_OFF_FIELD + 1),
            cells: 10..=Track::MAX_CELLS,
            rounded_bend_radius: Some(ROUNDED_BEND_RADIUS),
        },
        corner_radius: 0.0..=800.0,
        adds_bridges: true,
        default_rush_percent: 33,
        clearances: |field| Clearances {
            x_range: -MAX_OFF_FIELD..=field.width + MAX_OFF_FIELD,
            y_range: -MAX_OFF_FIELD..=field.height + MAX_OFF_FIELD,
            // What is left of a rounded bend's radius when it is measured between baked points.
            min_bend_radius: Length::units(21),
            between_tracks: Length::units(52),
            between_tracks_tolerance: Length::units(1),
            around_ends: Length(0),
            ends_may_overlap: Some(TrackPos::cells(2)),
            around_shooter: Length::units(78),
        },
    };

    fn of(version: SimVersion) -> Self {
        if version == SimVersion::V1 { Self::VERSION_1 } else { Self::NEWEST }
    }
}

/// A `[[track]]` table, unchecked.
#[derive(Deserialize)]
pub(crate) struct ParsedTrack {
    #[serde(rename = "points")]
    pub path: ParsedPath,
    pub corners: Option<Located<f64>>,
    /// Each is `[from, to]`, in point numbers. A baked path holds its own tunnels and bridges.
    #[serde(default)]
    pub tunnels: Vec<Numbers>,
    #[serde(default)]
    pub bridges: Vec<Numbers>,
    pub balls: Option<Located<i64>>,
    pub opening: Option<Located<String>>,
    pub rush: Option<Located<i64>>,
}

/// A level file's control points and their curve, by which a flaw of the layout finds its line.
struct TrackSource<'a> {
    points: &'a PointList,
    curve: Curve,
}

/// The tracks that can be baked. Their layout is checked even if another track cannot be baked.
/// `shooter_points` is everywhere that the shooter can stand.
pub(super) fn validate(
    parsed: &Located<Vec<ParsedTrack>>,
    colours: u8,
    shooter_points: &[Point],
    validator: &mut Validator,
) -> Vec<Track> {
    validator.begin(LevelPart::General);
    let limits = TrackLimits::of(validator.version);
    let (count, max) = (parsed.value.len(), limits.max_count);
    if !(1..=max).contains(&count) {
        validator.report(parsed, None, FlawKind::TrackCount { max, count });
        return Vec::new();
    }
    let (mut tracks, sources): (Vec<_>, Vec<_>) =
        parsed.value.iter().filter_map(|track| track.validate(colours, &limits, validator)).unzip();
    // A replay's tracks have no source, and already have all their bridges.
    if limits.adds_bridges && sources.iter().all(Option::is_some) {
        let mut paths: Vec<_> = tracks.iter_mut().map(|track| &mut track.path).collect();
        add_bridges_at_crossings(&mut paths);
    }

    validator.begin(LevelPart::Layout);
    let paths: Vec<_> = tracks.iter().map(|track| &track.path).collect();
    for violation in (limits.clearances)(validator.field).violations(&paths, shooter_points) {
        let at = paths[violation.track].point(violation.pos);
        let kind = FlawKind::Layout { at, fault: violation.fault };
        match &sources[violation.track] {
            Some(TrackSource { points, curve }) => {
                let nearest = &points.value[curve.nearest_control_point(violation.pos)];
                validator.report(nearest, Some(at), kind);
            }
            None => validator.report(parsed, Some(at), kind),
        }
    }
    tracks
}

impl ParsedTrack {
    /// The track, and its source unless the path came already baked. `None` if the path is
    /// unusable.
    fn validate(
        &self,
        colours: u8,
        limits: &TrackLimits,
        validator: &mut Validator,
    ) -> Option<(Track, Option<TrackSource<'_>>)> {
        validator.begin(LevelPart::TrackChain);
        let balls = validator.number("balls", &self.balls, Track::BALLS);
        let balls = balls.unwrap_or(Track::DEFAULT_BALLS);
        let rush = validator.number("rush", &self.rush, 0..=u32::MAX);
        let opening = self.validate_opening(colours, balls, validator);

        validator.begin(LevelPart::TrackShape);
        let (path, source) = match &self.path {
            ParsedPath::ControlPoints(points) => {
                let corners =
                    validator.number("corners", &self.corners, limits.corner_radius.clone());
                let curve = limits.path.validate_curve(points, corners, validator)?;
                self.check_rush(rush, curve.cells(), Point::from_units(curve.at(1.0)), validator);
                let (tunnels, bridges) = self.validate_tunnels_and_bridges(&curve, validator);
                (curve.bake(tunnels, bridges), Some(TrackSource { points, curve }))
            }
            ParsedPath::Baked(path) => {
                let path = limits.path.validate_baked(path, validator)?;
                self.check_rush(rush, path.cells(), path.points[0], validator);
                check_baked_tunnels_and_bridges(&path, limits, validator)?;
                (path, None)
            }
        };
        let rush = rush.unwrap_or(path.cells() * limits.default_rush_percent / 100);
        Some((Track { path, balls, opening, rush_cells: rush }, source))
    }

    /// A letter beyond the level's colours is a flaw, but is kept: a replay may hold one, because
    /// Endless mode gives a level other colours.
    fn validate_opening(&self, colours: u8, balls: u32, validator: &mut Validator) -> Vec<Colour> {
        let Some(parsed) = &self.opening else { return Vec::new() };
        let letters = || parsed.value.chars().filter(|letter| !letter.is_whitespace());
        let (count, last) = (letters().count(), Colour::ALL[usize::from(colours) - 1]);
        let opening: Vec<_> = letters().filter_map(Colour::from_letter).collect();
        let are_colours = opening.len() == count && opening.iter().all(|&colour| colour <= last);
        validator.require(are_colours, parsed, FlawKind::OpeningLetter { colours, last });
        validator.require(
            count <= balls as usize,
            parsed,
            FlawKind::OpeningTooLong { count, balls },
        );
        opening
    }

    /// The opening rush must be shorter than the track. A flaw is shown at `gate`.
    fn check_rush(&self, rush: Option<u32>, cells: u32, gate: Point, validator: &mut Validator) {
        validator.begin(LevelPart::TrackChain);
        if let Some((rush, parsed)) = rush.zip(self.rush.as_ref()) {
            validator.require_at(rush < cells, parsed, gate, FlawKind::RushTooLong { rush, cells });
        }
    }

    fn validate_tunnels_and_bridges(
        &self,
        curve: &Curve,
        validator: &mut Validator,
    ) -> (Vec<TrackRange>, Vec<TrackRange>) {
        validator.begin(LevelPart::TunnelsAndBridges);
        let tunnels = validate_ranges(&self.tunnels, curve, validator);
        let bridges = validate_ranges(&self.bridges, curve, validator);
        for &(numbers, tunnel) in &tunnels {
            let is_off_bridges = bridges.iter().all(|(_, bridge)| !bridge.overlaps(tunnel));
            let entrance = Point::from_units(curve.at(numbers.value[0]));
            validator.require_at(is_off_bridges, numbers, entrance, FlawKind::TunnelOnBridge);
        }
        let ranges =
            |valid: &[(&Numbers, TrackRange)]| valid.iter().map(|&(_, range)| range).collect();
        (ranges(&tunnels), ranges(&bridges))
    }
}

/// The valid entries of `tunnels` or `bridges`, each with the part of the track that it names.
fn validate_ranges<'a>(
    parsed: &'a [Numbers],
    curve: &Curve,
    validator: &mut Validator,
) -> Vec<(&'a Numbers, TrackRange)> {
    let (cells, points) = (curve.cells(), curve.control_point_count());
    let max = (cells / CELLS_PER_TUNNEL_OR_BRIDGE) as usize;
    if let Some(first_extra) = parsed.get(max) {
        validator.report(first_extra, None, FlawKind::TooManyRanges { cells, max });
    }
    let last = points as f64;
    let validate_range = |numbers: &'a Numbers| {
        let [from, to] = validator.pair(numbers, PairForm::PointNumbers)?;
        let is_rising = 1.0 <= from && from < to && to <= last;
        validator.require(is_rising, numbers, FlawKind::BadPointNumbers { points })?;
        let [from, to] =
            [from, to].map(|number| curve.track_pos(number).min(curve.track_pos(last)));
        Some((numbers, TrackRange(from, to)))
    };
    parsed.iter().take(max).filter_map(validate_range).collect()
}

/// Checks that a baked path has no more tunnels and bridges than a level file could give it.
fn check_baked_tunnels_and_bridges(
    path: &TrackPath,
    limits: &TrackLimits,
    validator: &mut Validator,
) -> Option<()> {
    validator.begin(LevelPart::TunnelsAndBridges);
    let cells = path.cells();
    // Each cell may have a crossing, and so a bridge that the level file did not name.
    let added = if limits.adds_bridges { cells } else { 0 };
    let max = (cells / CELLS_PER_TUNNEL_OR_BRIDGE + added) as usize;
    let fits = path.tunnels.len() <= max && path.bridges.len() <= max;
    validator.require(fits, &Located::nowhere(()), FlawKind::TooManyRanges { cells, max })
}
