//! Making text from users' files safe to show: escaping control characters, and shortening it.

use unicode_segmentation::UnicodeSegmentation;

/// Bounds the work spent on one grapheme. The longest joined emoji has ten code points.
const CODE_POINTS_PER_GRAPHEME: usize = 16;
const ELLIPSIS: &str = "…";

/// Whether a character is a control character, or an invisible one that changes the text's direction
/// or breaks the line.
pub fn is_control_or_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// Each character, and whether it is safe to show unescaped. A zero-width joiner or non-joiner is
/// safe after a non-ASCII character, because emoji, Persian and Hindi are spelled with them.
fn with_safety(text: &str) -> impl Iterator<Item = (char, bool)> {
    let mut can_join = false;
    text.chars().map(move |character| {
        let joins = can_join && matches!(character, '\u{200c}' | '\u{200d}');
        can_join = !character.is_ascii() && !is_control_or_invisible(character);
        (character, joins || !is_control_or_invisible(character))
    })
}

/// Escapes, as in `\u{1b}`, the characters that could control a terminal or reorder what it shows.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for (character, is_safe) in with_safety(text) {
        if is_safe { shown.push(character) } else { shown.extend(character.escape_default()) }
    }
    shown
}

/// Whether `line` is one line of 1 to `longest` graphemes, none of which needs escaping.
pub fn is_visible_line(line: &str, longest: usize) -> bool {
    line.chars().count() <= longest * CODE_POINTS_PER_GRAPHEME
        && (1..=longest).contains(&line.graphemes(true).count())
        && with_safety(line).all(|(_, is_safe)| is_safe)
}

/// [`printable`] text of at most `longest` graphemes, ending in `…` if it was cut.
pub fn shortened(text: &str, longest: usize) -> String {
    shortened_to_width(text, longest, |_| 1.0)
}

/// [`printable`] text that is no wider than `longest` ordinary letters, ending in `…` if it was cut.
/// `width` measures a grapheme in such letters. Only the start of a huge text is read.
pub fn shortened_to_width(text: &str, longest: usize, width: impl Fn(&str) -> f32) -> String {
    let start: String =
        text.chars().take(longest.saturating_mul(CODE_POINTS_PER_GRAPHEME)).collect();
    let (shown, limit) = (printable(&start), longest as f32);
    if start.len() == text.len() && shown.graphemes(true).map(&width).sum::<f32>() <= limit {
        return shown;
    }
    let mut used = width(ELLIPSIS);
    let fits = |grapheme: &&str| {
        used += width(grapheme);
        used <= limit
    };
    shown.graphemes(true).take_while(fits).chain([ELLIPSIS]).collect()
}

#[cfg(test)]
mod tests {
    use unicode_width::UnicodeWidthStr;

    use super::*;

    const FAMILY: &str = "👩\u{200d}👩\u{200d}👧";

    #[test]
    fn a_joined_emoji_is_one_visible_character() {
        assert!(is_visible_line(FAMILY, 1) && is_visible_line("می\u{200c}خواهم", 28));
        assert_eq!(printable(FAMILY), FAMILY);
        assert_eq!(shortened(&FAMILY.repeat(3), 2), format!("{FAMILY}…"));
    }

    #[test]
    fn text_is_cut_by_the_width_of_its_graphemes() {
        let in_columns =
            |text: &str, columns| shortened_to_width(text, columns, |it| it.width() as f32);
        assert_eq!(in_columns("蝸牛の家", 8), "蝸牛の家");
        assert_eq!(in_columns("蝸牛の家", 7), "蝸牛の…");
        assert_eq!(in_columns("蝸牛の家", 6), "蝸牛…");
        assert_eq!(in_columns(&FAMILY.repeat(3), 5), format!("{FAMILY}{FAMILY}…"));
        assert_eq!(in_columns("Csigaha\u{301}z", 8), "Csigaha\u{301}z");
        assert_eq!(in_columns("Csigaház", usize::MAX), "Csigaház");
        assert_eq!(in_columns("Csigaház", 0), "…");
    }

    #[test]
    fn a_joiner_that_joins_nothing_is_escaped() {
        assert!(!is_visible_line("\u{200d}", 28) && !is_visible_line("é\u{200d}\u{200d}", 28));
        assert_eq!(printable("a\u{200d}\u{202e}"), r"a\u{200d}\u{202e}");
    }
}
