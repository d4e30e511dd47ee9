//! The game's font, and its glyphs as vector outlines for headings and floating text.

use bevy::prelude::*;
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};
use tiny_skia::PathBuilder;

pub(crate) const FONT: &[u8] = include_bytes!("../../../assets/fonts/Fredoka-SemiBold.ttf");

/// The font size at which glyphs are read.
const UNITS_PER_EM: f32 = 1000.0;
/// In ems.
const CAPITAL_HEIGHT: f32 = 0.7;

fn font() -> FontRef<'static> {
    FontRef::new(FONT).expect("the embedded font is valid")
}

/// Whether the game's font has every character of `text`. Outlined text leaves out the characters
/// that it lacks, whereas a `Text` node falls back to the system's fonts.
pub(crate) fn has_glyphs_for(text: &str) -> bool {
    let charmap = font().charmap();
    text.chars().all(|character| charmap.map(character).is_some())
}

/// The outlines of one line of text, measured in ems and centred on the origin.
pub(super) fn text_outlines(text: &str) -> PathBuilder {
    let (font, size) = (font(), Size::new(UNITS_PER_EM));
    let (charmap, outlines) = (font.charmap(), font.outline_glyphs());
    let metrics = font.glyph_metrics(size, LocationRef::default());
    let glyphs = || text.chars().filter_map(|character| charmap.map(character));
    let advance = |glyph| metrics.advance_width(glyph).unwrap_or_default() / UNITS_PER_EM;
    let width: f32 = glyphs().map(advance).sum();
    let mut pen = GlyphPen { path: PathBuilder::new(), origin: vec2(-width, CAPITAL_HEIGHT) / 2.0 };
    for glyph in glyphs() {
        if let Some(outline) = outlines.get(glyph) {
            outline.draw(size, &mut pen).expect("the embedded font is valid");
        }
        pen.origin.x += advance(glyph);
    }
    pen.path
}

/// Collects glyph outlines into a path in ems, flipped so that `y` points down.
struct GlyphPen {
    path: PathBuilder,
    /// Where the current glyph starts on the baseline.
    origin: Vec2,
}

impl GlyphPen {
    fn point(&self, x: f32, y: f32) -> Vec2 {
        self.origin + vec2(x, -y) / UNITS_PER_EM
    }
}

impl OutlinePen for GlyphPen {
    fn move_to(&mut self, x: f32, y: f32) {
        let end = self.point(x, y);
        self.path.move_to(end.x, end.y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let end = self.point(x, y);
        self.path.line_to(end.x, end.y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        let (control, end) = (self.point(cx, cy), self.point(x, y));
        self.path.quad_to(control.x, control.y, end.x, end.y);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        let (first, second, end) = (self.point(cx0, cy0), self.point(cx1, cy1), self.point(x, y));
        self.path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
