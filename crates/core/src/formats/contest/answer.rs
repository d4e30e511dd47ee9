//! The answer file: writing a contest's two-line answer, and comparing it with a contestant's.

use std::fmt;

use crate::{game::Answer, text::printable};

impl Answer {
    /// The answer file's text, made without a second copy of a huge board.
    #[doc(hidden)]
    pub fn text(&self) -> String {
        match self {
            Self::Won(shot) => format!("0\n{shot}\n"),
            Self::Lost(shot) => format!("-1\n{shot}\n"),
            Self::Unfinished(board) => {
                let mut text = board.text();
                text.reserve_exact(3);
                text.insert_str(0, "1\n");
                text.push('\n');
                text
            }
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text())
    }
}

/// The first place where a given answer differs from the right one, with an excerpt of each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnswerDifference {
    line: usize,
    column: usize,
    right: String,
    given: String,
}

impl fmt::Display for AnswerDifference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, column, right, given } = self;
        write!(f, "line {line}, column {column}: expected {right}, found {given}")
    }
}

/// Compares decoded texts. Line ends, trailing spaces and trailing blank lines don't matter.
pub fn first_difference(right: &[u8], given: &[u8]) -> Option<AnswerDifference> {
    let (mut right, mut given) = (Some(right), Some(given));
    for line in 1.. {
        if right.is_none() && given.is_none() {
            break;
        }
        let (right, given) = (next_line(&mut right), next_line(&mut given));
        if right != given {
            let matching_bytes = right.iter().zip(given).take_while(|(a, b)| a == b).count();
            let (right, given) = (excerpt(right, matching_bytes), excerpt(given, matching_bytes));
            return Some(AnswerDifference { line, column: matching_bytes + 1, right, given });
        }
    }
    None
}

/// Takes the next line off `text`, without its trailing spaces. `text` is `None` after its last line.
fn next_line<'a>(text: &mut Option<&'a [u8]>) -> &'a [u8] {
    let rest = text.take().unwrap_or_default();
    let mut line = rest;
    if let Some(end) = memchr::memchr2(b'\n', b'\r', rest) {
        line = &rest[..end];
        *text = Some(rest[end..].strip_prefix(b"\r\n").unwrap_or(&rest[end + 1..]));
    }
    while let Some(shorter) = line.trim_ascii_end().strip_suffix("\u{a0}".as_bytes()) {
        line = shorter;
    }
    line.trim_ascii_end()
}

/// The bytes of `line` around `at`, in backticks.
fn excerpt(line: &[u8], at: usize) -> String {
    const CONTEXT_BYTES: usize = 12;
    if line.is_empty() {
        return "nothing".to_owned();
    }
    let (from, to) = (at.saturating_sub(CONTEXT_BYTES), line.len().min(at + CONTEXT_BYTES));
    // A cut is marked with `~`, because dots stand for empty cells in an answer.
    let cut_mark = |clipped| if clipped { "~" } else { "" };
    let shown = printable(&String::from_utf8_lossy(&line[from..to]));
    format!("`{}{shown}{}`", cut_mark(from > 0), cut_mark(to < line.len()))
}
