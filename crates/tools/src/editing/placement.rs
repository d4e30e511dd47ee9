//! Adds objects and points to a level, and with symmetry their reflections too.
//!
//! Nothing is added to a list that is already as long as the editor shows.
//!
//! A point's *counterpart* is the point that lies at its reflection. A *point number* is a place on
//! a line as the file counts: 0 is before the first point, and 2.5 is midway between the second and
//! the third. The shooter stands still, slides on a *rail*, or hops between *pads*. The *twin* is a
//! boss's second body.

use bevy_math::DVec2;
use zuma_core::{
    formats::level::{LandmarkData, LevelData, TideData, TrackData, Xy},
    level::Mount,
};

use super::{EditGoal, EditObjects, FieldObject, GRID_SPACING, GoalKind, PointId, Tool, Toolbox};

const NEW_POOL_RADIUS: f64 = 120.0;
/// An object that is this close to its own reflection is placed only once.
const MIN_OBJECT_REFLECTION_DISTANCE: f64 = GRID_SPACING;
/// A line's point that is this close to its own reflection is inserted only once.
const MIN_POINT_REFLECTION_DISTANCE: f64 = 1.0;
/// A stroke that ends closer than this to its reflection is joined with it into one line.
const STROKE_JOIN_DISTANCE: f64 = 2.0 * GRID_SPACING;

impl Toolbox {
    /// Places what the current tool places. Returns the new point, which the pointer then drags.
    pub(super) fn place(&self, data: &mut LevelData, at: DVec2) -> Option<PointId> {
        if !matches!(self.tool, Tool::Shooter | Tool::Boss)
            && let Some(reflected) = self.symmetry.reflect(data, at)
            && reflected.distance(at) > MIN_OBJECT_REFLECTION_DISTANCE
        {
            self.place_without_symmetry(data, reflected);
        }
        self.place_without_symmetry(data, at)
    }

    fn place_without_symmetry(&self, data: &mut LevelData, at: DVec2) -> Option<PointId> {
        let xy @ [x, y] = at.round().to_array();
        let is_below_limit =
            |object: FieldObject| data.point_count(object) < object.max_shown_points();
        let object = match self.tool {
            Tool::Points => add_track(data, vec![xy])?,
            Tool::Shooter => {
                data.set_fixed_shooter(at);
                FieldObject::Shooter
            }
            Tool::Pads => {
                add_pad(data, xy);
                FieldObject::Pads
            }
            Tool::Gem if is_below_limit(FieldObject::Gems) => {
                data.gems.push(xy);
                FieldObject::Gems
            }
            Tool::Mirror if data.mirrors.len() < FieldObject::MAX_SHOWN_MIRRORS => {
                data.mirrors.push(vec![xy, xy]);
                FieldObject::Mirror(data.mirrors.len() - 1)
            }
            Tool::Pool if is_below_limit(FieldObject::Pools) => {
                data.tide.get_or_insert_with(TideData::default).pools.push([x, y, NEW_POOL_RADIUS]);
                FieldObject::Pools
            }
            Tool::Boss => return self.extend_boss_route(data, at),
            Tool::Landmark if is_below_limit(FieldObject::Landmarks) => {
                let kind = self.landmark_kind.keyword().to_owned();
                data.landmarks.push(LandmarkData { kind, at: xy, ..LandmarkData::default() });
                FieldObject::Landmarks
            }
            _ => return None,
        };
        Some(object.point(data.point_count(object) - 1))
    }

    /// Adds a point to the twin's route if that is selected, and else to the boss's. A level
    /// without a boss gets one.
    fn extend_boss_route(&self, data: &mut LevelData, at: DVec2) -> Option<PointId> {
        if data.boss.is_none() {
            data.set_goal(GoalKind::Boss);
            data.boss.as_mut()?.route.clear();
        }
        let is_twin_selected = self.selected_object() == Some(FieldObject::TwinRoute)
            && data.point_count(FieldObject::TwinRoute) > 0;
        let route = if is_twin_selected { FieldObject::TwinRoute } else { FieldObject::BossRoute };
        data.insert_point(route, data.point_count(route) as f64, at)
    }

    /// Inserts a point into a line at a point number, and its reflection into the matching place
    /// of the line's counterpart.
    pub(super) fn insert_point(
        &self,
        data: &mut LevelData,
        line: FieldObject,
        number: f64,
        at: DVec2,
    ) -> Option<PointId> {
        let counterpart = self.counterpart_of_insertion(data, line, number);
        let mut inserted = data.insert_point(line, number, at)?;
        if let Some((other_line, mut other_number)) = counterpart
            && let Some(reflected) = self.symmetry.reflect(data, at)
            && reflected.distance(at) > MIN_POINT_REFLECTION_DISTANCE
        {
            // A symmetric line is its own counterpart. Each insertion then shifts the later points.
            let is_same_line = other_line == line;
            if is_same_line && other_number as usize > inserted.index {
                other_number += 1.0;
            }
            let other = data.insert_point(other_line, other_number, reflected);
            if is_same_line && other.is_some_and(|other| other.index <= inserted.index) {
                inserted.index += 1;
            }
        }
        Some(inserted)
    }

    /// The line and the point number that are symmetric to `number` on `line`. They are found
    /// through the counterparts of the points on either side of `number`.
    fn counterpart_of_insertion(
        &self,
        data: &LevelData,
        line: FieldObject,
        number: f64,
    ) -> Option<(FieldObject, f64)> {
        let count = data.point_count(line);
        let index = (number as usize).min(count);
        let counterpart = |index| self.symmetry.counterpart(data, line.point(index));
        match (index.checked_sub(1).and_then(counterpart), counterpart(index)) {
            // The other line runs in the same direction.
            (Some(before), Some(after)) if after == before.object.point(before.index + 1) => {
                Some((after.object, after.index as f64 + number.fract()))
            }
            // The other line runs in the opposite direction.
            (Some(before), Some(after)) if before == after.object.point(after.index + 1) => {
                Some((before.object, (before.index + 1) as f64 - number.fract()))
            }
            // The new point extends `line` at one end.
            (Some(end), None) | (None, Some(end)) if index == 0 || index == count => {
                let other_count = data.point_count(end.object);
                let is_start = if other_count == 1 { index == 0 } else { end.index == 0 };
                if is_start {
                    Some((end.object, 0.0))
                } else {
                    (end.index + 1 == other_count).then_some((end.object, other_count as f64))
                }
            }
            _ => None,
        }
    }

    /// Adds a drawn line as a track, or with the rail tool as the rail.
    pub(super) fn add_drawn_line(&mut self, data: &mut LevelData, mut line: Vec<DVec2>) {
        let mut reflected: Vec<_> =
            line.iter().filter_map(|&at| Some(self.symmetry.reflect(data, at)?.round())).collect();
        if let (Some(end), Some(&reflected_end)) = (line.last_mut(), reflected.last())
            && end.distance(reflected_end) < STROKE_JOIN_DISTANCE
        {
            *end = end.midpoint(reflected_end).round();
            line.extend(reflected.drain(..).rev().skip(1));
        }
        let [line, reflected] =
            [line, reflected].map(|points| Vec::from_iter(points.into_iter().map(Xy::from)));
        if self.tool == Tool::Rail {
            data.rail = line;
            data.shooter = None;
            data.pads.clear();
        } else {
            add_track(data, line);
            if !reflected.is_empty() {
                add_track(data, reflected);
            }
        }
        self.selection.clear();
    }
}

fn add_track(data: &mut LevelData, points: Vec<Xy>) -> Option<FieldObject> {
    let index = data.tracks.len();
    if index >= FieldObject::MAX_SHOWN_TRACKS {
        return None;
    }
    data.tracks.push(TrackData { points, ..TrackData::default() });
    Some(FieldObject::Track(index))
}

/// A fixed shooter, or the start of a rail, becomes the first pad. A pad beyond the limit replaces
/// the oldest one.
fn add_pad(data: &mut LevelData, pad: Xy) {
    let old_shooter_position = data.shooter.take().or(data.rail.first().copied());
    data.rail.clear();
    data.pads.extend(old_shooter_position);
    data.pads.push(pad);
    data.pads.drain(..data.pads.len().saturating_sub(*Mount::PAD_COUNT.end()));
}
