//! The canvas (the pixels of a window, a video frame or one game's part of them), and how it maps
//! to the screen, which here means the fixed rectangle that everything is laid out on.
//!
//! Three kinds of length are in use: pixels of the canvas; screen units, of which the UI and every
//! game's layout have 1600 by 900; and field units, those of a level's playing area, which a
//! `FieldView` maps to the screen. All three have `y` pointing down.

use bevy::{camera::CameraMainTextureUsages, prelude::*, render::render_resource::TextureUsages};
use zuma_core::track::{Field, Point};

use super::AppSystems;

pub(crate) const SCREEN_SIZE: Vec2 =
    vec2(Field::STANDARD.width as f32, Field::STANDARD.height as f32);
pub(crate) const SCREEN_CENTRE: Vec2 = vec2(SCREEN_SIZE.x / 2.0, SCREEN_SIZE.y / 2.0);

/// How much of its screen's width each field of a Versus round shows.
pub(crate) const HALF_SCREEN_WIDTH: f32 = SCREEN_SIZE.x / 2.0;

/// The least width of the screen that a close-up shows: enough for the HUD and for a shot.
const MIN_CLOSE_UP_WIDTH: f32 = 740.0;
/// The least width of a turn-based game's close-up. That game's HUD is shorter than the arcade's, and
/// its one row of balls needs no height.
const MIN_BOARD_CLOSE_UP_WIDTH: f32 = 600.0;
/// The fewest pixels to a screen unit, which keeps sizes in screen units finite in a tiny window.
const MIN_SCALE: f32 = 0.01;

pub(super) fn plugin(app: &mut App) {
    let fit = scale_ui.run_if(resource_changed::<Canvas>);
    app.insert_resource(ClearColor(Color::BLACK))
        .insert_resource(Canvas::whole(SCREEN_SIZE.as_uvec2(), 1.0))
        .add_systems(Update, fit.in_set(AppSystems::Prepare));
}

/// A rectangle of pixels with the screen centred in it. A canvas of another shape than the screen
/// shows more background around it, unless it is a close-up, which cuts off the screen's sides.
///
/// The resource is the whole window or video frame.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Canvas {
    pub pixels: UVec2,
    /// Physical pixels to a logical pixel.
    pub scale_factor: f32,
    /// How many units of the screen's width are shown.
    shown_width: f32,
}

impl Canvas {
    /// A canvas that shows the whole screen.
    pub fn whole(pixels: UVec2, scale_factor: f32) -> Self {
        Self { pixels, scale_factor, shown_width: SCREEN_SIZE.x }
    }

    /// A canvas that shows a part of the screen, large: about as much as fills its height.
    pub fn close_up(pixels: UVec2) -> Self {
        Self::at_least_as_wide(MIN_CLOSE_UP_WIDTH, pixels)
    }

    /// A [`close_up`](Self::close_up) of a turn-based game.
    pub fn board_close_up(pixels: UVec2) -> Self {
        Self::at_least_as_wide(MIN_BOARD_CLOSE_UP_WIDTH, pixels)
    }

    fn at_least_as_wide(least: f32, pixels: UVec2) -> Self {
        let filling = SCREEN_SIZE.y * pixels.x as f32 / pixels.y as f32;
        Self { pixels, scale_factor: 1.0, shown_width: filling.clamp(least, SCREEN_SIZE.x) }
    }

    /// A canvas that shows the middle half of the screen, as each field of a Versus round does.
    pub fn half(pixels: UVec2, scale_factor: f32) -> Self {
        Self { pixels, scale_factor, shown_width: HALF_SCREEN_WIDTH }
    }

    /// Whether the screen's sides are cut off.
    pub fn is_cropped(self) -> bool {
        self.shown_width < SCREEN_SIZE.x
    }

    /// The part of the screen that is visible, unless a camera moves over it.
    pub fn visible_screen(self) -> Rect {
        Rect::from_center_size(SCREEN_CENTRE, vec2(self.shown_width, SCREEN_SIZE.y))
    }

    /// Pixels to a screen unit.
    pub fn scale(self) -> f32 {
        (self.pixels.as_vec2() / self.visible_screen().size()).min_element().max(MIN_SCALE)
    }

    /// The canvas's size in screen units.
    pub fn size_in_units(self) -> Vec2 {
        self.pixels.as_vec2() / self.scale()
    }

    /// The point of the screen under a physical pixel.
    pub fn to_screen(self, pixel: Vec2) -> Vec2 {
        (pixel - self.pixels.as_vec2() / 2.0) / self.scale() + SCREEN_CENTRE
    }

    /// Where a rectangle of the screen lies, in shares of the canvas, as a viewport's area does.
    pub fn area_of(self, on_screen: Rect) -> Rect {
        let share = |point: Vec2| (point - SCREEN_CENTRE) / self.size_in_units() + 0.5;
        Rect { min: share(on_screen.min), max: share(on_screen.max) }
    }

    /// The nearest screen point that lies between pixels, where an image of even size is sharpest.
    pub fn snap_to_pixel(self, point: Vec2) -> Vec2 {
        let pixel = (point - SCREEN_CENTRE) * self.scale() + self.pixels.as_vec2() / 2.0;
        self.to_screen(pixel.round())
    }
}

/// Converts one of the simulation's integer points to field units.
pub(crate) fn to_vec2(point: Point) -> Vec2 {
    point.as_units().into()
}

/// A field's size in field units.
pub(crate) fn field_size(field: Field) -> Vec2 {
    ivec2(field.width, field.height).as_vec2()
}

/// The one camera, which draws all games and the UI.
pub(crate) fn camera() -> impl Bundle {
    // The ground is copied into the canvas, also when that is a texture to be scaled up.
    let usages = CameraMainTextureUsages::default().with(TextureUsages::COPY_DST);
    // Every image has soft edges of its own, and multisampling halves a software renderer's speed.
    (Camera2d, Msaa::Off, usages, IsDefaultUiCamera)
}

/// Makes one `px` of the UI one screen unit.
fn scale_ui(canvas: Res<Canvas>, mut scale: ResMut<UiScale>) {
    scale.0 = canvas.scale() / canvas.scale_factor;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pixel_maps_to_the_screen_in_any_shape_of_window() {
        for (pixels, corner) in
            [([800, 600], [0.0, 75.0]), ([3440, 1440], [440.0, 0.0]), ([3840, 2160], [0.0, 0.0])]
        {
            let (canvas, top_left) = (Canvas::whole(pixels.into(), 2.0), Vec2::from(corner));
            let bottom_right = canvas.pixels.as_vec2() - top_left;
            assert!(canvas.to_screen(top_left).length() < 0.01);
            assert!(canvas.to_screen(bottom_right).distance(SCREEN_SIZE) < 0.01);
        }
    }
}
