//! Splitting a contest file into lines and words, as bytes and without copying.

use std::ops::Range;

/// A line, word or character of the file, with its position for error messages.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub bytes: &'a [u8],
    /// The offset of `bytes` in the file.
    pub start: usize,
}

/// The lines that are not blank, without their comments and leading spaces.
pub(super) fn lines(text: &[u8]) -> impl Iterator<Item = Token<'_>> {
    let mut next = 0;
    std::iter::from_fn(move || {
        while next < text.len() {
            let (start, rest) = (next, &text[next..]);
            let len = memchr::memchr3(b'\n', b'\r', b'#', rest).unwrap_or(rest.len());
            next += 1 + match rest.get(len) {
                Some(b'#') => memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len()),
                _ => len,
            };
            let line = Token { bytes: &rest[..len], start }.after_spaces();
            if !line.bytes.is_empty() {
                return Some(line);
            }
        }
        None
    })
}

/// The length of the separator that `bytes` start with, or 0. Commas, semicolons and non-breaking
/// spaces count as spaces, so that a spreadsheet's export can be read.
fn space_len(bytes: &[u8]) -> usize {
    match bytes {
        // A lone 0xA0 is the non-breaking space of the Windows code pages.
        [b' ' | b'\t' | b',' | b';' | 0xA0, ..] => 1,
        [0xC2, 0xA0, ..] => 2,
        [0xE2, 0x80, 0x87 | 0xAF, ..] => 3,
        _ => 0,
    }
}

impl<'a> Token<'a> {
    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.bytes.len()
    }

    pub fn split_at(self, at: usize) -> (Self, Self) {
        let (head, tail) = self.bytes.split_at(at);
        (Self { bytes: head, start: self.start }, Self { bytes: tail, start: self.start + at })
    }

    pub fn after_spaces(mut self) -> Self {
        while let len @ 1.. = space_len(self.bytes) {
            self = self.split_at(len).1;
        }
        self
    }

    /// The first word and all that follows its spaces.
    pub fn first_word(self) -> (Self, Self) {
        let mut len = 0;
        while len < self.bytes.len() && space_len(&self.bytes[len..]) == 0 {
            len += character_len(&self.bytes[len..]);
        }
        let (word, rest) = self.split_at(len);
        (word, rest.after_spaces())
    }

    pub fn words(self) -> impl Iterator<Item = Self> {
        let mut rest = self.after_spaces();
        std::iter::from_fn(move || {
            let word;
            (word, rest) = rest.first_word();
            (!word.bytes.is_empty()).then_some(word)
        })
    }

    /// The first character and the rest.
    pub fn first_character(self) -> (Self, Self) {
        self.split_at(character_len(self.bytes))
    }

    /// Parses a signed integer. A number that is too large for `i64` saturates.
    pub fn integer(self) -> Option<i64> {
        let (sign, digits) = match self.bytes {
            [b'-', digits @ ..] => (-1, digits),
            [b'+', digits @ ..] | digits => (1, digits),
        };
        let size = digits.iter().try_fold(0_i64, |size, digit| {
            let value = i64::from(digit.wrapping_sub(b'0'));
            (value < 10).then(|| size.saturating_mul(10).saturating_add(value))
        })?;
        (!digits.is_empty()).then_some(sign * size)
    }

    /// The text to quote in an error, cut short if it is long.
    pub fn excerpt(self) -> String {
        let shown = &self.bytes[..self.bytes.len().min(24)];
        let dots = if shown.len() < self.bytes.len() { "..." } else { "" };
        format!("{}{dots}", String::from_utf8_lossy(shown))
    }
}

/// The length of the first UTF-8 character. A byte of another encoding counts as a character.
fn character_len(bytes: &[u8]) -> usize {
    match bytes {
        [] => 0,
        [0xC0..=0xFF, rest @ ..] => {
            1 + rest.iter().take(3).take_while(|&&b| b & 0xC0 == 0x80).count()
        }
        _ => 1,
    }
}
