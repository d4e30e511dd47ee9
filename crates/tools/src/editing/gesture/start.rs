//! Decides which gesture a press starts, and makes the changes that happen at the press itself.

use std::collections::BTreeSet;

use zuma_core::{formats::level::LevelData, level::Level};

use super::{GestureKind, StretchDrag};
use crate::editing::{EditObjects, FieldObject, PointId, PointerPress, Tool, Toolbox};

/// Grabs what is already under the pointer: a crossing's switch, a point, the selection's frame,
/// or a place to insert a point. `None` if there is none of these. `baked` is the game's form of
/// the level, built from the file's values in `data`.
pub(super) fn grab_existing(
    toolbox: &mut Toolbox,
    data: &mut LevelData,
    baked: &Level,
    press: PointerPress,
) -> Option<GestureKind> {
    if let Some(crossing) = toolbox.switched_crossing(data, press) {
        crossing.flip(data, baked);
        return Some(GestureKind::Click);
    }
    if let Some(point) = toolbox.point_under(data, press) {
        return grab_point(toolbox, data, point, press);
    }
    if let Some(frame) = toolbox.selection_frame(data, press.grab_radius) {
        if press.hits(frame.rotation_knob) {
            return Some(GestureKind::Rotate);
        }
        if frame.corners.into_iter().any(|corner| press.hits(corner)) {
            return Some(GestureKind::Scale);
        }
    }
    grab_line(toolbox, data, press)
}

/// Selects a point and starts to move the selection. A press that extends the selection deselects a
/// point that is already in it.
fn grab_point(
    toolbox: &mut Toolbox,
    data: &LevelData,
    point: PointId,
    press: PointerPress,
) -> Option<GestureKind> {
    match (press.extends_selection, toolbox.selection.contains(&point)) {
        (true, true) => {
            toolbox.selection.remove(&point);
            return Some(GestureKind::Click);
        }
        (true, false) => _ = toolbox.selection.insert(point),
        (false, false) => toolbox.selection = BTreeSet::from([point]),
        (false, true) => {}
    }
    Some(GestureKind::Move { anchor: data.position(point)? })
}

/// Inserts a point and grabs it: at a midpoint, or with the points tool anywhere on a line.
fn grab_line(
    toolbox: &mut Toolbox,
    data: &mut LevelData,
    press: PointerPress,
) -> Option<GestureKind> {
    let midpoints = toolbox.midpoints(data, press.grab_radius);
    let inserts_anywhere = toolbox.tool == Tool::Points && toolbox.end_to_extend(data).is_none();
    let (line, place) = match midpoints.into_iter().find(|(_, it)| press.hits(it.position)) {
        Some(midpoint) => midpoint,
        None if inserts_anywhere => toolbox.line_under(data, press)?,
        None => return None,
    };
    let inserted = toolbox.insert_point(data, line, place.number, place.position);
    toolbox.selection = inserted.into_iter().collect();
    Some(GestureKind::Move { anchor: place.position })
}

/// Starts what the current tool does when the press has grabbed nothing.
pub(super) fn use_tool(
    toolbox: &mut Toolbox,
    data: &mut LevelData,
    press: PointerPress,
) -> GestureKind {
    match toolbox.tool {
        Tool::Select => return select_line_or_box(toolbox, data, press),
        Tool::Draw | Tool::Rail => return GestureKind::Stroke(vec![press.position]),
        _ => {}
    }
    // The tunnel and bridge tools start their stretch where the press is on a track.
    if let Some(kind) = toolbox.tool.stretch_kind()
        && let Some((line @ FieldObject::Track(track), start)) = toolbox.line_under(data, press)
    {
        let polyline = data.polyline(line);
        return GestureKind::Stretch(StretchDrag { kind, track, polyline, start, end: start });
    }

    let position = toolbox.snap(data, press.position);
    let placed = match toolbox.end_to_extend(data) {
        Some(end) => {
            let count = data.point_count(end.object);
            // The place to insert at: `count` is after the line's last point, and 0 before its
            // first.
            let number = if end.index + 1 == count { count as f64 } else { 0.0 };
            toolbox.insert_point(data, end.object, number, position)
        }
        None => toolbox.place(data, position),
    };
    toolbox.selection = placed.into_iter().collect();
    match toolbox.tool {
        Tool::Mirror => GestureKind::NewMirror,
        Tool::Pool => GestureKind::NewPool,
        _ => GestureKind::Move { anchor: position },
    }
}

/// Selects and grabs the whole line under the pointer, or else starts a selection box.
fn select_line_or_box(toolbox: &mut Toolbox, data: &LevelData, press: PointerPress) -> GestureKind {
    if !press.extends_selection {
        toolbox.selection.clear();
    }
    let Some((line, _)) = toolbox.line_under(data, press) else { return GestureKind::BoxSelect };
    toolbox.selection.extend(data.points_of(line).map(|(point, _)| point));
    data.position(line.point(0))
        .map_or(GestureKind::BoxSelect, |anchor| GestureKind::Move { anchor })
}
