//! Turning a file's bytes into text, and edited text back into the file's bytes.
//!
//! Files are UTF-8 or UTF-16, with or without a byte order mark (BOM). A file in another encoding
//! still opens, with U+FFFD for each byte that cannot be decoded. [`find_malformed`] gives the
//! warning for that, and `encode_like` puts the original bytes back.

use std::{borrow::Cow, collections::BTreeMap};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use memchr::memmem;

use super::{Problem, error::EncodingError};

const UTF_8_BOM: &[u8] = "\u{feff}".as_bytes();
/// What decoding puts in the place of malformed bytes.
const REPLACEMENT: &str = "\u{fffd}";

/// A file's encoding, and the bytes to decode.
fn split_encoding(bytes: &[u8]) -> (&'static Encoding, &[u8]) {
    let (encoding, bom_length) =
        Encoding::for_bom(bytes).unwrap_or_else(|| (encoding_without_bom(bytes), 0));
    match &bytes[bom_length..] {
        // A tool that works on bytes may have appended a one-byte line end to UTF-16.
        [pairs @ .., last]
            if encoding != UTF_8 && pairs.len().is_multiple_of(2) && last.is_ascii_whitespace() =>
        {
            (encoding, pairs)
        }
        body => (encoding, body),
    }
}

/// Recognises UTF-16 by its ASCII characters, whose zero byte is always on the same side.
fn encoding_without_bom(bytes: &[u8]) -> &'static Encoding {
    // The zero bytes at even and at odd offsets in the first 64 KiB. One side must have over four
    // times as many as the other, so that stray zeros do not decide.
    let mut zeros = [0, 0];
    memchr::memchr_iter(0, &bytes[..bytes.len().min(1 << 16)]).for_each(|at| zeros[at % 2] += 1);
    match zeros {
        [even, odd] if odd > 1 + 4 * even => UTF_16LE,
        [even, odd] if even > 1 + 4 * odd => UTF_16BE,
        _ => UTF_8,
    }
}

/// A file's text, and whether any of its bytes were malformed.
fn decode_lossily(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (encoding, body) = split_encoding(bytes);
    encoding.decode_without_bom_handling(body)
}

fn refuse_binary(text: &[u8]) -> Result<(), Problem> {
    memchr::memchr(0, text)
        .map_or(Ok(()), |at| Err(Problem::at(text, at..at + 1, EncodingError::Binary)))
}

/// For readers that work on bytes: converts UTF-16 to UTF-8, and removes a BOM. Other bytes are
/// neither checked nor copied, because a contest file's title and comments may be in any encoding.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Problem> {
    let text = match split_encoding(bytes) {
        (encoding, body) if encoding == UTF_8 => Cow::Borrowed(body),
        _ => Cow::Owned(decode_lossily(bytes).0.into_owned().into_bytes()),
    };
    refuse_binary(&text).map(|()| text)
}

/// A file's text, with `\n` for every line end and a plain space for every non-breaking one.
pub fn text(bytes: &[u8]) -> Result<String, Problem> {
    let (text, _) = decode_lossily(bytes);
    refuse_binary(text.as_bytes())?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " "))
}

/// Whether a file holds nothing but a BOM, white space, or the zeros that a power cut can leave.
pub fn is_blank(bytes: &[u8]) -> bool {
    decode_lossily(bytes).0.chars().all(|character| character.is_whitespace() || character == '\0')
}

/// The first place where a text file is not valid UTF-8 or UTF-16, to warn about. A binary file
/// has none, because reading it is an error.
pub fn find_malformed(bytes: &[u8]) -> Option<Problem> {
    let (encoding, body) = split_encoding(bytes);
    let (text, span, error) = if encoding == UTF_8 {
        let at = Some(Encoding::utf8_valid_up_to(body)).filter(|&at| at < body.len())?;
        (Cow::Borrowed(body), at..at + 1, EncodingError::MalformedUtf8)
    } else {
        let (text, true) = decode_lossily(bytes) else { return None };
        let at = text.find(REPLACEMENT)?;
        let text = Cow::Owned(text.into_owned().into_bytes());
        (text, at..at + REPLACEMENT.len(), EncodingError::MalformedUtf16)
    };
    refuse_binary(&text).is_ok().then(|| Problem::at(&text, span, error))
}

/// Whether `new` has U+FFFD in the place of bytes that could not be decoded in `old`.
pub fn loses_malformed_bytes(old: &[u8], new: &[u8]) -> bool {
    let replacements = |bytes| memmem::find_iter(bytes, REPLACEMENT).count();
    replacements(new) > replacements(old) && decode_lossily(old).1
}

/// The bytes to save for `text`, which is an edited [`text`] of the file `old`: UTF-8, with the
/// old file's line ends and UTF-8 BOM. Words that could not be decoded get their old bytes back.
pub(super) fn encode_like(old: &[u8], text: &str) -> Vec<u8> {
    let (old_text, is_malformed) = decode_lossily(old);
    let text = text.replace('\n', if old_text.contains("\r\n") { "\r\n" } else { "\n" });
    let bom = if old.starts_with(UTF_8_BOM) { UTF_8_BOM } else { &[] };
    match split_encoding(old) {
        (encoding, body) if is_malformed && encoding == UTF_8 => {
            [bom, &restore_malformed_words(body, &text)].concat()
        }
        _ => [bom, text.as_bytes()].concat(),
    }
}

/// `text`, in which each word with a U+FFFD has the bytes of the word of `old` that decoded to it.
/// A word stays as it is if it was edited, or if it is no longer clear which old word it was.
fn restore_malformed_words(old: &[u8], text: &str) -> Vec<u8> {
    let is_separator = |byte: &u8| byte.is_ascii() && !byte.is_ascii_alphanumeric();
    let mut old_words = BTreeMap::<Vec<u8>, Vec<&[u8]>>::new();
    for word in old.split(is_separator).filter(|word| !word.is_ascii()) {
        let decoded = String::from_utf8_lossy(word).into_owned();
        old_words.entry(decoded.into_bytes()).or_default().push(word);
    }
    // Runs of separators and words alternate. Only the words can be keys of `old_words`.
    let pieces = || text.as_bytes().chunk_by(|a, b| is_separator(a) == is_separator(b));
    let mut new_counts = BTreeMap::<&[u8], usize>::new();
    pieces()
        .filter(|piece| !piece.is_ascii())
        .for_each(|word| *new_counts.entry(word).or_default() += 1);
    // Different words can decode alike, as "kár" and "kér" do. Only their order tells them apart.
    old_words.retain(|decoded, words| {
        new_counts.get(decoded.as_slice()) == Some(&words.len())
            || words.iter().all(|word| *word == words[0])
    });

    let mut originals: BTreeMap<_, _> = old_words
        .into_iter()
        .map(|(decoded, words)| (decoded, words.into_iter().cycle()))
        .collect();
    let mut restored = Vec::with_capacity(text.len());
    for piece in pieces() {
        restored.extend(originals.get_mut(piece).and_then(Iterator::next).unwrap_or(piece));
    }
    restored
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::ProblemCause;

    /// "# kár, kér" and "Csigaház", in Windows-1250.
    const WINDOWS_1250: &[u8] = b"# k\xE1r, k\xE9r\r\nname = \"Csigah\xE1z\"\r\npar = 1\r\n";

    fn utf16(text: &str) -> Vec<u8> {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    }

    fn edited(old: &[u8], from: &str, to: &str) -> Vec<u8> {
        encode_like(old, &text(old).unwrap().replace(from, to))
    }

    #[test]
    fn malformed_text_opens_and_the_warning_has_its_place() {
        let lone_surrogate = [utf16("\u{feff}a\nb"), vec![0x00, 0xD8], utf16("c")].concat();
        let cut_short = [utf16("\u{feff}a"), vec![b'b']].concat();
        for (bytes, line, error) in [
            (&b"a\n\nb\xE1"[..], 3, EncodingError::MalformedUtf8),
            (&lone_surrogate, 2, EncodingError::MalformedUtf16),
            (&cut_short, 1, EncodingError::MalformedUtf16),
        ] {
            assert!(text(bytes).unwrap().contains(REPLACEMENT));
            let warning = find_malformed(bytes).unwrap();
            assert_eq!((warning.line(), warning.cause()), (Some(line), &ProblemCause::from(error)));
        }
    }

    #[test]
    fn valid_text_and_binary_files_have_no_warning() {
        assert_eq!(find_malformed(b"\x89PNG\0\0"), None);
        let with_appended_line_end = [utf16("é = 1"), vec![b'\n']].concat();
        assert_eq!(text(&with_appended_line_end).unwrap(), "é = 1");
        for bytes in [REPLACEMENT.as_bytes(), &utf16("\u{feff}é"), &with_appended_line_end] {
            assert_eq!(find_malformed(bytes), None);
        }
    }

    #[test]
    fn an_edit_keeps_the_bytes_that_could_not_be_decoded() {
        assert_eq!(
            edited(WINDOWS_1250, "par = 1", "par = 20"),
            b"# k\xE1r, k\xE9r\r\nname = \"Csigah\xE1z\"\r\npar = 20\r\n"
        );
        assert_eq!(
            edited(WINDOWS_1250, "Csigah\u{fffd}z", "Shell"),
            b"# k\xE1r, k\xE9r\r\nname = \"Shell\"\r\npar = 1\r\n"
        );
    }

    #[test]
    fn an_edit_whose_bytes_cannot_be_restored_is_detected() {
        let lone_surrogate = [utf16("\u{feff}par = 1 # "), vec![0x00, 0xD8], utf16("\n")].concat();
        for (old, from, to, is_lossy) in [
            (WINDOWS_1250, "par", "tempo", false),
            (WINDOWS_1250, "Csiga", "Kagylo", true),
            (WINDOWS_1250, ", k\u{fffd}r", "", true),
            (&lone_surrogate, "1", "2", true),
            (b"name = 'a'", "a'", "\u{fffd}'", false),
        ] {
            assert_eq!(loses_malformed_bytes(old, &edited(old, from, to)), is_lossy, "{from}");
        }
    }

    #[test]
    fn a_bom_white_space_and_zeros_are_blank() {
        for bytes in [&b""[..], b" \r\n\t", UTF_8_BOM, b"\xFF\xFE", b"\xFF\xFE\r\0\n\0", &[0; 4095]]
        {
            assert!(is_blank(bytes), "{}", bytes.escape_ascii());
        }
        assert!(!is_blank(b"\0\0version = 1") && !is_blank(b"\xE1"));
    }
}
