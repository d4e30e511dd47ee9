//! The `shooter`, `rail` and `pads` keys: what the shooter stands on, and so how it can move.

use std::ops::RangeInclusive;

use super::{
    FlawKind, LevelPart, Located, Numbers, ParsedPath, PathKind, PointList,
    parsed_path::{MAX_CONTROL_POINTS, MAX_OFF_FIELD, PathLimits, ROUNDED_BEND_RADIUS},
    validator::Validator,
};
use crate::track::{Angle, Length, Point, TrackPath, TrackPos};

/// Pads are at least this far apart, so that a click is on at most one of them.
const MIN_PAD_DISTANCE: Length = Length::units(140);

const RAIL_LIMITS: PathLimits = PathLimits {
    kind: PathKind::Rail,
    control_points: 2..=MAX_CONTROL_POINTS,
    control_point_margin: 0,
    baked_margin: Length::units(MAX_OFF_FIELD),
    cells: 2..=400,
    rounded_bend_radius: Some(ROUNDED_BEND_RADIUS),
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mount {
    /// The shooter stands on one point, and turns.
    Fixed(Point),
    /// The shooter glides along a rail, and fires at right angles to it.
    Rail(TrackPath),
    /// The shooter hops from one pad to another, and turns.
    Pads(Vec<Point>),
}

impl Mount {
    pub const PAD_COUNT: RangeInclusive<usize> = 2..=3;

    /// Where the shooter is when a game begins.
    pub fn start(&self) -> Point {
        match self {
            Self::Rail(rail) => rail.point(rail.end().percent(50)),
            Self::Fixed(_) | Self::Pads(_) => self.points()[0],
        }
    }

    /// Everywhere that the shooter can stand.
    pub fn points(&self) -> &[Point] {
        match self {
            Self::Fixed(point) => std::slice::from_ref(point),
            Self::Rail(rail) => &rail.points,
            Self::Pads(pads) => pads,
        }
    }

    /// A sample of the places and aims that the shooter can fire from: `aims_per_pad` from each pad,
    /// or both sides of a rail at each of its points.
    pub(crate) fn firing_poses(&self, aims_per_pad: i32) -> Vec<(Point, Angle)> {
        if let Some(rail) = self.rail() {
            let both_sides = |(pos, point)| {
                [RailSide::Left, RailSide::Right]
                    .map(|side| (point, RailStop { pos, side }.aim(rail)))
            };
            return rail.samples().flat_map(both_sides).collect();
        }
        let aim = move |index| Angle::UP.turned(index * Angle::TURN / aims_per_pad);
        let all_aims = |&pad: &Point| (0..aims_per_pad).map(move |index| (pad, aim(index)));
        self.pads().iter().flat_map(all_aims).collect()
    }

    pub fn rail(&self) -> Option<&TrackPath> {
        if let Self::Rail(rail) = self { Some(rail) } else { None }
    }

    /// Where the shooter can stand and turn freely. A fixed shooter has one pad, and a rail none.
    pub fn pads(&self) -> &[Point] {
        if self.rail().is_some() { &[] } else { self.points() }
    }
}

/// A position on a rail, and the side that the shooter faces there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RailStop {
    pub pos: TrackPos,
    pub side: RailSide,
}

impl RailStop {
    /// The stop that is nearest to `target`, facing it.
    pub fn nearest(rail: &TrackPath, target: Point) -> Self {
        let pos = rail.nearest(target);
        Self { pos, side: RailSide::towards(rail, pos, target) }
    }

    /// The direction in which the shooter fires from this stop.
    pub fn aim(self, rail: &TrackPath) -> Angle {
        let right = rail.heading(self.pos).perp();
        Angle::from_offset(if self.side == RailSide::Right {
            right
        } else {
            Point::default() - right
        })
    }
}

/// A side of a rail, as seen by someone who walks along the rail from its first point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RailSide {
    Left,
    Right,
}

impl RailSide {
    /// The side that `target` is on, seen from the position `pos`.
    pub fn towards(rail: &TrackPath, pos: TrackPos, target: Point) -> Self {
        if rail.heading(pos).cross(target - rail.point(pos)) > 0 { Self::Right } else { Self::Left }
    }

    pub fn other(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }
}

/// A level must have exactly one of the three keys. With none, the flaw points at `version_key`.
pub(super) fn validate<T>(
    shooter: Option<&Numbers>,
    rail: Option<&ParsedPath>,
    pads: Option<&PointList>,
    version_key: &Located<T>,
    validator: &mut Validator,
) -> Option<Mount> {
    validator.begin(LevelPart::General);
    match (shooter, rail, pads) {
        (Some(shooter), None, None) => return validator.point(shooter).map(Mount::Fixed),
        (None, Some(rail), None) => return validate_rail(rail, validator).map(Mount::Rail),
        (None, None, Some(pads)) => return validate_pads(pads, validator).map(Mount::Pads),
        (_, _, Some(extra)) | (_, Some(ParsedPath::ControlPoints(extra)), _) => {
            validator.report(extra, None, FlawKind::NotOneMount);
        }
        _ => validator.report(version_key, None, FlawKind::NotOneMount),
    }
    None
}

/// A level file gives a rail's control points, whose curve is baked (sampled into evenly spaced
/// points) here. A replay gives a rail that is baked already.
fn validate_rail(parsed: &ParsedPath, validator: &mut Validator) -> Option<TrackPath> {
    validator.begin(LevelPart::Rail);
    match parsed {
        ParsedPath::Baked(path) => RAIL_LIMITS.validate_baked(path, validator),
        ParsedPath::ControlPoints(points) => {
            let curve = RAIL_LIMITS.validate_curve(points, None, validator)?;
            let path = curve.bake(Vec::new(), Vec::new());
            let is_valid = path.is_valid(validator.field, RAIL_LIMITS.baked_margin);
            validator.require(is_valid, points, FlawKind::RailShape)?;
            Some(path)
        }
    }
}

fn validate_pads(parsed: &PointList, validator: &mut Validator) -> Option<Vec<Point>> {
    validator.begin(LevelPart::Pads);
    let (count, (min, max)) = (parsed.value.len(), Mount::PAD_COUNT.into_inner());
    let wrong_count = FlawKind::PadCount { min, max, count };
    validator.require(Mount::PAD_COUNT.contains(&count), parsed, wrong_count)?;
    let mut pads: Vec<Point> = Vec::new();
    for numbers in &parsed.value {
        let Some(pad) = validator.point(numbers) else { continue };
        if let Some(distance) = pads.iter().map(|earlier| earlier.distance(pad)).min() {
            let too_close = FlawKind::PadsTooClose { needed: MIN_PAD_DISTANCE, distance };
            validator.require_at(distance >= MIN_PAD_DISTANCE, numbers, pad, too_close);
        }
        pads.push(pad);
    }
    (pads.len() == count).then_some(pads)
}
