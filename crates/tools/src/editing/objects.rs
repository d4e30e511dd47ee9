//! Everything on a level's field, seen as lists of points that can be moved, added and deleted.
//!
//! A faulty file can hold tens of thousands of objects. The editor works on the start of each list
//! only, up to twice what a level may have. The rest stays in the file, and comes into view as
//! earlier entries are deleted.

use std::{collections::BTreeSet, mem::discriminant};

use bevy_math::DVec2;
use zuma_core::{
    formats::level::{LevelData, Xy},
    level::{self, Boss, Landmark, Mount, Tide},
    track::Field,
};

use super::{Polyline, stretches};

/// How many times a level's limit the editor shows, so that the excess can be seen and deleted.
const SHOWN_PER_ALLOWED: usize = 2;
/// A field's side that is far out of range is treated as the nearer of these lengths.
const MIN_FIELD_SIDE: f64 = 400.0;
const MAX_FIELD_SIDE: f64 = 3000.0;

/// Something on the field that consists of points. An index counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FieldObject {
    Track(usize),
    /// A shooter that stands still. A level has this, a rail, or pads.
    Shooter,
    /// The line that the shooter slides on.
    Rail,
    /// The spots that the shooter hops between.
    Pads,
    /// The spots where bonus targets appear.
    Gems,
    /// A wall that shots bounce off.
    Mirror(usize),
    /// The centres of the circles that the tide floods.
    Pools,
    BossRoute,
    /// The route of the boss's second body.
    TwinRoute,
    /// Pieces of scenery.
    Landmarks,
}

/// Identifies one point of an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PointId {
    pub object: FieldObject,
    /// Counted from 0.
    pub index: usize,
}

impl FieldObject {
    pub(super) const MAX_SHOWN_TRACKS: usize = SHOWN_PER_ALLOWED * level::Track::MAX_COUNT;
    pub(super) const MAX_SHOWN_MIRRORS: usize = SHOWN_PER_ALLOWED * level::MAX_MIRRORS;

    pub fn point(self, index: usize) -> PointId {
        PointId { object: self, index }
    }

    pub fn is_route(self) -> bool {
        matches!(self, Self::BossRoute | Self::TwinRoute)
    }

    /// Whether both are tracks, both are mirrors, both are routes, or both are the same object.
    pub(super) fn is_same_kind(self, other: Self) -> bool {
        discriminant(&self) == discriminant(&other) || (self.is_route() && other.is_route())
    }

    /// How many of this object's points the editor shows at most.
    pub(super) fn max_shown_points(self) -> usize {
        let allowed = match self {
            Self::Track(_) | Self::Rail => level::Track::MAX_POINTS,
            Self::Shooter => 1,
            Self::Pads => *Mount::PAD_COUNT.end(),
            Self::Gems => level::MAX_GEMS,
            Self::Mirror(_) => 2,
            Self::Pools => Tide::MAX_POOLS,
            Self::BossRoute | Self::TwinRoute => *Boss::ROUTE_POINTS.end(),
            Self::Landmarks => Landmark::MAX_COUNT,
        };
        SHOWN_PER_ALLOWED * allowed
    }
}

/// Reads and changes the objects of a level, whatever its flaws.
pub trait EditObjects {
    fn field_size(&self) -> DVec2;

    /// How many of the level's tracks the editor shows.
    fn shown_track_count(&self) -> usize;

    /// Every object that the editor shows, including those that have no points.
    fn objects(&self) -> impl Iterator<Item = FieldObject> + use<Self>;

    /// `None` if there is no such point, or if it is not shown.
    fn position(&self, point: PointId) -> Option<DVec2>;

    fn points_of(&self, object: FieldObject) -> impl Iterator<Item = (PointId, DVec2)>;

    fn point_count(&self, object: FieldObject) -> usize {
        self.points_of(object).count()
    }

    fn all_points(&self) -> impl Iterator<Item = (PointId, DVec2)> {
        self.objects().flat_map(|object| self.points_of(object))
    }

    /// The line through an object's points. It is empty for an object that is not a line.
    fn polyline(&self, object: FieldObject) -> Polyline;

    /// Moves a point to the nearest whole units.
    fn move_point(&mut self, point: PointId, to: DVec2);

    /// Adds a point to a line at a point number, as the file counts them: 0 is before the first
    /// point, and 2.5 is midway between the second and the third. `None` if the line is full.
    fn insert_point(&mut self, object: FieldObject, number: f64, at: DVec2) -> Option<PointId>;

    /// Deletes points, and each object that is left with too few. The shooter is never deleted.
    fn delete_points(&mut self, points: &BTreeSet<PointId>);

    /// Reverses the direction in which a track's balls roll. Its tunnels and bridges stay in place.
    fn reverse_track(&mut self, track: usize);

    /// Makes the shooter stand still at a point, in place of any rail or pads.
    fn set_fixed_shooter(&mut self, at: DVec2);
}

impl EditObjects for LevelData {
    fn field_size(&self) -> DVec2 {
        let standard = [Field::STANDARD.width, Field::STANDARD.height].map(f64::from);
        DVec2::from(self.field.unwrap_or(standard))
            .clamp(DVec2::splat(MIN_FIELD_SIDE), DVec2::splat(MAX_FIELD_SIDE))
    }

    fn shown_track_count(&self) -> usize {
        self.tracks.len().min(FieldObject::MAX_SHOWN_TRACKS)
    }

    fn objects(&self) -> impl Iterator<Item = FieldObject> + use<> {
        use FieldObject::*;
        let tracks = (0..self.shown_track_count()).map(Track);
        let mirrors = (0..self.mirrors.len().min(FieldObject::MAX_SHOWN_MIRRORS)).map(Mirror);
        let others = [Shooter, Rail, Pads, Gems, Pools, BossRoute, TwinRoute, Landmarks];
        tracks.chain(mirrors).chain(others)
    }

    fn position(&self, PointId { object, index }: PointId) -> Option<DVec2> {
        let xy = match object {
            FieldObject::Shooter => *self.shooter.as_slice().get(index)?,
            FieldObject::Pools => {
                let [x, y, _radius] = *self.tide.as_ref()?.pools.get(index)?;
                [x, y]
            }
            FieldObject::Landmarks => self.landmarks.get(index)?.at,
            _ => *point_list(self, object)?.get(index)?,
        };
        (index < object.max_shown_points()).then(|| xy.into())
    }

    fn points_of(&self, object: FieldObject) -> impl Iterator<Item = (PointId, DVec2)> {
        let points = (0..).map(move |index| object.point(index));
        points.map_while(|point| Some((point, self.position(point)?)))
    }

    fn polyline(&self, object: FieldObject) -> Polyline {
        let corner_radius = match object {
            FieldObject::Track(track) => self.tracks.get(track).and_then(|track| track.corners),
            FieldObject::Rail => None,
            FieldObject::Mirror(_) | FieldObject::BossRoute | FieldObject::TwinRoute => Some(0.0),
            _ => return Polyline::default(),
        };
        Polyline::through(self.points_of(object).map(|(_, at)| at), corner_radius)
    }

    fn move_point(&mut self, point: PointId, to: DVec2) {
        if let Some(coordinates) = coordinates_mut(self, point) {
            *coordinates = to.round().to_array();
        }
    }

    fn insert_point(&mut self, object: FieldObject, number: f64, at: DVec2) -> Option<PointId> {
        let list = point_list_mut(self, object)?;
        if list.len() >= object.max_shown_points() {
            return None;
        }
        let index = (number as usize).min(list.len());
        list.insert(index, at.round().to_array());
        if let FieldObject::Track(track) = object {
            stretches::renumber_after_insertion(&mut self.tracks[track], index, number.fract());
        }
        Some(object.point(index))
    }

    fn delete_points(&mut self, points: &BTreeSet<PointId>) {
        let old_shooter_position = self.rail.first().or(self.pads.first()).copied();
        // Going from the last to the first keeps the remaining indices valid.
        let mut changed_objects = Vec::new();
        for &point in points.iter().rev() {
            if self.position(point).is_some() {
                remove_point(self, point);
                changed_objects.push(point.object);
            }
        }
        changed_objects.dedup();
        for object in changed_objects {
            match (object, self.point_count(object)) {
                (FieldObject::Track(track), ..=1) => _ = self.tracks.remove(track),
                (FieldObject::Mirror(mirror), ..=1) => _ = self.mirrors.remove(mirror),
                (FieldObject::Rail | FieldObject::Pads, ..=1) => {
                    let remaining_point = self.position(object.point(0)).map(Xy::from);
                    self.shooter = remaining_point.or(old_shooter_position);
                    self.rail.clear();
                    self.pads.clear();
                }
                (FieldObject::Pools, 0) => self.tide = None,
                (FieldObject::BossRoute | FieldObject::TwinRoute, 0) => self.boss = None,
                _ => {}
            }
        }
    }

    fn reverse_track(&mut self, track: usize) {
        if let Some(track) = self.tracks.get_mut(track) {
            track.points.reverse();
            stretches::renumber_after_reversal(track);
        }
    }

    fn set_fixed_shooter(&mut self, at: DVec2) {
        self.shooter = Some(at.round().to_array());
        self.rail.clear();
        self.pads.clear();
    }
}

/// The points of an object that the file stores as a plain list of points.
fn point_list(data: &LevelData, object: FieldObject) -> Option<&Vec<Xy>> {
    match object {
        FieldObject::Shooter | FieldObject::Pools | FieldObject::Landmarks => None,
        FieldObject::Track(track) => Some(&data.tracks.get(track)?.points),
        FieldObject::Rail => Some(&data.rail),
        FieldObject::Pads => Some(&data.pads),
        FieldObject::Gems => Some(&data.gems),
        FieldObject::Mirror(mirror) => data.mirrors.get(mirror),
        FieldObject::BossRoute => Some(&data.boss.as_ref()?.route),
        FieldObject::TwinRoute => Some(&data.boss.as_ref()?.twin),
    }
}

fn point_list_mut(data: &mut LevelData, object: FieldObject) -> Option<&mut Vec<Xy>> {
    match object {
        FieldObject::Shooter | FieldObject::Pools | FieldObject::Landmarks => None,
        FieldObject::Track(track) => Some(&mut data.tracks.get_mut(track)?.points),
        FieldObject::Rail => Some(&mut data.rail),
        FieldObject::Pads => Some(&mut data.pads),
        FieldObject::Gems => Some(&mut data.gems),
        FieldObject::Mirror(mirror) => data.mirrors.get_mut(mirror),
        FieldObject::BossRoute => Some(&mut data.boss.as_mut()?.route),
        FieldObject::TwinRoute => Some(&mut data.boss.as_mut()?.twin),
    }
}

fn coordinates_mut(data: &mut LevelData, PointId { object, index }: PointId) -> Option<&mut Xy> {
    match object {
        FieldObject::Shooter => data.shooter.as_mut(),
        FieldObject::Pools => data.tide.as_mut()?.pools.get_mut(index)?.first_chunk_mut(),
        FieldObject::Landmarks => Some(&mut data.landmarks.get_mut(index)?.at),
        _ => point_list_mut(data, object)?.get_mut(index),
    }
}

/// Removes a point that exists, however few that leaves.
fn remove_point(data: &mut LevelData, PointId { object, index }: PointId) {
    if let Some(list) = point_list_mut(data, object) {
        list.remove(index);
    }
    match (object, &mut data.tide) {
        (FieldObject::Track(track), _) => {
            stretches::renumber_after_removal(&mut data.tracks[track], index);
        }
        (FieldObject::Pools, Some(tide)) => _ = tide.pools.remove(index),
        (FieldObject::Landmarks, _) => _ = data.landmarks.remove(index),
        _ => {}
    }
}
