//! Which part of the field is seen between the panels.

use bevy::prelude::*;

use super::{
    Editor, EditorSystems,
    chrome::{BAR_HEIGHT, FOOT_HEIGHT, HINT_HEIGHT, PAGE_WIDTH, TOOLS_WIDTH},
};
use crate::{
    app::{
        FieldView,
        canvas::{Canvas, MIDDLE},
    },
    editor::model::EditParts,
};

/// As a share of the zoom that fits the field.
const WIDEST: f32 = 0.6;
const CLOSEST: f32 = 2.4;
/// How near the pointer must be to a point, in units of the screen.
const REACH: f32 = 15.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(EditorSystems::Follow));
}

pub(super) struct Camera {
    pub view: FieldView,
    /// The part of the screen that the panels leave.
    pub room: Rect,
    field: Vec2,
    wants_fit: bool,
}

impl Default for Camera {
    fn default() -> Self {
        Self { view: FieldView::WHOLE, room: Rect::EMPTY, field: Vec2::ONE, wants_fit: true }
    }
}

impl Camera {
    /// The same in units of the field.
    pub fn reach(&self) -> f64 {
        (REACH / self.view.zoom).into()
    }

    pub fn fit(&mut self) {
        self.wants_fit = true;
    }

    /// The point of the field at `about` stays there.
    pub fn zoom(&mut self, factor: f32, about: Vec2) {
        let (point, widest) =
            (self.view.to_field(about), WIDEST * (self.room.size() / self.field).min_element());
        self.view.zoom = (self.view.zoom * factor).max(widest).min(CLOSEST);
        self.pan(about - self.view.to_screen(point));
    }

    /// Moves the field on the screen, but never out of sight.
    pub fn pan(&mut self, by: Vec2) {
        let seen = self.view.to_field(self.room.center());
        self.view.centre += (seen - by / self.view.zoom).clamp(Vec2::ZERO, self.field) - seen;
    }

    pub fn look_at(&mut self, point: Vec2) {
        self.pan(self.room.center() - self.view.to_screen(point));
    }
}

pub(super) fn follow(mut editor: ResMut<Editor>, canvas: Res<Canvas>) {
    let Editor { project, camera, .. } = &mut *editor;
    let Some(design) = project.design() else { return };
    let whole = Rect::from_center_size(MIDDLE, canvas.extent());
    let room = Rect {
        min: whole.min + vec2(TOOLS_WIDTH, BAR_HEIGHT),
        max: whole.max - vec2(PAGE_WIDTH, FOOT_HEIGHT + HINT_HEIGHT),
    };
    let field = design.keys.size().as_vec2();
    if camera.wants_fit || (room, field) != (camera.room, camera.field) {
        *camera = Camera {
            view: FieldView::fitting(
                design.keys.size().as_vec2(),
                design.keys.handles().map(|(_, point)| point.as_vec2()),
                room,
            ),
            room,
            field,
            wants_fit: false,
        };
    }
}
