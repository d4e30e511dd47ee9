//! The tool in hand, the selection, and the changes that take one command.

use std::collections::BTreeSet;

use bevy_math::{DAffine2, DMat2, DVec2};
use zuma_core::formats::level::{LandmarkData, LevelData, TideData, TrackData, Xy};

use super::{
    EditGoal, EditParts, Handle, Part, Symmetry,
    arrange::{about, bounds, transform},
    gesture::Gesture,
};

/// The grid's lines are this far apart, and two of them cross in the field's middle.
pub const GRID: f64 = 40.0;
const MOST_PADS: usize = 3;
const USUAL_POOL: f64 = 120.0;
/// How far a copy stands from its original.
const COPY_OFFSET: DVec2 = DVec2::splat(80.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Select,
    Draw,
    Points,
    Tunnel,
    Bridge,
    Shooter,
    Rail,
    Pads,
    Gem,
    Mirror,
    Pool,
    Boss,
    Landmark,
}

impl Tool {
    /// Whether it shows and drags a part's points.
    pub fn takes(self, part: Part) -> bool {
        use Part::*;
        matches!(
            (self, part),
            (Self::Select, _)
                | (Self::Draw | Self::Points, Track(_))
                | (Self::Points | Self::Rail, Rail)
                | (Self::Shooter, Shooter)
                | (Self::Pads, Pads)
                | (Self::Gem, Gems)
                | (Self::Mirror, Mirror(_))
                | (Self::Pool, Pools)
                | (Self::Boss, Route(_))
                | (Self::Landmark, Landmarks)
        )
    }
}

#[derive(Default)]
pub struct Toolbox {
    pub tool: Tool,
    pub selection: BTreeSet<Handle>,
    pub snaps: bool,
    pub symmetry: Symmetry,
    /// The kind that the landmark tool places.
    pub landmark: String,
    pub(super) gesture: Option<Gesture>,
}

impl Toolbox {
    pub fn snapped(&self, keys: &LevelData, at: DVec2) -> DVec2 {
        let middle = keys.size() / 2.0;
        if self.snaps { ((at - middle) / GRID).round() * GRID + middle } else { at }
    }

    /// The nearest point within reach that the tool takes.
    pub fn handle_at(&self, keys: &LevelData, at: DVec2, reach: f64) -> Option<Handle> {
        let near = keys
            .handles()
            .filter(|(handle, point)| self.tool.takes(handle.part) && point.distance(at) <= reach);
        near.min_by(|a, b| a.1.distance(at).total_cmp(&b.1.distance(at))).map(|(handle, _)| handle)
    }

    /// The part that the selection lies in, if it is one.
    pub fn selected_part(&self) -> Option<Part> {
        let part = self.selection.first()?.part;
        (self.selection.last()?.part == part).then_some(part)
    }

    pub fn selected_point(&self) -> Option<Handle> {
        self.selection.first().copied().filter(|_| self.selection.len() == 1)
    }

    pub fn select_part(&mut self, keys: &LevelData, part: Part) {
        self.selection = keys.handles_of(part).map(|(handle, _)| handle).collect();
    }

    pub fn select_all(&mut self, keys: &LevelData) {
        (self.tool, self.selection) =
            (Tool::Select, keys.handles().map(|(handle, _)| handle).collect());
    }

    /// After an undo, some points may be gone.
    pub fn forget_missing(&mut self, keys: &LevelData) {
        self.selection.retain(|&handle| keys.point(handle).is_some());
    }

    pub fn deleted(&mut self, keys: &LevelData) -> LevelData {
        let mut doomed = std::mem::take(&mut self.selection);
        doomed.extend(Vec::from_iter(doomed.iter().filter_map(|&it| self.symmetry.twin(keys, it))));
        let mut new = keys.clone();
        new.delete(doomed.into_iter());
        new
    }

    pub fn moved(&self, keys: &LevelData, by: DVec2) -> LevelData {
        transform(keys, &self.selection, self.symmetry, DAffine2::from_translation(by))
    }

    /// Turned, scaled or mirrored about the selection's middle.
    pub fn reshaped(&self, keys: &LevelData, matrix: DMat2) -> LevelData {
        let middle =
            bounds(keys, &self.selection).map_or(DVec2::ZERO, |[min, max]| min.midpoint(max));
        transform(keys, &self.selection, self.symmetry, about(middle, matrix))
    }

    /// With a copy of a track, which is then selected: its image if there is a symmetry.
    pub fn with_copy(&mut self, keys: &LevelData, track: usize) -> LevelData {
        let mut new = keys.clone();
        new.tracks.extend(keys.tracks.get(track).cloned());
        self.select_part(&new, Part::Track(keys.tracks.len()));
        let change = self.symmetry.map(keys).unwrap_or(DAffine2::from_translation(COPY_OFFSET));
        transform(&new, &self.selection, Symmetry::Off, change)
    }

    /// Adds a point at a point number of a line, and another to that line's image.
    pub(super) fn insert(
        &self,
        keys: &mut LevelData,
        part: Part,
        number: f64,
        at: DVec2,
    ) -> Option<Handle> {
        let count = keys.points(part).len();
        let index = (number as usize).min(count);
        let neighbours = [index.wrapping_sub(1), index]
            .map(|index| self.symmetry.twin(keys, part.handle(index)));
        let of_twin = match neighbours {
            [Some(a), Some(b)] if a.part == b.part && b.index == a.index + 1 => {
                Some((a.part, b.index as f64 + number.fract()))
            }
            [Some(a), Some(b)] if a.part == b.part && a.index == b.index + 1 => {
                Some((a.part, (a.index + 1) as f64 - number.fract()))
            }
            [Some(end), None] | [None, Some(end)] if index == 0 || index == count => {
                let last = keys.points(end.part).len() - 1;
                let is_at_start = if last == 0 { index == 0 } else { end.index == 0 };
                (is_at_start || end.index == last)
                    .then_some((end.part, if is_at_start { 0.0 } else { last as f64 + 1.0 }))
            }
            _ => None,
        };
        let mut handle = keys.insert(part, number, at)?;
        let image = self.symmetry.image(keys, at).filter(|image| image.distance(at) > 1.0);
        if let Some(((other, mut number), image)) = of_twin.zip(image) {
            number += f64::from(other == part && number as usize > index);
            let twin = keys.insert(other, number, image)?;
            handle.index += usize::from(other == part && twin.index <= handle.index);
        }
        Some(handle)
    }

    /// Adds what the tool places, and its image. Returns the point to drag on.
    pub(super) fn place(&self, keys: &mut LevelData, at: DVec2) -> Option<Handle> {
        let has_image = !matches!(self.tool, Tool::Shooter | Tool::Boss);
        let image =
            self.symmetry.image(keys, at).filter(|image| has_image && image.distance(at) > GRID);
        if let Some(image) = image {
            self.place_one(keys, image);
        }
        self.place_one(keys, at)
    }

    fn place_one(&self, keys: &mut LevelData, at: DVec2) -> Option<Handle> {
        let point @ [x, y] = at.round().to_array();
        let part = match self.tool {
            Tool::Points => {
                keys.tracks.push(TrackData { points: vec![point], ..TrackData::default() });
                Part::Track(keys.tracks.len() - 1)
            }
            Tool::Shooter => {
                keys.stand_at(at);
                Part::Shooter
            }
            Tool::Pads => {
                let before =
                    keys.shooter.take().or(std::mem::take(&mut keys.rail).first().copied());
                keys.pads.extend(before.into_iter().chain([point]));
                keys.pads.drain(..keys.pads.len().saturating_sub(MOST_PADS));
                Part::Pads
            }
            Tool::Gem => {
                keys.gems.push(point);
                Part::Gems
            }
            Tool::Mirror => {
                keys.mirrors.push(vec![point; 2]);
                Part::Mirror(keys.mirrors.len() - 1)
            }
            Tool::Pool => {
                keys.tide.get_or_insert_with(TideData::default).pools.push([x, y, USUAL_POOL]);
                Part::Pools
            }
            Tool::Boss => {
                if keys.boss.is_none() {
                    keys.set_goal(super::GoalKind::Boss);
                    keys.list_mut(Part::Route(0))?.clear();
                }
                let is_twin = self.selected_part() == Some(Part::Route(1))
                    && !keys.points(Part::Route(1)).is_empty();
                let route = Part::Route(is_twin.into());
                keys.list_mut(route)?.push(point);
                route
            }
            Tool::Landmark => {
                keys.landmarks.push(LandmarkData {
                    kind: self.landmark.clone(),
                    at: point,
                    ..Default::default()
                });
                Part::Landmarks
            }
            Tool::Select | Tool::Draw | Tool::Tunnel | Tool::Bridge | Tool::Rail => return None,
        };
        Some(part.handle(keys.points(part).len() - 1))
    }

    /// Adds a drawn track or rail. One that ends on the axis of symmetry goes on as its own image.
    pub(super) fn add_stroke(&mut self, keys: &mut LevelData, mut points: Vec<Xy>) {
        let mirror = self.symmetry.map(keys);
        let mirrored =
            |&point: &Xy| Some(mirror?.transform_point2(point.into()).round().to_array());
        let mut image: Vec<_> = points.iter().filter_map(mirrored).collect();
        if let Some((end, other)) = points.last_mut().zip(image.last())
            && DVec2::from(*end).distance((*other).into()) < 2.0 * GRID
        {
            *end = DVec2::from(*end).midpoint((*other).into()).round().to_array();
            points.extend(image.drain(..).rev().skip(1));
        }
        if self.tool == Tool::Rail {
            (keys.shooter, keys.pads, keys.rail) = (None, Vec::new(), points);
        } else {
            let tracks = [points, image].into_iter().filter(|points| !points.is_empty());
            keys.tracks.extend(tracks.map(|points| TrackData { points, ..TrackData::default() }));
        }
        (self.tool, self.selection) = (Tool::Select, BTreeSet::new());
    }
}
