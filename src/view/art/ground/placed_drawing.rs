//! [`PlacedDrawing`], a scene's landscape, a landmark or an ornament at its place on the field.

use bevy::prelude::*;
use tiny_skia::Transform;

use crate::view::art::{
    carving::CarvingPlacement,
    drawing::Drawing,
    solid::{Solid, solids_in},
};

/// A drawing at its place on the field.
#[derive(Clone, Copy)]
pub(super) struct PlacedDrawing<'a> {
    pub drawing: &'a Drawing,
    /// Of the centre of its page.
    pub position: Vec2,
    /// Multiplies the drawing's size.
    pub size: f32,
    /// In radians, clockwise.
    pub angle: f32,
    /// Whether the drawing's group `subject` is shown.
    pub has_subject: bool,
}

impl<'a> PlacedDrawing<'a> {
    pub fn new(drawing: &'a Drawing, position: Vec2, size: f32, angle: f32) -> Self {
        Self { drawing, position, size, angle, has_subject: true }
    }

    pub fn solids(self) -> impl Iterator<Item = Solid<'a>> {
        let solids = solids_in(self.drawing.tree().root(), Transform::identity());
        solids.into_iter().filter(move |solid| self.has_subject || !solid.is_in_subject)
    }

    /// From the page to the pixels of a grid that begins at `origin`, with `scale` pixels a unit.
    pub fn transform(self, origin: Vec2, scale: f32) -> Transform {
        let centre = (self.position - origin) * scale;
        CarvingPlacement { centre, scale: scale * self.size, angle: self.angle }
            .transform(self.drawing)
    }
}
