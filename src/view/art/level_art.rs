//! A level's own background and foreground, fitted to its field.
//!
//! A picture keeps its proportions, and is scaled to cover the field. Where the window reaches past
//! a background, it shows a blurred and darker reflection of it.

use bevy::prelude::*;
use tiny_skia::{FilterQuality, Paint, Pattern, Pixmap, SpreadMode, Transform};
use zuma_core::level::{Level, MediaFile};
use zuma_tools::media::decode_picture;

use super::picture::Picture;
use crate::app::canvas::field_size;

/// Shows through a background's transparent parts.
const UNDERCOAT: [u8; 3] = [16, 18, 24];
/// The reflection is blurred by shrinking it to pixels of about this many field units.
const BLUR_SIZE: f32 = 70.0;
/// The reflection is smooth, so it is drawn at this many field units to a pixel, and enlarged.
const SURROUND_PIXEL: f32 = 8.0;
const SURROUND_BRIGHTNESS: f32 = 0.55;

/// Whether a level with a background paints its own roofs and bridges. Without a foreground the game must draw
/// those, or the balls in a tunnel would look as if they could be hit.
pub(super) fn replaces_covers(level: &Level) -> bool {
    !level.look.draws_track
        && level.look.foreground.as_ref().is_some_and(|file| file.bytes().is_some())
}

/// The picture that takes the ground's place, for an `area` of the field at `scale` pixels a unit.
/// `None` if the level has none, or it is missing.
pub(super) fn background(level: &Level, area: Rect, scale: f32) -> Option<Picture> {
    let fitted = FittedPicture::new(level.look.background.as_ref()?, level, scale)?;
    let mut canvas = blank(Picture::size_for(area.size(), scale))?;
    let surround = fitted.surround(area, scale)?;
    let whole = Rect::from_corners(Vec2::ZERO, pixel_size(&canvas));
    draw(&mut canvas, &surround, whole, &default());
    fitted.draw_on(&mut canvas, area);
    Some(Picture::from_pixmap(&canvas))
}

/// Like [`background`], for the picture above the balls.
pub(super) fn foreground(level: &Level, area: Rect, scale: f32) -> Option<Picture> {
    let fitted = FittedPicture::new(level.look.foreground.as_ref()?, level, scale)?;
    let size = Picture::size_for(area.size(), scale);
    let mut canvas = Pixmap::new(size.x, size.y)?;
    fitted.draw_on(&mut canvas, area);
    Some(Picture::from_pixmap(&canvas))
}

struct FittedPicture {
    pixmap: Pixmap,
    /// In field units.
    rect: Rect,
}

impl FittedPicture {
    fn new(file: &MediaFile, level: &Level, scale: f32) -> Option<Self> {
        let field = field_size(level.field);
        let pixmap = decode_picture(file.bytes()?, field * scale).ok()?;
        let size = pixel_size(&pixmap) * (field / pixel_size(&pixmap)).max_element();
        Some(Self { pixmap, rect: Rect::from_center_size(field / 2.0, size) })
    }

    /// The picture's place in the pixels of a `canvas` that shows `area`.
    fn rect_on(&self, canvas: &Pixmap, area: Rect) -> Rect {
        let scale = pixel_size(canvas) / area.size();
        let to_pixels = |point: Vec2| (point - area.min) * scale;
        Rect::from_corners(to_pixels(self.rect.min), to_pixels(self.rect.max))
    }

    fn draw_on(&self, canvas: &mut Pixmap, area: Rect) {
        let rect = self.rect_on(canvas, area);
        draw(canvas, &self.pixmap, rect, &default());
    }

    /// All of `area` at a low resolution, filled with the picture's blurred reflections.
    fn surround(&self, area: Rect, scale: f32) -> Option<Pixmap> {
        let mut blurred = self.pixmap.clone();
        // Bilinear sampling averages two pixels each way, so it halves a picture without loss.
        while blurred.width().min(blurred.height()) > 1
            && self.rect.width() / pixel_size(&blurred).x < BLUR_SIZE
        {
            let mut half = Pixmap::new(blurred.width().div_ceil(2), blurred.height().div_ceil(2))?;
            let whole = Rect::from_corners(Vec2::ZERO, pixel_size(&half));
            draw(&mut half, &blurred, whole, &default());
            blurred = half;
        }
        let mut canvas = blank(Picture::size_for(area.size(), scale.min(1.0 / SURROUND_PIXEL)))?;
        let style = DrawStyle {
            spread: SpreadMode::Reflect,
            quality: FilterQuality::Bicubic,
            opacity: SURROUND_BRIGHTNESS,
        };
        let rect = self.rect_on(&canvas, area);
        draw(&mut canvas, &blurred, rect, &style);
        Some(canvas)
    }
}

struct DrawStyle {
    /// With `Pad`, nothing is drawn outside the picture.
    spread: SpreadMode,
    quality: FilterQuality,
    opacity: f32,
}

impl Default for DrawStyle {
    fn default() -> Self {
        Self { spread: SpreadMode::Pad, quality: FilterQuality::Bilinear, opacity: 1.0 }
    }
}

/// Stretches `picture` over the pixels `rect` of `canvas`.
fn draw(canvas: &mut Pixmap, picture: &Pixmap, rect: Rect, style: &DrawStyle) {
    let scale = rect.size() / pixel_size(picture);
    let transform = Transform::from_row(scale.x, 0.0, 0.0, scale.y, rect.min.x, rect.min.y);
    let shader =
        Pattern::new(picture.as_ref(), style.spread, style.quality, style.opacity, transform);
    let whole = Rect::from_corners(Vec2::ZERO, pixel_size(canvas));
    let Rect { min, max } =
        if style.spread == SpreadMode::Pad { whole.intersect(rect) } else { whole };
    if let Some(filled) = tiny_skia::Rect::from_ltrb(min.x, min.y, max.x, max.y) {
        let paint = Paint { shader, anti_alias: false, ..default() };
        canvas.fill_rect(filled, &paint, Transform::identity(), None);
    }
}

fn blank(size: UVec2) -> Option<Pixmap> {
    let ([red, green, blue], mut pixmap) = (UNDERCOAT, Pixmap::new(size.x, size.y)?);
    pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX));
    Some(pixmap)
}

fn pixel_size(pixmap: &Pixmap) -> Vec2 {
    uvec2(pixmap.width(), pixmap.height()).as_vec2()
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    /// The field at a tenth of its size, with 20 pixels beyond it on every side.
    const AREA: Rect = Rect { min: vec2(-200.0, -200.0), max: vec2(1800.0, 1100.0) };
    const SCALE: f32 = 0.1;

    fn painted_level() -> Level {
        let levels = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/version-3/levels");
        zuma_tools::media::read_level(&Path::new(levels).join("painted.toml")).unwrap()
    }

    #[test]
    fn a_background_fills_the_whole_area_and_is_darker_beyond_the_field() {
        let picture = background(&painted_level(), AREA, SCALE).unwrap();
        assert_eq!(picture.size, uvec2(200, 130));
        assert!(picture.pixels.iter().all(|&[.., alpha]| alpha == u8::MAX));
        let [inside, outside] = [20, 19].map(|y| picture.pixel(uvec2(60, y))[0]);
        assert!(inside > 230 && (100..160).contains(&outside), "{inside}, {outside}");
    }

    #[test]
    fn a_foreground_lines_up_with_the_field() {
        let picture = foreground(&painted_level(), AREA, SCALE).unwrap();
        let solid = picture.visible_pixels().filter(|(_, [.., alpha])| *alpha > 127);
        let bounds = solid.fold(URect::EMPTY, |bounds, (position, _)| bounds.union_point(position));
        // The roof is painted from [700, 290] to [905, 435].
        assert_eq!(bounds.min, uvec2(90, 49));
        assert!((bounds.max - uvec2(109, 62)).max_element() <= 1, "{bounds:?}");
    }
}
