//! Where the things are that the pointer can grab, and which of them it is over.

use bevy_math::{DVec2, dvec2};
use zuma_core::{formats::level::LevelData, track::TrackPath};

use super::{EditObjects, FieldObject, PointId, PolylinePoint, Tool, Toolbox};

/// The gap from the selected points to their frame, and from the frame to its rotation knob, in
/// grab radii. It is over 2, so that the pointer is never in reach of two of them.
const FRAME_GAP_RADII: f64 = 2.2;

/// A press of the primary button on the field.
#[derive(Clone, Copy, Debug)]
pub struct PointerPress {
    pub position: DVec2,
    /// How far from a point the press still grabs it. This depends on the zoom.
    pub grab_radius: f64,
    /// Whether Shift is held, which adds to the selection instead of replacing it.
    pub extends_selection: bool,
}

impl PointerPress {
    pub(super) fn hits(self, position: DVec2) -> bool {
        self.distance_to(position) <= self.grab_radius
    }

    fn distance_to(self, position: DVec2) -> f64 {
        self.position.distance(position)
    }
}

/// The box around a selection of several points.
#[derive(Clone, Copy, Debug)]
pub struct SelectionFrame {
    /// Clockwise from the top left. Dragging one scales the selection.
    pub corners: [DVec2; 4],
    pub rotation_knob: DVec2,
}

impl Toolbox {
    pub fn selection_frame(&self, data: &LevelData, grab_radius: f64) -> Option<SelectionFrame> {
        if self.tool != Tool::Select || self.selection.len() < 2 {
            return None;
        }
        let gap = FRAME_GAP_RADII * grab_radius;
        let [min, max] = self.selection_bounds(data)?;
        let (min, max) = (min - gap, max + gap);
        Some(SelectionFrame {
            corners: [min, dvec2(max.x, min.y), max, dvec2(min.x, max.y)],
            rotation_knob: dvec2(max.x + gap, min.midpoint(max).y),
        })
    }

    /// The places midway between two points of a line, where a press inserts a point. There is
    /// none between points that are too close to leave room for it.
    pub fn midpoints(
        &self,
        data: &LevelData,
        grab_radius: f64,
    ) -> Vec<(FieldObject, PolylinePoint)> {
        let mut midpoints = Vec::new();
        for object in data.objects() {
            if !self.tool.edits(object) || matches!(object, FieldObject::Mirror(_)) {
                continue;
            }
            let polyline = data.polyline(object);
            for number in (1..data.point_count(object)).map(|number| number as f64) {
                if let Some(start) = polyline.at_number(number)
                    && let Some(middle) = polyline.at_number(number + 0.5)
                    && middle.distance - start.distance > 2.0 * grab_radius
                {
                    midpoints.push((object, middle));
                }
            }
        }
        midpoints
    }

    /// The selected end of a line, from which the points tool's next click extends that line.
    pub fn end_to_extend(&self, data: &LevelData) -> Option<PointId> {
        let point = self.selected_point()?;
        let is_end = point.index == 0 || point.index + 1 == data.point_count(point.object);
        (is_end && self.tool == Tool::Points && self.tool.edits(point.object)).then_some(point)
    }

    /// The nearest point within reach of the press, among those that the tool edits.
    pub(super) fn point_under(&self, data: &LevelData, press: PointerPress) -> Option<PointId> {
        data.all_points()
            .filter(|&(point, position)| self.tool.edits(point.object) && press.hits(position))
            .min_by(|(_, a), (_, b)| press.distance_to(*a).total_cmp(&press.distance_to(*b)))
            .map(|(point, _)| point)
    }

    /// The line that the press is on, among those that the tool works on, and the place on it.
    pub(super) fn line_under(
        &self,
        data: &LevelData,
        press: PointerPress,
    ) -> Option<(FieldObject, PolylinePoint)> {
        let adds_stretches = self.tool.stretch_kind().is_some();
        let is_target = |&object: &FieldObject| {
            self.tool.edits(object) || (adds_stretches && matches!(object, FieldObject::Track(_)))
        };
        let gap = |place: &PolylinePoint| press.distance_to(place.position);
        let max_gap = press.grab_radius.max(TrackPath::HALF_WIDTH.as_units().into());
        data.objects()
            .filter(is_target)
            .filter_map(|object| Some((object, data.polyline(object).nearest_to(press.position)?)))
            .filter(|(_, place)| gap(place) <= max_gap)
            .min_by(|(_, a), (_, b)| gap(a).total_cmp(&gap(b)))
    }
}
