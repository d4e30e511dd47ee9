//! The two lines that answer a contest file, and comparing them with someone else's.

use std::fmt;

use crate::{game::Answer, text::printable};

impl Answer {
    /// The answer file's text, made without a second copy of a huge board.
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

/// Where a given answer first departs from the right one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    line: usize,
    column: usize,
    right: String,
    given: String,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, column, right, given } = self;
        write!(f, "line {line}, column {column}: expected {right}, found {given}")
    }
}

/// Compares decoded texts. Line ends, trailing spaces and trailing blank lines don't matter.
pub fn first_difference(right: &[u8], given: &[u8]) -> Option<Difference> {
    let (mut right, mut given) = (Some(right), Some(given));
    for line in 1.. {
        if right.is_none() && given.is_none() {
            break;
        }
        let (right, given) = (next_line(&mut right), next_line(&mut given));
        if right != given {
            let same = right.iter().zip(given).take_while(|(a, b)| a == b).count();
            let (right, given) = (excerpt(right, same), excerpt(given, same));
            return Some(Difference { line, column: same + 1, right, given });
        }
    }
    None
}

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

fn excerpt(line: &[u8], at: usize) -> String {
    const REACH: usize = 12;
    if line.is_empty() {
        return "nothing".to_owned();
    }
    let (from, to) = (at.saturating_sub(REACH), line.len().min(at + REACH));
    // Not dots: they are empty cells here.
    let more = |clipped| if clipped { "~" } else { "" };
    let shown = printable(&String::from_utf8_lossy(&line[from..to]));
    format!("`{}{shown}{}`", more(from > 0), more(to < line.len()))
}
