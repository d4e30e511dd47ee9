//! The window or video frame, and where the screen of 1600 by 900 units lies in it.

use bevy::{camera::ScalingMode, prelude::*};

use super::AppSystems;
use crate::track::{Field, Point};

pub(crate) const SIZE: Vec2 = vec2(Field::STANDARD.width as f32, Field::STANDARD.height as f32);
pub(crate) const MIDDLE: Vec2 = vec2(SIZE.x / 2.0, SIZE.y / 2.0);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::BLACK))
        .insert_resource(Canvas { pixels: SIZE.as_uvec2(), scale_factor: 1.0 })
        .add_systems(Update, scale_the_interface.in_set(AppSystems::Prepare));
}

/// The whole screen always fits, in the middle; a wider or taller canvas shows more ground.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Canvas {
    pub pixels: UVec2,
    /// Physical pixels to a logical one.
    pub scale_factor: f32,
}

impl Canvas {
    /// Pixels to a unit.
    pub fn scale(self) -> f32 {
        (self.pixels.as_vec2() / SIZE).min_element().max(0.01)
    }

    /// The units that the canvas spans.
    pub fn extent(self) -> Vec2 {
        self.pixels.as_vec2() / self.scale()
    }

    /// The point of the screen under a physical pixel.
    pub fn to_screen(self, pixel: Vec2) -> Vec2 {
        (pixel - self.pixels.as_vec2() / 2.0) / self.scale() + MIDDLE
    }

    /// The nearest point that lies between pixels, where a picture of even size is sharpest.
    pub fn snap(self, point: Vec2) -> Vec2 {
        self.to_screen(((point - MIDDLE) * self.scale() + self.pixels.as_vec2() / 2.0).round())
    }
}

/// A point of the simulation, in field units.
pub(crate) fn field(point: Point) -> Vec2 {
    point.as_units().into()
}

pub(crate) fn size_of_field(field: Field) -> Vec2 {
    ivec2(field.width, field.height).as_vec2()
}

pub(crate) fn camera() -> impl Bundle {
    let scaling_mode = ScalingMode::AutoMin { min_width: SIZE.x, min_height: SIZE.y };
    let projection =
        OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() };
    // Every picture has soft edges of its own, and multisampling halves a software renderer's speed.
    (Camera2d, Projection::Orthographic(projection), Msaa::Off, IsDefaultUiCamera)
}

/// Makes one pixel of the interface one unit of the screen.
fn scale_the_interface(canvas: Res<Canvas>, mut scale: ResMut<UiScale>) {
    if canvas.is_changed() {
        scale.0 = canvas.scale() / canvas.scale_factor;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pixel_maps_to_the_screen_in_any_shape_of_window() {
        for (pixels, corner) in
            [([800, 600], [0.0, 75.0]), ([3440, 1440], [440.0, 0.0]), ([3840, 2160], [0.0, 0.0])]
        {
            let canvas = Canvas { pixels: pixels.into(), scale_factor: 2.0 };
            assert!(canvas.to_screen(corner.into()).length() < 0.01);
            assert!(
                canvas.to_screen(canvas.pixels.as_vec2() - Vec2::from(corner)).distance(SIZE)
                    < 0.01
            );
        }
    }
}
