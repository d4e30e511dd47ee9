//! The current tool, its options and the selection, and the commands that act on the selection.

use std::collections::BTreeSet;

use bevy_math::{DAffine2, DMat2, DVec2};
use zuma_core::{formats::level::LevelData, level::LandmarkKind};

use super::{EditObjects, FieldObject, PointId, Symmetry, Tool, transform::transform_points};

/// The distance between the grid's lines. Two of them cross at the field's centre.
pub const GRID_SPACING: f64 = 40.0;
/// How far the copy of a track lies from its original.
const COPY_OFFSET: DVec2 = DVec2::splat(80.0);

/// The state of editing that is not part of the file, and that undo leaves alone.
pub struct Toolbox {
    pub tool: Tool,
    pub selection: BTreeSet<PointId>,
    pub snaps_to_grid: bool,
    pub symmetry: Symmetry,
    /// The piece of scenery that the landmark tool places.
    pub landmark_kind: LandmarkKind,
}

impl Toolbox {
    pub fn new(tool: Tool, landmark_kind: LandmarkKind) -> Self {
        let selection = BTreeSet::new();
        Self { tool, selection, snaps_to_grid: false, symmetry: Symmetry::Off, landmark_kind }
    }

    /// Switches tools, and deselects the points that the new tool does not edit.
    pub fn switch_to(&mut self, tool: Tool) {
        self.tool = tool;
        self.selection.retain(|point| tool.edits(point.object));
    }

    /// The nearest grid point if snapping is on, and else `position` itself.
    pub fn snap(&self, data: &LevelData, position: DVec2) -> DVec2 {
        if !self.snaps_to_grid {
            return position;
        }
        let centre = data.field_size() / 2.0;
        ((position - centre) / GRID_SPACING).round() * GRID_SPACING + centre
    }

    /// The object that all selected points belong to, if they belong to just one.
    pub fn selected_object(&self) -> Option<FieldObject> {
        let object = self.selection.first()?.object;
        (self.selection.last()?.object == object).then_some(object)
    }

    /// The selected point, if there is exactly one.
    pub fn selected_point(&self) -> Option<PointId> {
        self.selection.first().copied().filter(|_| self.selection.len() == 1)
    }

    /// The top left and bottom right corners of the box around the selected points.
    pub(super) fn selection_bounds(&self, data: &LevelData) -> Option<[DVec2; 2]> {
        let mut positions = self.selection.iter().filter_map(|&point| data.position(point));
        let first = positions.next()?;
        Some(positions.fold([first, first], |[min, max], at| [min.min(at), max.max(at)]))
    }

    pub(super) fn selection_centre(&self, data: &LevelData) -> Option<DVec2> {
        self.selection_bounds(data).map(|[min, max]| min.midpoint(max))
    }

    pub fn select_object(&mut self, data: &LevelData, object: FieldObject) {
        self.selection = data.points_of(object).map(|(point, _)| point).collect();
    }

    /// Also switches to the select tool, which is the only one that edits every object.
    pub fn select_all(&mut self, data: &LevelData) {
        self.tool = Tool::Select;
        self.selection = data.all_points().map(|(point, _)| point).collect();
    }

    /// Deselects the points that an edit or an undo has removed.
    pub fn deselect_missing(&mut self, data: &LevelData) {
        self.selection.retain(|&point| data.position(point).is_some());
    }

    /// Deletes the selected points, and with symmetry the points at their reflections.
    pub fn delete_selection(&mut self, data: &mut LevelData) {
        let selected = std::mem::take(&mut self.selection);
        let counterparts = selected.iter().filter_map(|&it| self.symmetry.counterpart(data, it));
        let all = counterparts.chain(selected.iter().copied()).collect();
        data.delete_points(&all);
    }

    pub fn move_selection(&self, data: &mut LevelData, offset: DVec2) {
        transform_points(data, &self.selection, self.symmetry, DAffine2::from_translation(offset));
    }

    /// Rotates, scales or flips the selection about its centre.
    pub fn transform_selection(&self, data: &mut LevelData, matrix: DMat2) {
        if let Some(centre) = self.selection_centre(data) {
            let transform = DAffine2::from_mat2_translation(matrix, centre - matrix * centre);
            transform_points(data, &self.selection, self.symmetry, transform);
        }
    }

    /// Adds a copy of a track and selects it. With symmetry, the copy is the track's reflection.
    pub fn copy_track(&mut self, data: &mut LevelData, track: usize) {
        let is_below_limit = data.tracks.len() < FieldObject::MAX_SHOWN_TRACKS;
        let Some(copy) = data.tracks.get(track).filter(|_| is_below_limit).cloned() else { return };
        data.tracks.push(copy);
        self.select_object(data, FieldObject::Track(data.tracks.len() - 1));
        let transform =
            self.symmetry.reflection(data).unwrap_or(DAffine2::from_translation(COPY_OFFSET));
        transform_points(data, &self.selection, Symmetry::Off, transform);
    }
}
