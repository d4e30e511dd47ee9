//! The zoom and position at which the editor shows the field between its panels.
//!
//! The field is the level's playing area, and field units are its coordinates. Screen units are
//! those of the 1600 by 900 screen that the interface is laid out on. The zoom is screen units to a
//! field unit.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use zuma_core::formats::level::LevelData;
use zuma_tools::editing::EditObjects;

use super::{layout::field_area, schedule::EditorSystems, state::Editor};
use crate::app::{
    FieldView, Viewport,
    canvas::{Canvas, SCREEN_CENTRE},
};

/// The smallest zoom, as a fraction of the zoom that just fits the field.
const MIN_ZOOM_OF_FIT: f32 = 0.6;
const MAX_ZOOM: f32 = 2.4;
/// How near the pointer must be to a point to grab it, in screen units.
const GRAB_RADIUS: f32 = 15.0;
/// How long after a pan or a zoom the camera counts as still moving.
const SETTLING_TIME: Duration = Duration::from_millis(200);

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
    last_moved: Option<Instant>,
}

impl Default for EditorCamera {
    fn default() -> Self {
        Self {
            view: FieldView::WHOLE,
            area: Rect::EMPTY,
            field_size: Vec2::ONE,
            needs_fit: true,
            last_moved: None,
        }
    }
}

impl EditorCamera {
    /// How near the pointer must be to a point to grab it, in field units.
    pub fn grab_radius(&self) -> f64 {
        (GRAB_RADIUS / self.view.zoom).into()
    }

    /// Shows this camera's view in its area only. Nothing is then baked or drawn behind the panels.
    pub fn viewport(&self, canvas: Canvas) -> Viewport {
        let to_share = |on_screen: Vec2| (on_screen - SCREEN_CENTRE) / canvas.size_in_units() + 0.5;
        let area = Rect { min: to_share(self.area.min), max: to_share(self.area.max) };
        let viewport = Viewport { area, ..default() };
        let middle = canvas.to_screen(viewport.pixels(canvas).as_rect().center());
        let field_view = FieldView {
            zoom: self.view.zoom * canvas.scale() / viewport.canvas(canvas).scale(),
            centre: self.view.to_field(middle),
        };
        let is_moving = self.last_moved.is_some_and(|moved| moved.elapsed() < SETTLING_TIME);
        Viewport { field_view: Some(field_view), is_moving, ..viewport }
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
        self.last_moved = Some(Instant::now());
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
        *camera = EditorCamera { view, area, field_size, needs_fit: false, last_moved: None };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_viewport_shows_each_point_of_the_field_where_the_pointer_finds_it() {
        for pixels in [[800, 600], [1280, 720], [3440, 1440], [3840, 2160]] {
            let canvas = Canvas::whole(pixels.into(), 1.0);
            let view = FieldView { zoom: 0.7, centre: vec2(900.0, 520.0) };
            let camera = EditorCamera { view, area: field_area(canvas), ..default() };
            let viewport = camera.viewport(canvas);
            let Rect { min, max } = viewport.pixels(canvas).as_rect();
            assert!(canvas.to_screen(min).distance(camera.area.min) < 2.0);
            for pixel in [min, max] {
                let shown =
                    viewport.field_view.unwrap().to_field(viewport.to_screen(canvas, pixel));
                assert!(shown.distance(view.to_field(canvas.to_screen(pixel))) < 0.01);
            }
        }
    }
}
