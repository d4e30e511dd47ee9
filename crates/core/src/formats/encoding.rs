//! Text as people save it: its encodings and line ends.

use std::borrow::Cow;

use super::Problem;

/// Turns UTF-8 or UTF-16, with or without a BOM, into UTF-8.
///
/// Bytes that are not UTF-8 pass through, because titles and comments may be in any encoding.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Problem> {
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

/// A file's text, whatever encoding and line ends it was saved with.
pub fn text(bytes: &[u8]) -> Result<String, Problem> {
    let decoded = decode(bytes)?;
    let text = String::from_utf8_lossy(&decoded);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " "))
}

/// New text for a file, in UTF-8, with the line ends and the UTF-8 BOM of the old.
pub(super) fn encode_like(old: &[u8], text: &str) -> Vec<u8> {
    let has_crlf = decode(old).is_ok_and(|old| memchr::memmem::find(&old, b"\r\n").is_some());
    let bom = if old.starts_with("\u{feff}".as_bytes()) { "\u{feff}" } else { "" };
    format!("{bom}{}", text.replace('\n', if has_crlf { "\r\n" } else { "\n" })).into_bytes()
}
