//! Outlined shapes and lettering.

use bevy::prelude::*;
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};
use tiny_skia::{self as skia, PathBuilder};

use super::picture::Picture;

pub(crate) const FONT: &[u8] = include_bytes!("../../../assets/fonts/Fredoka-SemiBold.ttf");

/// A fill that shades from top to bottom, inside an outline. Colours are `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ink {
    pub top: u32,
    pub bottom: u32,
    pub outline: u32,
    /// In percent of the shape's size.
    pub outline_width: f32,
}

impl Ink {
    pub const GOLD: Self =
        Self { top: 0xFFF3B0, bottom: 0xF5A623, outline: 0x3A1C05, outline_width: 9.0 };
    pub const CREAM: Self =
        Self { top: 0xFFFFFF, bottom: 0xF3E6C8, outline: 0x1C1408, outline_width: 9.0 };
    pub const MINT: Self =
        Self { top: 0xE2FFF6, bottom: 0x4FE0B0, outline: 0x04281F, outline_width: 9.0 };
    pub const RED: Self =
        Self { top: 0xFFD0B8, bottom: 0xFF5A3C, outline: 0x380600, outline_width: 9.0 };
    pub const DULL: Self =
        Self { top: 0x2C4046, bottom: 0x1C2C31, outline: 0x081214, outline_width: 6.0 };

    /// An icon on a button.
    pub const GLYPH: Self = Self::plain(0xFFF7E0);

    pub const fn plain(colour: u32) -> Self {
        Self { top: colour, bottom: colour, outline: colour, outline_width: 0.0 }
    }

    /// Draws a shape that is about one unit large, `pixels` large, with its origin in the middle.
    pub(super) fn draw(self, shape: PathBuilder, pixels: f32) -> Picture {
        let sized = shape
            .finish()
            .and_then(|path| path.transform(skia::Transform::from_scale(pixels, pixels)));
        sized
            .and_then(|path| self.rasterise(&path, self.outline_width / 100.0 * pixels))
            .unwrap_or(Picture::blank(UVec2::ONE))
    }

    fn rasterise(self, path: &skia::Path, outline: f32) -> Option<Picture> {
        let bounds = path.bounds();
        let reach = vec2(bounds.right().max(-bounds.left()), bounds.bottom().max(-bounds.top()));
        let half = (reach + outline * 1.6 + 1.0).ceil();
        let mut pixmap = skia::Pixmap::new(2 * half.x as u32, 2 * half.y as u32)?;
        let colour = |hex: u32| {
            let [_, r, g, b] = hex.to_be_bytes();
            skia::Color::from_rgba8(r, g, b, 255)
        };
        let mut paint = skia::Paint::default();
        paint.set_color(colour(self.outline));
        let stroke =
            skia::Stroke { width: 2.0 * outline, line_join: skia::LineJoin::Round, ..default() };
        // The outline is drawn twice, once lower, which stands the shape on a shadow.
        for drop in [0.55 * outline, 0.0].into_iter().filter(|_| outline > 0.0) {
            pixmap.stroke_path(
                path,
                &paint,
                &stroke,
                skia::Transform::from_translate(half.x, half.y + drop),
                None,
            );
        }
        paint.shader = skia::LinearGradient::new(
            skia::Point::from_xy(0.0, bounds.top()),
            skia::Point::from_xy(0.0, bounds.bottom()),
            vec![
                skia::GradientStop::new(0.15, colour(self.top)),
                skia::GradientStop::new(0.9, colour(self.bottom)),
            ],
            skia::SpreadMode::Pad,
            skia::Transform::identity(),
        )?;
        pixmap.fill_path(
            path,
            &paint,
            skia::FillRule::Winding,
            skia::Transform::from_translate(half.x, half.y),
            None,
        );

        // Clear pixels take the outline's colour, so that filtering leaves no dark fringe.
        let [_, r, g, b] = self.outline.to_be_bytes();
        let straight = |pixel: &skia::PremultipliedColorU8| match pixel.demultiply() {
            clear if clear.alpha() == 0 => [r, g, b, 0],
            pixel => [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()],
        };
        Some(Picture {
            size: (2.0 * half).as_uvec2(),
            pixels: pixmap.pixels().iter().map(straight).collect(),
        })
    }

    /// One centred line of the game's font, with an em of `pixels`.
    pub fn letter(self, text: &str, pixels: f32) -> Picture {
        self.draw(outlines(text), pixels)
    }
}

/// Whether the game's font has all of it. Only a label falls back to the system's fonts.
pub(crate) fn can_letter(text: &str) -> bool {
    text.chars().all(|character| font().charmap().map(character).is_some())
}

fn font() -> FontRef<'static> {
    FontRef::new(FONT).expect("the embedded font is valid")
}

/// Collects glyphs one em large, turned so that `y` is down.
struct Pen {
    path: PathBuilder,
    origin: Vec2,
}

impl Pen {
    const EM: f32 = 1000.0;

    fn at(&self, x: f32, y: f32) -> Vec2 {
        self.origin + vec2(x, -y) / Self::EM
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.move_to(to.x, to.y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.line_to(to.x, to.y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        let (via, to) = (self.at(cx, cy), self.at(x, y));
        self.path.quad_to(via.x, via.y, to.x, to.y);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        let (a, b, to) = (self.at(ax, ay), self.at(bx, by), self.at(x, y));
        self.path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

fn outlines(text: &str) -> PathBuilder {
    const CAPITAL_HEIGHT: f32 = 0.7;
    let font = font();
    let (size, shapes) = (Size::new(Pen::EM), font.outline_glyphs());
    let metrics = font.glyph_metrics(size, LocationRef::default());
    let glyphs = || text.chars().filter_map(|character| font.charmap().map(character));
    let advance = |glyph| metrics.advance_width(glyph).unwrap_or_default() / Pen::EM;
    let origin = vec2(-glyphs().map(advance).sum::<f32>(), CAPITAL_HEIGHT) / 2.0;
    let mut pen = Pen { path: PathBuilder::new(), origin };
    for glyph in glyphs() {
        if let Some(shape) = shapes.get(glyph) {
            shape.draw(size, &mut pen).expect("the embedded font is valid");
        }
        pen.origin.x += advance(glyph);
    }
    pen.path
}
