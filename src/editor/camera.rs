//! The zoom and position at which the editor shows the field between its panels.
//!
//! The field is the level's playing area, and field units are its coordinates. Screen units are
//! those of the 1600 by 900 screen that the interface is laid out on. The zoom is screen units to a
//! field unit.

use bevy::prelude::*;
use zuma_core::formats::level::LevelData;
use zuma_tools::editing::EditObjects;

use super::{layout::field_area, schedule::EditorSystems, state::Editor};
use crate::app::{FieldView, canvas::Canvas};

/// The smallest zoom, as a fraction of the zoom that just fits the field.
const MIN_ZOOM_OF_FIT: f32 = 0.6;
const MAX_ZOOM: f32 = 2.4;
/// How near the pointer must be to a point to grab it, in screen units.
const GRAB_RADIUS: f32 = 15.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, refit_camera.in_set(EditorSystems::React));
}

#[derive(Resource)]
pub(super) struct EditorCamera {
    pub view: FieldView,
    /// The part of the screen that the panels leave for the field.
    pub area: Rect,
    field_size: Vec2,
    needs_fit: bool,
}

impl Default for EditorCamera {
    fn default() -> Self {
        Self { view: FieldView::WHOLE, area: Rect::EMPTY, field_size: Vec2::ONE, needs_fit: true }
    }
}

impl EditorCamera {
    /// How near the pointer must be to a point to grab it, in field units.
    pub fn grab_radius(&self) -> f64 {
        (GRAB_RADIUS / self.view.zoom).into()
    }

    /// Shows the whole field, from later in this frame on.
    pub fn fit_field(&mut self) {
        self.needs_fit = true;
    }

    /// Zooms by `factor`. What is at `on_screen` stays there.
    pub fn zoom_at(&mut self, on_screen: Vec2, factor: f32) {
        let on_field = self.view.to_field(on_screen);
        let min_zoom = MIN_ZOOM_OF_FIT * (self.area.size() / self.field_size).min_element();
        self.view.zoom = (self.view.zoom * factor).max(min_zoom).min(MAX_ZOOM);
        self.pan(on_screen - self.view.to_screen(on_field));
    }

    /// Moves the field by `offset` screen units, but never away from the middle of the area.
    pub fn pan(&mut self, offset: Vec2) {
        let old_middle = self.view.to_field(self.area.center());
        let new_middle = (old_middle - offset / self.view.zoom).clamp(Vec2::ZERO, self.field_size);
        self.view.centre += new_middle - old_middle;
    }

    /// Brings a point of the field to the middle of the area.
    pub fn centre_on(&mut self, on_field: Vec2) {
        self.pan(self.area.center() - self.view.to_screen(on_field));
    }
}

/// The view that fits a level's field, with the points that lie a little off it, into `area`.
pub(super) fn view_of_whole_field(data: &LevelData, area: Rect) -> FieldView {
    let points = data.all_points().map(|(_, position)| position.as_vec2());
    FieldView::fitting(data.field_size().as_vec2(), points, area)
}

/// Fits the field in when asked to, and when the window or the field changes its size.
pub(super) fn refit_camera(
    editor: Res<Editor>,
    canvas: Res<Canvas>,
    mut camera: ResMut<EditorCamera>,
) {
    let Some(level) = editor.level() else { return };
    let (area, field_size) = (field_area(*canvas), level.data.field_size().as_vec2());
    if camera.needs_fit || area != camera.area || field_size != camera.field_size {
        let view = view_of_whole_field(&level.data, area);
        *camera = EditorCamera { view, area, field_size, needs_fit: false };
    }
}
