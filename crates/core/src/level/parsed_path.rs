//! The unchecked path of a track or a rail, and the checks that the two share.
//!
//! Balls roll along a track, and the shooter may glide along a rail. To bake a path is to sample
//! the curve through its control points into evenly spaced points. Field units are those of a level
//! file: a ball, and so one cell of a path, is 52 across.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::{FlawKind, Located, PathKind, PointList, validator::Validator};
use crate::track::{ControlPoints, Curve, Length, Point, TrackPath};

/// The most control points of a track or a rail, in the newest version of the level format.
pub(super) const MAX_CONTROL_POINTS: usize = 500;
/// How far off the field a track or a rail may run, in the newest version, in field units.
pub(super) const MAX_OFF_FIELD: i32 = 300;
/// The newest version rounds a tighter bend off to this radius, in field units.
pub(super) const ROUNDED_BEND_RADIUS: f64 = 25.5;

/// A level file gives a path by a few control points. A replay stores it baked, so that it plays
/// the same even if baking changes.
#[derive(Deserialize)]
#[serde(from = "PointList")]
pub(crate) enum ParsedPath {
    ControlPoints(PointList),
    Baked(TrackPath),
}

impl From<PointList> for ParsedPath {
    fn from(points: PointList) -> Self {
        Self::ControlPoints(points)
    }
}

/// What a track's or a rail's path may be.
pub(super) struct PathLimits {
    pub kind: PathKind,
    pub control_points: RangeInclusive<usize>,
    /// How far off the field a control point may lie, in field units.
    pub control_point_margin: i32,
    /// How far off the field a baked point may lie.
    pub baked_margin: Length,
    pub cells: RangeInclusive<u32>,
    /// Tighter bends are rounded off to this radius. With `None` they are left as they are.
    pub rounded_bend_radius: Option<f64>,
}

impl PathLimits {
    /// The curve through a level file's control points.
    pub fn validate_curve(
        &self,
        parsed: &PointList,
        corner_radius: Option<f64>,
        validator: &mut Validator,
    ) -> Option<Curve> {
        let (count, (min, max)) = (parsed.value.len(), self.control_points.clone().into_inner());
        let wrong_count = FlawKind::PointCount { path: self.kind, min, max, count };
        validator.require(self.control_points.contains(&count), parsed, wrong_count)?;

        let points: Vec<_> = parsed
            .value
            .iter()
            .map(|point| validator.xy(point, self.control_point_margin))
            .collect();
        let mut has_repeats = false;
        for (pair, second) in points.array_windows().zip(&parsed.value[1..]) {
            if let [Some(a), Some(b)] = *pair
                && (a[0] - b[0]).abs() + (a[1] - b[1]).abs() < 1.0
            {
                validator.report(second, Some(Point::from_units(b)), FlawKind::RepeatedPoint);
                has_repeats = true;
            }
        }
        let points: Vec<_> = points.into_iter().collect::<Option<_>>()?;
        if has_repeats {
            return None;
        }

        let mut curve = ControlPoints { points: &points, corner_radius }.curve();
        let (min, max) = self.cells.clone().into_inner();
        // Rounding off is slow on a long curve, and cannot save one that is twice too long.
        if let Some(radius) = self.rounded_bend_radius
            && curve.cells() <= 2 * max
        {
            curve = curve.with_min_radius(radius);
        }
        let (cells, end) = (curve.cells(), Point::from_units(points[count - 1]));
        let wrong_length = FlawKind::PathLength { path: self.kind, min, max, cells };
        validator.require_at(self.cells.contains(&cells), parsed, end, wrong_length)?;
        Some(curve)
    }

    /// A replay's baked path, if a level file could have given it.
    pub fn validate_baked(&self, path: &TrackPath, validator: &mut Validator) -> Option<TrackPath> {
        let is_possible =
            self.cells.contains(&path.cells()) && path.is_valid(validator.field, self.baked_margin);
        validator.require(is_possible, &Located::nowhere(()), FlawKind::ImpossibleBakedPath)?;
        Some(path.clone())
    }
}
