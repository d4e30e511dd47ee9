//! The window or video frame, and where the screen of 1600 by 900 units lies in it.

use bevy::{camera::ScalingMode, prelude::*};
use zuma_core::track::{Field, Point};

use super::AppSystems;

pub(crate) const SIZE: Vec2 = vec2(Field::STANDARD.width as f32, Field::STANDARD.height as f32);
pub(crate) const MIDDLE: Vec2 = vec2(SIZE.x / 2.0, SIZE.y / 2.0);

/// What a cropped canvas keeps of the screen's width, at least: room for the HUD and for a shot.
const NARROWEST: f32 = 740.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::BLACK))
        .insert_resource(Canvas::whole(SIZE.as_uvec2(), 1.0))
        .init_resource::<Pan>()
        .add_systems(Update, (aim_the_camera, scale_the_interface).in_set(AppSystems::Prepare));
}

/// The screen lies in its middle. A wider or taller canvas shows more ground, unless it is cropped.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Canvas {
    pub pixels: UVec2,
    /// Physical pixels to a logical one.
    pub scale_factor: f32,
    /// How much of the screen's width it shows.
    width: f32,
}

/// How far right of the screen's middle a cropped canvas looks.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Pan(pub f32);

impl Canvas {
    pub fn whole(pixels: UVec2, scale_factor: f32) -> Self {
        Self { pixels, scale_factor, width: SIZE.x }
    }

    /// A square or upright frame shows a part of the screen, large. Any other shows all of it.
    pub fn close_up(pixels: UVec2) -> Self {
        let width = match pixels.x as f32 / pixels.y as f32 {
            aspect @ ..=1.0 => (SIZE.y * aspect).max(NARROWEST),
            _ => SIZE.x,
        };
        Self { pixels, scale_factor: 1.0, width }
    }

    pub fn is_cropped(self) -> bool {
        self.width < SIZE.x
    }

    /// The part of the screen that is seen, before any [`Pan`].
    pub fn frame(self) -> Rect {
        Rect::from_center_size(MIDDLE, vec2(self.width, SIZE.y))
    }

    /// Pixels to a unit.
    pub fn scale(self) -> f32 {
        (self.pixels.as_vec2() / self.frame().size()).min_element().max(0.01)
    }

    /// The units that the canvas spans.
    pub fn span(self) -> Vec2 {
        self.pixels.as_vec2() / self.scale()
    }

    /// The units that it can show, however it pans. They reach whole pixels beyond it.
    pub fn extent(self) -> Vec2 {
        let beyond = ((SIZE.x - self.width) / 2.0 * self.scale()).ceil() / self.scale();
        self.span() + vec2(2.0 * beyond, 0.0)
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
    // Every picture has soft edges of its own, and multisampling halves a software renderer's speed.
    (Camera2d, Msaa::Off, IsDefaultUiCamera)
}

fn aim_the_camera(
    (canvas, pan): (Res<Canvas>, Res<Pan>),
    camera: Single<(&mut Projection, &mut Transform), With<Camera2d>>,
) {
    let (mut projection, mut transform) = camera.into_inner();
    if canvas.is_changed()
        && let Projection::Orthographic(projection) = &mut *projection
    {
        projection.scaling_mode =
            ScalingMode::AutoMin { min_width: canvas.width, min_height: SIZE.y };
    }
    // By whole pixels, so that the ground stays texel on pixel.
    transform.translation.x = (pan.0 * canvas.scale()).round() / canvas.scale();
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
            let canvas = Canvas::whole(pixels.into(), 2.0);
            assert!(canvas.to_screen(corner.into()).length() < 0.01);
            assert!(
                canvas.to_screen(canvas.pixels.as_vec2() - Vec2::from(corner)).distance(SIZE)
                    < 0.01
            );
        }
    }
}
