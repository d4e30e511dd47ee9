//! Text as people save it, and text made safe to show.

use std::borrow::Cow;

use super::Problem;

/// Turns UTF-8 or UTF-16, with or without a BOM, into UTF-8.
///
/// Bytes that are not UTF-8 pass through, because titles and comments may be in any encoding.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Problem> {
    let text = match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => Cow::Borrowed(rest),
        [0xFF, 0xFE, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        _ => match zeros_by_parity(bytes) {
            (even, odd) if odd > 1 + 4 * even => from_utf16(bytes, u16::from_le_bytes),
            (even, odd) if even > 1 + 4 * odd => from_utf16(bytes, u16::from_be_bytes),
            _ => Cow::Borrowed(bytes),
        },
    };
    match memchr::memchr(0, &text) {
        Some(at) => Err(Problem::at(
            &text,
            at..at + 1,
            "this is a binary file, not text: save it as plain text in UTF-8 or UTF-16",
        )),
        None => Ok(text),
    }
}

/// In UTF-16 every ASCII character has a zero byte, always on the same side.
fn zeros_by_parity(bytes: &[u8]) -> (usize, usize) {
    let start = &bytes[..bytes.len().min(1 << 16)];
    memchr::memchr_iter(0, start).fold((0, 0), |(even, odd), at| (even + 1 - at % 2, odd + at % 2))
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, [u8]> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text: String = char::decode_utf16(pairs.iter().map(|&pair| unit(pair)))
        .map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect();
    // A line end that a byte-minded tool appended is harmless; any other stray byte is reported.
    if !odd_byte.iter().all(u8::is_ascii_whitespace) {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    Cow::Owned(text.into_bytes())
}

/// Spells out the characters that could steer a terminal or reorder what it shows.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_steering(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// Control characters, and the invisible ones that change the direction or break the line.
pub(crate) fn is_steering(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// A name made safe to show, in at most `longest` characters.
pub(crate) fn shortened(name: &str, longest: usize) -> String {
    let name = printable(name);
    if name.chars().count() <= longest {
        name
    } else {
        name.chars().take(longest - 1).chain(['…']).collect()
    }
}

/// A number with commas between its thousands.
pub(crate) fn thousands(number: impl Into<u64>) -> String {
    indicatif::HumanCount(number.into()).to_string()
}

/// A number and its noun, as in "1 ball" and "1,200 balls".
pub(crate) fn counted(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", thousands(number), if number == 1 { "" } else { "s" })
}
