//! Measures text in the game's font, and shortens a name so that it fits its place on screen.

use std::{borrow::Cow, sync::LazyLock};

use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
};
use unicode_width::UnicodeWidthChar;
use zuma_core::text::{shortened, shortened_to_width};

use crate::assets;

/// The room that a layout leaves for one character, in ems. Ordinary text needs a little less, a
/// row of `W`s needs far more, and a Chinese character or an emoji counts as two.
const CHARACTER_WIDTH: f32 = 0.55;

static FONT: LazyLock<Cow<'static, [u8]>> =
    LazyLock::new(|| assets::read("fonts/Fredoka-SemiBold.ttf").unwrap_or_default());

/// The width of one line of text, without kerning. The width of a character that the font lacks is
/// estimated, because the system chooses the font for it.
pub(crate) fn text_width_in_ems(text: &str) -> f32 {
    const PIXELS_PER_EM: f32 = 100.0;
    let font = FontRef::new(&FONT).ok().map(|font| {
        (font.charmap(), font.glyph_metrics(Size::new(PIXELS_PER_EM), LocationRef::default()))
    });
    let in_font = |character: char| {
        let (charmap, metrics) = font.as_ref()?;
        Some(metrics.advance_width(charmap.map(character)?)? / PIXELS_PER_EM)
    };
    let estimate = |character: char| CHARACTER_WIDTH * character.width().unwrap_or(0) as f32;
    text.chars().map(|character| in_font(character).unwrap_or_else(|| estimate(character))).sum()
}

/// Printable text that fits where there is room for `characters` ordinary ones.
pub(super) fn shortened_to_fit(text: &str, characters: usize) -> String {
    let text = shortened(text, characters);
    shortened_to_width(&text, characters, |part| text_width_in_ems(part) / CHARACTER_WIDTH)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_name_is_cut_sooner_than_an_ordinary_one() {
        assert_eq!(shortened_to_fit("The Octopus's Garden", 20), "The Octopus's Garden");
        for wide in ["W", "蝸", "🐌"] {
            let shown = shortened_to_fit(&wide.repeat(20), 20);
            assert!(shown.ends_with('…') && (8..14).contains(&shown.chars().count()), "{shown}");
            assert!(text_width_in_ems(&shown) <= 20.0 * CHARACTER_WIDTH, "{shown}");
        }
    }
}
