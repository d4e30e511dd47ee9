//! The part of the canvas (the pixels of the window or video frame) that a game is drawn in.
//!
//! Every game is laid out on a screen of 1600 by 900 units of its own. Its viewport fits that
//! screen into a rectangle of the canvas, and clips what lies outside.

use bevy::prelude::*;
use zuma_core::{game::Setup, versus::Side};

use super::{FieldView, MovingCamera, ShownGame, canvas::Canvas};

/// Where a [`ShownGame`] is drawn. The default fills the canvas.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    /// In shares of the canvas, from (0, 0) at the top left to (1, 1).
    pub area: Rect,
    /// Where viewports overlap, the field with the higher order is in front. Every HUD is in front
    /// of all fields.
    pub order: u8,
    /// Makes the area show the middle half of the screen, with a Versus field fitted into it.
    pub is_half: bool,
    /// Makes an area that is a part of the canvas cut off the screen's sides, for a `camera`.
    pub is_close_up: bool,
    /// Shows another part of the screen than its middle, in a video.
    pub camera: Option<MovingCamera>,
    /// Screen units at the bottom that the game leaves free, as for the replay viewer's bar.
    pub footer: f32,
    /// Screen units on the right that an arcade game's field leaves free, as for a rival's.
    pub sidebar: f32,
    /// Replaces the usual fit of an arcade level's field, its playing area, on the screen, as for
    /// the editor's zoom.
    pub field_view: Option<FieldView>,
    /// Whether the player is panning or zooming, so that a sharp ground would be outdated at once.
    pub is_moving: bool,
}

const WHOLE_AREA: Rect = Rect { min: Vec2::ZERO, max: Vec2::ONE };

impl Default for Viewport {
    fn default() -> Self {
        Self {
            area: WHOLE_AREA,
            order: 0,
            is_half: false,
            is_close_up: false,
            camera: None,
            footer: 0.0,
            sidebar: 0.0,
            field_view: None,
            is_moving: false,
        }
    }
}

impl Viewport {
    /// The left or the right half of the canvas, for one field of a Versus round.
    pub fn of_side(side: Side) -> Self {
        let left = side.index() as f32 / 2.0;
        Self { area: Rect::new(left, 0.0, left + 0.5, 1.0), is_half: true, ..default() }
    }

    /// Whether the game fills the whole canvas.
    pub fn is_whole(&self) -> bool {
        self.area == WHOLE_AREA
    }

    /// The pixels of `canvas` that this viewport covers: at least one, and none outside it.
    pub fn pixels(&self, canvas: Canvas) -> URect {
        let size = canvas.pixels.max(UVec2::ONE);
        let to_pixel = |share: Vec2| (share * size.as_vec2()).round().as_uvec2();
        let min = to_pixel(self.area.min).min(size - 1);
        URect { min, max: to_pixel(self.area.max).clamp(min + 1, size) }
    }

    /// This viewport's part of `canvas`, as a canvas of its own.
    pub fn canvas(&self, canvas: Canvas) -> Canvas {
        let pixels = self.pixels(canvas).size();
        if self.is_half {
            Canvas::half(pixels, canvas.scale_factor)
        } else if self.is_close_up {
            Canvas::close_up(pixels)
        } else if self.is_whole() {
            canvas
        } else {
            Canvas::whole(pixels, canvas.scale_factor)
        }
    }

    /// The point of the game's screen under a physical pixel of `canvas`.
    pub fn to_screen(self, canvas: Canvas, pixel: Vec2) -> Vec2 {
        let within = pixel - self.pixels(canvas).min.as_vec2();
        self.canvas(canvas).to_screen(within)
    }

    /// The size in screen units of all that this viewport of `canvas` can show, round the screen's
    /// centre.
    pub fn reach(&self, canvas: Canvas) -> Vec2 {
        self.camera.map_or_else(|| self.canvas(canvas).size_in_units(), |camera| camera.reach)
    }

    /// Texels to a screen unit, for the pictures of the field.
    pub fn texel_scale(&self, canvas: Canvas) -> f32 {
        self.canvas(canvas).scale() * self.camera.map_or(1.0, |camera| camera.sharp_zoom)
    }

    /// Where the game's field lies on its screen.
    pub fn field_view(&self, game: &ShownGame) -> FieldView {
        match &game.header.setup {
            Setup::Arcade { level, .. } if self.is_half => {
                FieldView::in_half(level.field, self.footer)
            }
            Setup::Arcade { level, .. } => self.field_view.unwrap_or_else(|| {
                let view = FieldView::of(level).above_footer(self.footer);
                view.beside_sidebar(level.field, self.sidebar)
            }),
            Setup::Turns { .. } => FieldView::WHOLE,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::canvas::SCREEN_CENTRE;

    fn viewport(area: Rect) -> Viewport {
        Viewport { area, ..default() }
    }

    #[test]
    fn two_halves_share_every_pixel_and_each_has_its_screen_in_its_middle() {
        let canvas = Canvas::whole(uvec2(1281, 720), 1.0);
        let halves = [0.0, 0.5].map(|left| viewport(Rect::new(left, 0.0, left + 0.5, 1.0)));
        let [left, right] = halves.map(|half| half.pixels(canvas));
        assert_eq!((left.min.x, left.max.x, right.max.x), (0, right.min.x, 1281));
        for half in halves {
            let middle = half.pixels(canvas).as_rect().center();
            assert_eq!(half.to_screen(canvas, middle), SCREEN_CENTRE);
        }
    }

    #[test]
    fn any_area_of_any_canvas_has_a_pixel_inside_the_canvas() {
        let areas = [WHOLE_AREA, Rect::EMPTY, Rect::new(0.8, 0.8, 0.81, 3.0), Rect::default()];
        for size in [uvec2(1, 1), uvec2(300, 1), uvec2(1, 300), uvec2(1600, 900)] {
            for area in areas {
                let pixels = viewport(area).pixels(Canvas::whole(size, 1.0));
                assert!(!pixels.is_empty() && pixels.max.cmple(size).all(), "{area:?} of {size}");
            }
        }
    }
}
