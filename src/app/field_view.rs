//! Where a level's field lies on the screen.

use bevy::prelude::*;
use zuma_core::{formats::level::LevelData, game::SimVersion, level::Level};

use super::canvas::{MIDDLE, SIZE, field, size_of_field};
use crate::editor::model::EditParts;

/// The top of the screen that the HUD's plates take.
const HUD: f32 = 76.0;
/// On its other sides, room for the field's wall and for a shooter at its edge.
const BORDER: f32 = 24.0;
/// How far a boss's picture reaches above its place, which may be past the field's top.
const BOSS_HEIGHT: f32 = 150.0;

/// A point that is farther off the field is a slip, and not worth showing.
const FARTHEST_POINT: f32 = 500.0;

/// The screen is the 1600 by 900 units that the interface is laid out in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FieldView {
    /// Units of the screen to one of the field.
    pub zoom: f32,
    /// The point of the field that is in the middle of the screen.
    pub centre: Vec2,
}

impl FieldView {
    /// The field is the screen.
    pub const WHOLE: Self = Self { zoom: 1.0, centre: MIDDLE };

    /// A level of version 1 leaves room for the HUD itself. Any other is fitted in under it.
    pub fn of(level: &Level) -> Self {
        if level.version == SimVersion::V1 {
            return Self::WHOLE;
        }
        let halts = level.boss.iter().flat_map(|boss| boss.routes.iter().flatten().copied());
        let top = halts.map(|halt| field(halt).y - BOSS_HEIGHT).fold(0.0, f32::min);
        let all = Rect { min: vec2(0.0, top), max: size_of_field(level.field) };
        let zoom = ((SIZE - vec2(2.0 * BORDER, HUD + BORDER)) / all.size()).min_element();
        Self { zoom, centre: all.center() - vec2(0.0, (HUD - BORDER) / zoom / 2.0) }
    }

    /// The same, smaller, so that it leaves `footer` units at the foot of the screen free.
    pub fn above(self, footer: f32) -> Self {
        let (shrink, anchor) = (1.0 - footer / (SIZE.y - HUD), vec2(MIDDLE.x, HUD));
        let zoom = self.zoom * shrink;
        Self { zoom, centre: self.centre + (MIDDLE - anchor) * (1.0 - shrink) / zoom }
    }

    /// All of a level in the making, with its points off the field, in a part of the screen.
    pub fn fitting(keys: &LevelData, room: Rect) -> Self {
        let field = Rect::from_corners(Vec2::ZERO, keys.size().as_vec2());
        let all = keys.handles().fold(field, |all, (_, point)| all.union_point(point.as_vec2()));
        let all = all.intersect(field.inflate(FARTHEST_POINT)).inflate(2.0 * BORDER);
        let zoom = (room.size() / all.size()).min_element();
        Self { zoom, centre: all.center() - (room.center() - MIDDLE) / zoom }
    }

    pub fn to_screen(self, point: Vec2) -> Vec2 {
        (point - self.centre) * self.zoom + MIDDLE
    }

    pub fn to_field(self, on_screen: Vec2) -> Vec2 {
        (on_screen - MIDDLE) / self.zoom + self.centre
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign;

    #[test]
    fn a_field_lies_between_the_hud_and_a_footer() {
        for level in (0..campaign::LEVELS).map(campaign::level) {
            let view = FieldView::of(level).above(120.0);
            assert!(view.to_screen(Vec2::ZERO).y >= HUD - 0.01);
            assert!(view.to_screen(size_of_field(level.field)).y <= SIZE.y - 120.0);
        }
    }
}
