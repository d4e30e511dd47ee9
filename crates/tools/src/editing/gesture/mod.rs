//! One use of a tool on the field: a press of the pointer, its drag, and its release.
//!
//! A gesture works on its own copy of the level's data, so dropping it cancels it.
//!
//! A *stretch* is a tunnel or a bridge, the *rail* is a line that the shooter slides on, and a
//! *pool* is a circle that the tide floods. A *grab radius* is how near the pointer must be to pick
//! a point. With symmetry on, a point's *counterpart* is the one at its reflection.

mod start;

use bevy_math::{DMat2, DVec2};
use zuma_core::{
    formats::level::{LevelData, NumberKey},
    level::MIN_MIRROR_LENGTH,
    track::TrackPath,
};

use super::{
    EditObjects, EditedLevel, PointerPress, Polyline, PolylinePoint, StretchKind, Toolbox,
    curve_fit::fit_curve, stretches,
};

/// How far off the field the pointer can take a point.
const MAX_DISTANCE_OFF_FIELD: f64 = 300.0;
/// How far the pointer must move, in grab radii, before a click becomes a drag.
const DRAG_THRESHOLD_RADII: f64 = 1.0 / 3.0;
/// How far along a track one move of the pointer can take the end of a tunnel or bridge. This
/// keeps the end from jumping to the other strand at a crossing.
const MAX_STRETCH_ADVANCE: f64 = 260.0;
const MIN_STRETCH_LENGTH: f64 = 30.0;
/// The length of a mirror that is only clicked, or dragged out too short.
const DEFAULT_MIRROR_LENGTH: f64 = 160.0;
const MIN_SCALE_FACTOR: f64 = 0.1;
/// With the grid on, a rotation goes in steps of this many degrees.
const SNAPPED_ROTATION_DEGREES: f64 = 15.0;

pub struct Gesture {
    press: PointerPress,
    kind: GestureKind,
    /// The level's data just after the press. Each move of the pointer starts from this again, so
    /// that rounding errors do not add up.
    data_after_press: LevelData,
    /// The level's data as it would be if the gesture ended now.
    data: LevelData,
    pointer: DVec2,
    is_drag: bool,
}

enum GestureKind {
    /// The press has done all there is to do.
    Click,
    /// Moves the selection so that `anchor`, one of its points, follows the pointer and the grid.
    Move {
        anchor: DVec2,
    },
    Scale,
    Rotate,
    /// Selects the points inside a dragged box.
    BoxSelect,
    /// Draws a track or the rail through these positions.
    Stroke(Vec<DVec2>),
    Stretch(StretchDrag),
    /// Drags out the second end of a mirror that the press has placed.
    NewMirror,
    /// Drags out the radius of a pool that the press has placed.
    NewPool,
}

/// A tunnel or bridge that is being dragged out along a track.
struct StretchDrag {
    kind: StretchKind,
    track: usize,
    polyline: Polyline,
    start: PolylinePoint,
    end: PolylinePoint,
}

/// What to draw for a gesture that does not change the level until its release.
pub enum GesturePreview<'a> {
    /// Two opposite corners.
    SelectionBox([DVec2; 2]),
    Stroke(&'a [DVec2]),
}

impl Gesture {
    /// Begins a gesture: grabs what is under the pointer, or else uses the current tool.
    pub fn start(toolbox: &mut Toolbox, level: &EditedLevel, press: PointerPress) -> Self {
        let press =
            PointerPress { position: clamp_near_field(&level.data, press.position), ..press };
        let mut data = level.data.clone();
        let kind = start::grab_existing(toolbox, &mut data, &level.baked, press)
            .unwrap_or_else(|| start::use_tool(toolbox, &mut data, press));
        let data_after_press = data.clone();
        Self { press, kind, data_after_press, data, pointer: press.position, is_drag: false }
    }

    /// The level's data as it would be if the gesture ended now.
    pub fn data(&self) -> &LevelData {
        &self.data
    }

    pub fn preview(&self) -> Option<GesturePreview<'_>> {
        match &self.kind {
            GestureKind::BoxSelect => {
                Some(GesturePreview::SelectionBox([self.press.position, self.pointer]))
            }
            GestureKind::Stroke(stroke) => Some(GesturePreview::Stroke(stroke)),
            _ => None,
        }
    }

    /// Follows the pointer, by applying the whole drag so far to the data as it was after the
    /// press.
    pub fn drag_to(&mut self, toolbox: &Toolbox, pointer: DVec2) {
        let (origin, pointer) = (self.press.position, clamp_near_field(&self.data, pointer));
        self.pointer = pointer;
        self.is_drag |= pointer.distance(origin) > DRAG_THRESHOLD_RADII * self.press.grab_radius;
        if !self.is_drag {
            return;
        }
        self.data.clone_from(&self.data_after_press);
        let data = &mut self.data;
        let centre = toolbox.selection_centre(data).unwrap_or(origin);
        match &mut self.kind {
            GestureKind::Click | GestureKind::BoxSelect => {}
            &mut GestureKind::Move { anchor } => {
                let offset = toolbox.snap(data, anchor + pointer - origin) - anchor;
                toolbox.move_selection(data, offset);
            }
            GestureKind::Scale => {
                let factor = pointer.distance(centre) / origin.distance(centre);
                toolbox.transform_selection(data, DMat2::IDENTITY * factor.max(MIN_SCALE_FACTOR));
            }
            GestureKind::Rotate => {
                let step = if toolbox.snaps_to_grid { SNAPPED_ROTATION_DEGREES } else { 1.0 };
                let angle = (pointer - centre).to_angle() - (origin - centre).to_angle();
                let degrees = (angle.to_degrees() / step).round() * step;
                toolbox.transform_selection(data, DMat2::from_angle(degrees.to_radians()));
            }
            GestureKind::Stroke(stroke) => stroke.push(pointer),
            GestureKind::Stretch(stretch) => stretch.drag_to(data, pointer),
            GestureKind::NewMirror => set_new_mirror_end(toolbox, data, pointer),
            GestureKind::NewPool => set_new_pool_radius(toolbox, data, pointer.distance(centre)),
        }
    }

    /// Ends the gesture, and returns the level's data as it has left it.
    pub fn finish(self, toolbox: &mut Toolbox) -> LevelData {
        let Self { press, kind, data_after_press, mut data, pointer, is_drag } = self;
        let origin = press.position;
        match kind {
            GestureKind::BoxSelect => {
                let (min, max) = (origin.min(pointer), origin.max(pointer));
                let inside =
                    data.all_points().filter(|(_, at)| at.cmpge(min).all() && at.cmple(max).all());
                toolbox.selection.extend(inside.map(|(point, _)| point));
            }
            GestureKind::Stroke(stroke) => {
                let mut line: Vec<_> =
                    fit_curve(&stroke).into_iter().map(|at| toolbox.snap(&data, at)).collect();
                line.dedup();
                if line.len() > 1 {
                    toolbox.add_drawn_line(&mut data, line);
                }
            }
            GestureKind::Stretch(StretchDrag { kind, track, start, .. }) if !is_drag => {
                stretches::remove_at(&mut data.tracks[track], kind, start.number);
            }
            GestureKind::NewMirror
                if pointer.distance(origin) < MIN_MIRROR_LENGTH.as_units().into() =>
            {
                let direction =
                    if is_drag { (pointer - origin).normalize_or(DVec2::Y) } else { DVec2::Y };
                data = data_after_press;
                set_new_mirror_end(toolbox, &mut data, origin + direction * DEFAULT_MIRROR_LENGTH);
            }
            _ => {}
        }
        data
    }
}

impl StretchDrag {
    /// Moves the end along the strand that it is on, or to the nearest place on the track if the
    /// pointer has left that strand. Adds the stretch to `data` once it is long enough.
    fn drag_to(&mut self, data: &mut LevelData, pointer: DVec2) {
        let is_near_end = |point: &PolylinePoint| {
            (point.distance - self.end.distance).abs() < MAX_STRETCH_ADVANCE
        };
        let track_width = 2.0 * f64::from(TrackPath::HALF_WIDTH.as_units());
        let on_same_strand = self.polyline.nearest_where(pointer, is_near_end);
        self.end = on_same_strand
            .filter(|point| point.position.distance(pointer) < track_width)
            .or_else(|| self.polyline.nearest_to(pointer))
            .unwrap_or(self.end);
        if (self.end.distance - self.start.distance).abs() >= MIN_STRETCH_LENGTH {
            let track = &mut data.tracks[self.track];
            stretches::add(track, self.kind, [self.start.number, self.end.number]);
        }
    }
}

/// Moves the second end of the mirror that has just been placed, and that of its reflection. In
/// `data`, both ends of each must still be in one place.
fn set_new_mirror_end(toolbox: &Toolbox, data: &mut LevelData, position: DVec2) {
    let Some(end) = toolbox.selected_point() else { return };
    let position = toolbox.snap(data, position);
    if let Some(counterpart) = toolbox.symmetry.counterpart(data, end)
        && counterpart.object != end.object
        && let Some(reflected) = toolbox.symmetry.reflect(data, position)
    {
        data.move_point(counterpart.object.point(1), reflected);
    }
    data.move_point(end, position);
}

/// Sets the radius of the pool that has just been placed, and that of its reflection.
fn set_new_pool_radius(toolbox: &Toolbox, data: &mut LevelData, radius: f64) {
    let Some(pool) = toolbox.selected_point() else { return };
    let counterpart = toolbox.symmetry.counterpart(data, pool);
    let Some(tide) = &mut data.tide else { return };
    let (min, max) = NumberKey::PoolRadius(pool.index).range().into_inner();
    for pool in [pool].into_iter().chain(counterpart) {
        let [_, _, pool_radius] = &mut tide.pools[pool.index];
        *pool_radius = radius.clamp(min, max).round();
    }
}

fn clamp_near_field(data: &LevelData, position: DVec2) -> DVec2 {
    let margin = DVec2::splat(MAX_DISTANCE_OFF_FIELD);
    position.clamp(-margin, data.field_size() + margin)
}
