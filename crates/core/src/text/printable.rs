//! Users' text, made safe to show.

use unicode_segmentation::UnicodeSegmentation;

/// The longest joined emoji has ten code points.
const CODE_POINTS_PER_CHARACTER: usize = 16;

/// Control characters, and the invisible ones that change the direction or break the line.
pub fn is_steering(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// Each character, and whether it may be shown as it is. A joiner may, where it has something to
/// join: it is part of the spelling of emoji, Persian and Hindi.
fn judged(text: &str) -> impl Iterator<Item = (char, bool)> {
    let mut can_join = false;
    text.chars().map(move |character| {
        let joins = can_join && matches!(character, '\u{200c}' | '\u{200d}');
        can_join = !character.is_ascii() && !is_steering(character);
        (character, joins || !is_steering(character))
    })
}

/// Spells out the characters that could steer a terminal or reorder what it shows.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for (character, is_safe) in judged(text) {
        if is_safe { shown.push(character) } else { shown.extend(character.escape_default()) }
    }
    shown
}

/// Whether this is one line of 1 to `longest` characters as a reader counts them, none invisible.
pub fn is_visible_line(line: &str, longest: usize) -> bool {
    line.chars().count() <= longest * CODE_POINTS_PER_CHARACTER
        && (1..=longest).contains(&line.graphemes(true).count())
        && judged(line).all(|(_, is_safe)| is_safe)
}

/// A name made safe to show, in at most `longest` characters. A huge one costs no more than that.
pub fn shortened(name: &str, longest: usize) -> String {
    let start: String = name.chars().take(longest * CODE_POINTS_PER_CHARACTER).collect();
    let shown = printable(&start);
    if start.len() == name.len() && shown.graphemes(true).count() <= longest {
        shown
    } else {
        shown.graphemes(true).take(longest - 1).chain(["…"]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FAMILY: &str = "👩\u{200d}👩\u{200d}👧";

    #[test]
    fn a_joined_emoji_is_one_visible_character() {
        assert!(is_visible_line(FAMILY, 1) && is_visible_line("می\u{200c}خواهم", 28));
        assert_eq!(printable(FAMILY), FAMILY);
        assert_eq!(shortened(&FAMILY.repeat(3), 2), format!("{FAMILY}…"));
    }

    #[test]
    fn a_joiner_that_joins_nothing_is_spelt_out() {
        assert!(!is_visible_line("\u{200d}", 28) && !is_visible_line("é\u{200d}\u{200d}", 28));
        assert_eq!(printable("a\u{200d}\u{202e}"), r"a\u{200d}\u{202e}");
    }
}
