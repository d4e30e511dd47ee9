//! [`Problem`], the error of every file format: a typed cause, its place in the file, and the
//! report that a terminal shows.

use std::{fmt, ops::Range};

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use super::ProblemCause;
use crate::text::printable;

/// How many bytes of a line are shown before, in and after the marked text.
const EXCERPT_BYTES: usize = 32;

/// A fault in a file: its cause and, where it has one, its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    cause: Box<ProblemCause>,
    location: Option<Box<Location>>,
    /// Further faults of the same file, which only a report lists.
    others: Vec<Self>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Location {
    /// Counted from 1.
    line: usize,
    /// In characters, counted from 1.
    column: usize,
    /// The part of the line around the fault, safe to print.
    excerpt: String,
    /// The bytes of `excerpt` to underline.
    marked: Range<usize>,
}

// `Problem` is part of the stable library. Its hidden methods are for Zuma's own crates.
impl Problem {
    /// A fault of the whole file.
    #[doc(hidden)]
    pub fn new(cause: impl Into<ProblemCause>) -> Self {
        Self { cause: Box::new(cause.into()), location: None, others: Vec::new() }
    }

    /// A fault at the bytes `span` of `text`.
    #[doc(hidden)]
    pub fn at(text: &[u8], span: Range<usize>, cause: impl Into<ProblemCause>) -> Self {
        let start = span.start.min(text.len());
        let line_start = memchr::memrchr2(b'\n', b'\r', &text[..start]).map_or(0, |at| at + 1);
        let line_end =
            memchr::memchr2(b'\n', b'\r', &text[start..]).map_or(text.len(), |at| start + at);
        // The line ends before the fault. A `\r\n` counts once.
        let line_ends = memchr::memchr2_iter(b'\n', b'\r', &text[..line_start])
            .filter(|&at| text[at..].get(..2) != Some(b"\r\n"));
        // The mark is `start..end`, and the excerpt around it `from..to`. Both stay within the
        // line.
        let end = span.end.clamp(start, line_end).min(start + EXCERPT_BYTES);
        let from = line_start.max(start.saturating_sub(EXCERPT_BYTES));
        let to = line_end.min(end + EXCERPT_BYTES);

        let show = |bytes| printable(&String::from_utf8_lossy(bytes).replace('\t', " "));
        let ellipsis = |clipped| if clipped { "..." } else { "" };
        let before = format!("{}{}", ellipsis(from > line_start), show(&text[from..start]));
        let inside = show(&text[start..end]);
        let location = Location {
            line: line_ends.count() + 1,
            // Counts characters, by leaving out UTF-8's continuation bytes.
            column: text[line_start..start].iter().filter(|&&byte| byte & 0xC0 != 0x80).count() + 1,
            marked: before.len()..before.len() + inside.len(),
            excerpt: format!("{before}{inside}{}{}", show(&text[end..to]), ellipsis(to < line_end)),
        };
        Self { location: Some(Box::new(location)), ..Self::new(cause) }
    }

    #[doc(hidden)]
    pub fn with_others(self, others: impl Iterator<Item = Self>) -> Self {
        Self { others: others.collect(), ..self }
    }

    #[doc(hidden)]
    pub fn cause(&self) -> &ProblemCause {
        &self.cause
    }

    /// The cause in English, without its place. A cause may quote the file, so it is made printable.
    #[doc(hidden)]
    pub fn message(&self) -> String {
        printable(&self.cause.to_string())
    }

    /// The line of the fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.location.as_ref().map(|location| location.line)
    }

    /// The line and the column of the fault, both counted from 1.
    #[doc(hidden)]
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        self.location.as_ref().map(|location| (location.line, location.column))
    }

    /// A message for a terminal, which shows each fault's line and points at the place.
    #[doc(hidden)]
    pub fn report(&self, file: &str) -> String {
        let all = [self].into_iter().chain(&self.others);
        all.map(|problem| problem.report_one(file)).collect::<Vec<_>>().join("\n\n")
    }

    fn report_one(&self, file: &str) -> String {
        let Some(location) = &self.location else {
            return format!("error: {file}: {}", self.message());
        };
        let snippet = Snippet::source(&location.excerpt)
            .line_start(location.line)
            .annotation(AnnotationKind::Primary.span(location.marked.clone()));
        // The origin is a separate element: a snippet would count the column in the clipped excerpt.
        let group = Level::ERROR
            .primary_title(self.message())
            .element(Origin::path(file).line(location.line).char_column(location.column))
            .element(snippet);
        // The renderer takes the snippet for a second, nameless file, and prints `:::` above it.
        let rendered = Renderer::plain().render(&[group]);
        rendered.lines().filter(|line| line.trim() != ":::").collect::<Vec<_>>().join("\n")
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.location {
            Some(location) => {
                write!(f, "line {}, column {}: {}", location.line, location.column, self.message())
            }
            None => f.write_str(&self.message()),
        }
    }
}

impl std::error::Error for Problem {}
