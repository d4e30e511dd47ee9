//! Lists, every frame, what the editor draws over a level: the grid, the lines and points that the
//! tool edits, the gesture in progress, the flaws, and where the bots lose.
//!
//! A gesture is a press or drag of the pointer, a flaw is a rule that the level breaks, and a pin
//! is a small icon at a place on the field. A track runs from its gate to its pit, and a stretch of
//! it can be a tunnel or a bridge. Baking turns a level's data into the playable `Level`. Sizes are
//! in screen units, so zooming keeps them.

use std::f64::consts::TAU;

use bevy::{
    math::{DVec2, dvec2},
    prelude::*,
};
use zuma_core::{
    formats::level::{LevelData, TrackData},
    level::Level,
    track::TrackPos,
};
use zuma_tools::{
    difficulty::PlaytestResults,
    editing::{
        EditObjects, FieldObject, GRID_SPACING, Gesture, GesturePreview, SelectionFrame,
        StretchKind, Symmetry, Toolbox,
    },
};

use super::{
    camera::EditorCamera,
    gesture_flaws::GestureFlaws,
    overlay::{Overlay, OverlayBuilder, PinIcon},
    playtest::LevelPlaytest,
    preview::EditorPreview,
    schedule::EditorSystems,
    state::Editor,
};
use crate::{
    app::{
        Active,
        canvas::{Canvas, to_vec2},
    },
    locale::{Locale, phrase},
    ui::{
        input::PointerState,
        navigation::{Activity, Menu},
    },
    view::ui_style,
};

/// More tunnels or bridges than any valid track has room for.
const MAX_HIGHLIGHTED_STRETCHES: usize = 200;

const GRID_COLOUR: Color = Color::linear_rgba(1.0, 1.0, 1.0, 0.22);
const GRID_LINE_WIDTH: f32 = 1.0;
/// The colour of tunnels and pools.
const BLUE: Color = Color::srgb(0.45, 0.7, 1.0);
const STRETCH_ALPHA: f32 = 0.55;
const UNSELECTED_LINE_ALPHA: f32 = 0.6;
const STROKE_BAND_ALPHA: f32 = 0.5;
const STROKE_WIDTH: f32 = 4.0;
const POOL_RIM_SEGMENTS: u8 = 48;

const LOSS_COLOUR: Color = Color::srgb(1.0, 0.12, 0.05);
/// A cell's red goes from the least alpha to the most as its losses rise to the count.
const MIN_LOSS_ALPHA: f32 = 0.15;
const MAX_LOSS_ALPHA: f32 = 0.5;
const LOSSES_FOR_MAX_ALPHA: f32 = 12.0;

const POINT_SIZE: f32 = 20.0;
const SELECTED_POINT_SIZE: f32 = 25.0;
/// A gem's point is smaller, so that the gem shows around it.
const GEM_POINT_SCALE: f32 = 0.5;
const MIDPOINT_SIZE: f32 = 17.0;
const CROSSING_SIZE: f32 = 32.0;
const FRAME_CORNER_SIZE: f32 = 18.0;
const ROTATE_ICON_SIZE: f32 = 30.0;
/// How much a pin grows while the pointer could grab it.
const HOVER_SCALE: f32 = 1.35;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        build_overlay.in_set(EditorSystems::Display).run_if(in_state(Menu::None)),
    )
    .add_systems(OnExit(Menu::None), clear_overlay.run_if(in_state(Activity::Edit)));
}

/// Behind a dialog the level moves to the window's middle, and the labels would not follow it.
fn clear_overlay(mut overlay: Active<&mut Overlay>) {
    **overlay = Overlay::default();
}

/// Replaces the shown game's overlay, built from back to front. The level's picture can lag behind
/// its data, so tracks and pools that it lacks get stand-ins.
fn build_overlay(
    mut commands: Commands,
    game: Active<Entity>,
    editor: Res<Editor>,
    camera: Res<EditorCamera>,
    preview: Res<EditorPreview>,
    playtest: Res<LevelPlaytest>,
    pointer: Res<PointerState>,
    canvas: Res<Canvas>,
    locale: Res<Locale>,
    mut gesture_flaws: Local<GestureFlaws>,
) {
    let (Some(level), Some(shown)) = (editor.level(), &preview.shown) else { return };
    let gesture = editor.gesture.as_ref();
    let data = gesture.map_or(&level.data, Gesture::data);
    let on_screen = pointer.on_screen(*canvas).filter(|&at| camera.area.contains(at));
    let mut overlay = FieldOverlay {
        builder: OverlayBuilder::new(camera.view, camera.area),
        data,
        toolbox: &editor.toolbox,
        pointer: on_screen.map(|at| camera.view.to_field(at).as_dvec2()),
        grab_radius: camera.grab_radius(),
    };

    overlay.grid_and_symmetry_axis();
    if let (Some(report), None) = (&playtest.report, gesture) {
        overlay.losses(report);
    }
    for track in 0..data.shown_track_count() {
        overlay.track(track, has_picture(&data.tracks[track], shown, &level.baked));
    }
    overlay.centre_lines();
    if data.tide != shown.tide {
        overlay.pool_rims();
    }
    overlay.builder.gems(data);
    match gesture.and_then(Gesture::preview) {
        Some(gesture_preview) => overlay.gesture(gesture_preview),
        None => overlay.line_to_next_point(),
    }
    if gesture.is_none() {
        overlay.midpoints();
        overlay.crossing_switches();
    }
    overlay.selection_frame();
    overlay.points();
    // A level whose first track has only just been begun has no mistakes to show yet.
    if data.tracks.iter().any(|track| track.points.len() > 1) {
        overlay.builder.flaws(gesture_flaws.current(level, data), &locale);
    }
    commands.entity(*game).insert(overlay.builder.build());
}

/// Whether the picture on screen, which is of `shown`, has this track in its present shape.
fn has_picture(track: &TrackData, shown: &LevelData, baked: &Level) -> bool {
    let has_same_shape =
        |other: &TrackData| other.points == track.points && other.corners == track.corners;
    // A track that is too short or too long is not baked at all.
    let is_baked = track.points.first().is_some_and(|&gate| {
        baked.paths().any(|path| to_vec2(path.points[0]).as_dvec2().distance(gate.into()) < 1.0)
    });
    is_baked && shown.tracks.iter().any(has_same_shape)
}

/// One frame's overlay in the making. Each method adds one kind of thing to it.
struct FieldOverlay<'a> {
    builder: OverlayBuilder,
    /// The level's data, including the changes of the gesture in progress.
    data: &'a LevelData,
    toolbox: &'a Toolbox,
    /// The pointer's position on the field, unless it is over a panel.
    pointer: Option<DVec2>,
    grab_radius: f64,
}

impl FieldOverlay<'_> {
    fn grid_and_symmetry_axis(&mut self) {
        let size = self.data.field_size();
        let centre = size / 2.0;
        let vertical = |x: f64| [dvec2(x, 0.0), dvec2(x, size.y)];
        let horizontal = |y: f64| [dvec2(0.0, y), dvec2(size.x, y)];
        let grid_coordinates = |middle: f64| {
            let lines_per_side = (middle / GRID_SPACING) as i32;
            (-lines_per_side..=lines_per_side).map(move |i| middle + f64::from(i) * GRID_SPACING)
        };
        if self.toolbox.snaps_to_grid {
            let verticals = grid_coordinates(centre.x).map(vertical);
            for line in verticals.chain(grid_coordinates(centre.y).map(horizontal)) {
                self.builder.line(&line, GRID_LINE_WIDTH, GRID_COLOUR);
            }
        }
        match self.toolbox.symmetry {
            Symmetry::Off => {}
            Symmetry::LeftRight => self.builder.outlined_line(&vertical(centre.x), ui_style::MINT),
            Symmetry::TopBottom => {
                self.builder.outlined_line(&horizontal(centre.y), ui_style::MINT)
            }
            Symmetry::HalfTurn => {
                self.builder.pin(PinIcon::Rotate, centre, ROTATE_ICON_SIZE, ui_style::MINT);
            }
        }
    }

    /// Makes each cell of a track redder, the more of the bots' games were lost on it.
    fn losses(&mut self, report: &PlaytestResults) {
        let losses = Vec::from_iter(report.losses());
        for (track, path) in report.level.paths().enumerate() {
            for cell in 0..path.cells() as i32 {
                let ends = [cell, cell + 1].map(TrackPos::cells);
                let count = (losses.iter())
                    .filter(|(lost_track, stretch)| {
                        *lost_track == track && stretch.contains(ends[1])
                    })
                    .count();
                if count > 0 {
                    let severity = (count as f32 / LOSSES_FOR_MAX_ALPHA).min(1.0);
                    let alpha = MIN_LOSS_ALPHA + (MAX_LOSS_ALPHA - MIN_LOSS_ALPHA) * severity;
                    let line = ends.map(|end| to_vec2(path.point(end)).as_dvec2());
                    self.builder.track_band(&line, LOSS_COLOUR.with_alpha(alpha));
                }
            }
        }
    }

    /// A stand-in for a missing picture, the stretches that the tool edits, and the track's labels.
    fn track(&mut self, index: usize, has_picture: bool) {
        let object = FieldObject::Track(index);
        let polyline = self.data.polyline(object);
        if !has_picture {
            self.builder.track_placeholder(&polyline.positions());
        }
        if let Some(kind) = self.toolbox.tool.stretch_kind() {
            let colour = if kind == StretchKind::Tunnel { BLUE } else { ui_style::GOLD };
            let spans = kind.spans(&self.data.tracks[index]);
            for &span in spans.iter().take(MAX_HIGHLIGHTED_STRETCHES) {
                let line = polyline.positions_between(span);
                self.builder.track_band(&line, colour.with_alpha(STRETCH_ALPHA));
            }
        }
        if self.toolbox.selected_object() == Some(object) {
            self.builder.point_numbers(self.data, object);
        } else if let [gate, .., pit] = polyline.vertices[..] {
            self.builder.label_above(gate.position, phrase!("editor-gate"));
            self.builder.label_above(pit.position, phrase!("editor-pit"));
        }
    }

    /// The lines that the tool edits, and always the boss's routes, which the game does not draw.
    fn centre_lines(&mut self) {
        let Toolbox { tool, selection, .. } = self.toolbox;
        for object in self.data.objects().filter(|&it| tool.edits(it) || it.is_route()) {
            let colour = match selection.iter().any(|point| point.object == object) {
                true => ui_style::GOLD,
                false => ui_style::CREAM.with_alpha(UNSELECTED_LINE_ALPHA),
            };
            self.builder.outlined_line(&self.data.polyline(object).positions(), colour);
        }
    }

    fn pool_rims(&mut self) {
        let Some(tide) = &self.data.tide else { return };
        for (point, centre) in self.data.points_of(FieldObject::Pools) {
            let [_, _, radius] = tide.pools[point.index];
            let rim = (0..=POOL_RIM_SEGMENTS).map(|step| {
                let angle = TAU * f64::from(step) / f64::from(POOL_RIM_SEGMENTS);
                centre + DVec2::from_angle(angle) * radius
            });
            self.builder.outlined_line(&Vec::from_iter(rim), BLUE);
        }
    }

    fn gesture(&mut self, preview: GesturePreview) {
        match preview {
            GesturePreview::SelectionBox([a, b]) => {
                let outline = [a, dvec2(a.x, b.y), b, dvec2(b.x, a.y), a];
                self.builder.outlined_line(&outline, ui_style::GOLD);
            }
            GesturePreview::Stroke(stroke) => {
                let reflect = |&position| self.toolbox.symmetry.reflect(self.data, position);
                let reflected = Vec::from_iter(stroke.iter().filter_map(reflect));
                for line in [stroke, &reflected] {
                    self.builder
                        .track_band(line, ui_style::PANEL_FILL.with_alpha(STROKE_BAND_ALPHA));
                    self.builder.line(line, STROKE_WIDTH, ui_style::GOLD);
                }
            }
        }
    }

    /// Shows how the next click of the points tool would extend a line.
    fn line_to_next_point(&mut self) {
        if let Some(pointer) = self.pointer
            && let Some(end) = self.toolbox.end_to_extend(self.data)
            && let Some(from) = self.data.position(end)
        {
            self.builder
                .outlined_line(&[from, self.toolbox.snap(self.data, pointer)], ui_style::MINT);
        }
    }

    fn midpoints(&mut self) {
        for (_, midpoint) in self.toolbox.midpoints(self.data, self.grab_radius) {
            self.grabbable_pin(PinIcon::Plus, midpoint.position, MIDPOINT_SIZE, ui_style::CREAM);
        }
    }

    /// A switch that had to leave its crossing is tied to it with a line.
    fn crossing_switches(&mut self) {
        for switch in self.toolbox.crossing_switches(self.data, self.grab_radius) {
            if switch.position != switch.crossing.position {
                self.builder
                    .outlined_line(&[switch.crossing.position, switch.position], ui_style::GOLD);
            }
            self.grabbable_pin(PinIcon::Swap, switch.position, CROSSING_SIZE, ui_style::GOLD);
        }
    }

    fn selection_frame(&mut self) {
        let Some(SelectionFrame { corners, rotation_knob }) =
            self.toolbox.selection_frame(self.data, self.grab_radius)
        else {
            return;
        };
        let [a, b, c, d] = corners;
        self.builder.outlined_line(&[a, b, c, d, a], ui_style::MINT);
        for corner in corners {
            self.grabbable_pin(PinIcon::Corner, corner, FRAME_CORNER_SIZE, ui_style::MINT);
        }
        self.grabbable_pin(PinIcon::Rotate, rotation_knob, ROTATE_ICON_SIZE, ui_style::MINT);
    }

    fn points(&mut self) {
        let Toolbox { tool, selection, .. } = self.toolbox;
        for (point, position) in self.data.all_points().filter(|(it, _)| tool.edits(it.object)) {
            let (size, colour) = match selection.contains(&point) {
                true => (SELECTED_POINT_SIZE, ui_style::GOLD),
                false => (POINT_SIZE, ui_style::CREAM),
            };
            let scale = if point.object == FieldObject::Gems { GEM_POINT_SCALE } else { 1.0 };
            self.grabbable_pin(PinIcon::Point, position, size * scale, colour);
        }
    }

    /// A pin that grows while the pointer is near enough to grab it.
    fn grabbable_pin(&mut self, icon: PinIcon, position: DVec2, size: f32, colour: Color) {
        let is_hovered = self.pointer.is_some_and(|at| at.distance(position) <= self.grab_radius);
        let scale = if is_hovered { HOVER_SCALE } else { 1.0 };
        self.builder.pin(icon, position, size * scale, colour);
    }
}
