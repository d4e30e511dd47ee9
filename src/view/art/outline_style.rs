//! [`OutlineStyle`] renders headings and icons: a vertical gradient inside a dark outline.

use bevy::prelude::*;
use tiny_skia::{self as skia, PathBuilder};

use super::{colour::hex_to_bytes, font::text_outlines, picture::Picture};

/// Where the gradient starts and ends, as shares of the shape's height.
const GRADIENT_STOPS: [f32; 2] = [0.15, 0.9];
/// How far below the outline its copy is drawn as a drop shadow, in outline widths.
const SHADOW_DROP: f32 = 0.55;
/// The space around the shape for the outline and its shadow, in outline widths.
const MARGIN: f32 = 1.6;

/// The colours of outlined text or of an icon, each as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct OutlineStyle {
    pub top: u32,
    pub bottom: u32,
    pub outline: u32,
    /// In percent of the font size, or of the icon's size.
    pub outline_width: f32,
}

impl OutlineStyle {
    pub const GOLD: Self =
        Self { top: 0xFFF3B0, bottom: 0xF5A623, outline: 0x3A1C05, outline_width: 9.0 };
    pub const SILVER: Self =
        Self { top: 0xFFFFFF, bottom: 0xA9BCD0, outline: 0x141E2C, outline_width: 9.0 };
    pub const BRONZE: Self =
        Self { top: 0xFFD2A6, bottom: 0xD0753A, outline: 0x301204, outline_width: 9.0 };
    pub const CREAM: Self =
        Self { top: 0xFFFFFF, bottom: 0xF3E6C8, outline: 0x1C1408, outline_width: 9.0 };
    pub const MINT: Self =
        Self { top: 0xE2FFF6, bottom: 0x4FE0B0, outline: 0x04281F, outline_width: 9.0 };
    pub const RED: Self =
        Self { top: 0xFFD0B8, bottom: 0xFF5A3C, outline: 0x380600, outline_width: 9.0 };
    /// For what is not earned or not unlocked yet.
    pub const DIMMED: Self =
        Self { top: 0x2C4046, bottom: 0x1C2C31, outline: 0x081214, outline_width: 6.0 };
    pub const BUTTON_ICON: Self = Self::plain(0xFFF7E0);
    pub(super) const WHITE: Self = Self::plain(0xFFFFFF);

    /// One colour, with no outline.
    pub const fn plain(colour: u32) -> Self {
        Self { top: colour, bottom: colour, outline: colour, outline_width: 0.0 }
    }

    /// Renders one centred line in the game's font, at a font size of `pixels`.
    pub fn render_text(self, text: &str, pixels: f32) -> Picture {
        self.render_shape(text_outlines(text), pixels)
    }

    /// Renders a shape at `pixels` per unit, with its origin at the picture's centre. An empty
    /// shape gives one transparent pixel.
    pub(super) fn render_shape(self, shape: PathBuilder, pixels: f32) -> Picture {
        shape
            .finish()
            .and_then(|path| path.transform(skia::Transform::from_scale(pixels, pixels)))
            .and_then(|path| self.rasterise(&path, self.outline_width / 100.0 * pixels))
            .unwrap_or_else(|| Picture::transparent(UVec2::ONE))
    }

    fn rasterise(self, path: &skia::Path, outline_pixels: f32) -> Option<Picture> {
        let bounds = path.bounds();
        let reach = vec2(bounds.right().max(-bounds.left()), bounds.bottom().max(-bounds.top()));
        let centre = (reach + outline_pixels * MARGIN + 1.0).ceil();
        let size = 2 * centre.as_uvec2();
        let mut pixmap = skia::Pixmap::new(size.x, size.y)?;
        let to_centre = |drop: f32| skia::Transform::from_translate(centre.x, centre.y + drop);

        let mut paint = skia::Paint::default();
        if outline_pixels > 0.0 {
            paint.set_color(skia_colour(self.outline));
            // The fill will cover the inner half of the stroke.
            let width = 2.0 * outline_pixels;
            let stroke = skia::Stroke { width, line_join: skia::LineJoin::Round, ..default() };
            for drop in [SHADOW_DROP * outline_pixels, 0.0] {
                pixmap.stroke_path(path, &paint, &stroke, to_centre(drop), None);
            }
        }
        paint.shader = self.gradient(bounds)?;
        pixmap.fill_path(path, &paint, skia::FillRule::Winding, to_centre(0.0), None);

        // Transparent pixels take the outline's colour, so that filtering leaves no dark fringe.
        let [red, green, blue] = hex_to_bytes(self.outline);
        let straight_alpha = |pixel: &skia::PremultipliedColorU8| match pixel.demultiply() {
            pixel if pixel.alpha() == 0 => [red, green, blue, 0],
            pixel => [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()],
        };
        Some(Picture { size, pixels: pixmap.pixels().iter().map(straight_alpha).collect() })
    }

    fn gradient(self, bounds: skia::Rect) -> Option<skia::Shader<'static>> {
        skia::LinearGradient::new(
            skia::Point::from_xy(0.0, bounds.top()),
            skia::Point::from_xy(0.0, bounds.bottom()),
            vec![
                skia::GradientStop::new(GRADIENT_STOPS[0], skia_colour(self.top)),
                skia::GradientStop::new(GRADIENT_STOPS[1], skia_colour(self.bottom)),
            ],
            skia::SpreadMode::Pad,
            skia::Transform::identity(),
        )
    }
}

fn skia_colour(hex: u32) -> skia::Color {
    let [red, green, blue] = hex_to_bytes(hex);
    skia::Color::from_rgba8(red, green, blue, u8::MAX)
}
