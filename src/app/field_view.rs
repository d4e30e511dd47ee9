//! The zoom and position with which an arcade level's field is shown on the screen.
//!
//! The field is the level's playing area, measured in its own field units. The screen is the fixed
//! layout of 1600 by 900 screen units, whatever the window's size.

use bevy::prelude::*;
use zuma_core::{game::SimVersion, level::Level, track::Field};

use super::canvas::{HALF_SCREEN_WIDTH, SCREEN_CENTRE, SCREEN_SIZE, field_size, to_vec2};

/// Screen units at the top that the HUD's panels take.
const HUD_HEIGHT: f32 = 76.0;
/// The same for a Versus field, whose plate has the row of waiting attacks below it.
const VERSUS_HUD_HEIGHT: f32 = 150.0;
/// Screen units on the other three sides, for the field's wall and for a shooter at its edge.
const BORDER: f32 = 24.0;
/// Field units that a boss's drawing reaches above its position, which may be past the field's top.
const BOSS_HEIGHT: f32 = 150.0;
/// A point more field units than this off the field is a typing mistake, and not worth fitting in.
const MAX_OVERHANG: f32 = 500.0;

/// Maps field units to screen units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FieldView {
    /// Screen units to a field unit.
    pub zoom: f32,
    /// The point of the field that is shown at the screen's centre.
    pub centre: Vec2,
}

impl FieldView {
    /// Makes one field unit one screen unit.
    pub const WHOLE: Self = Self { zoom: 1.0, centre: SCREEN_CENTRE };

    /// Fits a level's field in below the HUD. A version-1 level leaves room for the HUD itself.
    pub fn of(level: &Level) -> Self {
        if level.version == SimVersion::V1 {
            return Self::WHOLE;
        }
        let boss_stops = level.boss.iter().flat_map(|boss| boss.routes.iter().flatten().copied());
        let top = boss_stops.map(|stop| to_vec2(stop).y - BOSS_HEIGHT).fold(0.0, f32::min);
        let bounds = Rect { min: vec2(0.0, top), max: field_size(level.field) };
        let available = SCREEN_SIZE - vec2(2.0 * BORDER, HUD_HEIGHT + BORDER);
        let zoom = (available / bounds.size()).min_element();
        // The HUD is taller than the bottom border, so the field moves down by half the difference.
        Self { zoom, centre: bounds.center() - vec2(0.0, (HUD_HEIGHT - BORDER) / zoom / 2.0) }
    }

    /// Fits a Versus field into the middle half of the screen, between its HUD and `footer`.
    pub fn in_half(field: Field, footer: f32) -> Self {
        let room = SCREEN_SIZE.y - VERSUS_HUD_HEIGHT - footer;
        let zoom = ((vec2(HALF_SCREEN_WIDTH, room) - BORDER) / field_size(field)).min_element();
        let drop = VERSUS_HUD_HEIGHT + room / 2.0 - SCREEN_CENTRE.y;
        Self { zoom, centre: field_size(field) / 2.0 - Vec2::Y * drop / zoom }
    }

    /// Shrinks the field towards the HUD, to leave `footer` screen units free at the bottom.
    pub fn above_footer(self, footer: f32) -> Self {
        let shrink = 1.0 - footer / (SCREEN_SIZE.y - HUD_HEIGHT);
        let zoom = self.zoom * shrink;
        // The point of the field under the middle of the HUD's lower edge stays where it is.
        let anchor = vec2(SCREEN_CENTRE.x, HUD_HEIGHT);
        Self { zoom, centre: self.centre + (SCREEN_CENTRE - anchor) * (1.0 - shrink) / zoom }
    }

    /// Moves the field to the left, and shrinks it as far as it must, to leave `sidebar` screen units
    /// free on the right.
    pub fn beside_sidebar(self, field: Field, sidebar: f32) -> Self {
        if sidebar == 0.0 {
            return self;
        }
        let (size, room) = (field_size(field), SCREEN_SIZE.x - sidebar);
        let zoom = self.zoom.min((room - 2.0 * BORDER) / size.x);
        let middle = vec2(room / 2.0, self.to_screen(size / 2.0).y);
        Self { zoom, centre: size / 2.0 - (middle - SCREEN_CENTRE) / zoom }
    }

    /// Fits a field of `size`, and those `points` that lie a little off it, into `area` of the screen.
    pub fn fitting(size: Vec2, points: impl Iterator<Item = Vec2>, area: Rect) -> Self {
        let field = Rect::from_corners(Vec2::ZERO, size);
        let bounds = points.fold(field, |bounds, point| bounds.union_point(point));
        let bounds = bounds.intersect(field.inflate(MAX_OVERHANG)).inflate(2.0 * BORDER);
        // A tiny window leaves an area of no size, or less.
        let zoom = (area.size().max(Vec2::ONE) / bounds.size()).min_element();
        Self { zoom, centre: bounds.center() - (area.center() - SCREEN_CENTRE) / zoom }
    }

    pub fn to_screen(self, on_field: Vec2) -> Vec2 {
        (on_field - self.centre) * self.zoom + SCREEN_CENTRE
    }

    pub fn to_field(self, on_screen: Vec2) -> Vec2 {
        (on_screen - SCREEN_CENTRE) / self.zoom + self.centre
    }

    pub fn area_to_screen(self, on_field: Rect) -> Rect {
        Rect { min: self.to_screen(on_field.min), max: self.to_screen(on_field.max) }
    }

    pub fn area_to_field(self, on_screen: Rect) -> Rect {
        Rect { min: self.to_field(on_screen.min), max: self.to_field(on_screen.max) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign;

    #[test]
    fn a_field_lies_between_the_hud_and_a_footer() {
        for level in campaign::level_ids().map(campaign::level_at) {
            let view = FieldView::of(level).above_footer(120.0);
            assert!(view.to_screen(Vec2::ZERO).y >= HUD_HEIGHT - 0.01);
            assert!(view.to_screen(field_size(level.field)).y <= SCREEN_SIZE.y - 120.0);
        }
    }

    #[test]
    fn a_field_lies_left_of_a_sidebar_and_below_the_hud() {
        for level in campaign::level_ids().map(campaign::level_at) {
            let view = FieldView::of(level).beside_sidebar(level.field, 350.0);
            assert!(view.to_screen(Vec2::ZERO).cmpge(vec2(0.0, HUD_HEIGHT - 0.01)).all());
            assert!(view.to_screen(field_size(level.field)).cmple(vec2(1250.0, 900.0)).all());
        }
    }

    #[test]
    fn a_versus_field_lies_in_its_half_between_the_hud_and_a_footer() {
        for level in &zuma_tools::versus::built_in().tracks {
            for footer in [0.0, 124.0] {
                let view = FieldView::in_half(level.field, footer);
                let room = Rect::new(400.0, VERSUS_HUD_HEIGHT, 1200.0, SCREEN_SIZE.y - footer);
                let corners = [Vec2::ZERO, field_size(level.field)].map(|it| view.to_screen(it));
                assert!(corners.into_iter().all(|corner| room.contains(corner)), "{}", level.name);
            }
        }
    }

    #[test]
    fn a_field_fitted_into_an_area_of_no_size_keeps_a_positive_zoom() {
        for area in [Rect::default(), Rect { min: SCREEN_SIZE, max: Vec2::ZERO }] {
            let view = FieldView::fitting(SCREEN_SIZE, std::iter::empty(), area);
            assert!(view.zoom > 0.0 && view.centre.is_finite());
        }
    }
}
