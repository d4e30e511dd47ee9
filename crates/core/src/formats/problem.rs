//! What is wrong with a file, and where.

use std::{fmt, ops::Range};

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use crate::text::printable;

/// How many bytes of a line are shown before, in and after the place.
const EXCERPT_BYTES: usize = 32;

/// A fault in a file: its cause and, where it has one, its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    cause: String,
    location: Option<Box<Location>>,
    /// Further faults of the same file.
    others: Vec<Self>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Location {
    line: usize,
    column: usize,
    excerpt: String,
    marked: Range<usize>,
}

impl Problem {
    /// A fault of the whole file.
    pub fn new(cause: impl fmt::Display) -> Self {
        Self { cause: printable(&cause.to_string()), location: None, others: Vec::new() }
    }

    /// A fault at the bytes `span` of `text`.
    pub fn at(text: &[u8], span: Range<usize>, cause: impl fmt::Display) -> Self {
        let start = span.start.min(text.len());
        let line_start = memchr::memrchr2(b'\n', b'\r', &text[..start]).map_or(0, |at| at + 1);
        let line_end =
            memchr::memchr2(b'\n', b'\r', &text[start..]).map_or(text.len(), |at| start + at);
        let line_ends = memchr::memchr2_iter(b'\n', b'\r', &text[..line_start])
            .filter(|&at| text[at..].get(..2) != Some(b"\r\n"));
        let end = span.end.clamp(start, line_end).min(start + EXCERPT_BYTES);
        let from = line_start.max(start.saturating_sub(EXCERPT_BYTES));
        let to = line_end.min(end + EXCERPT_BYTES);

        let show = |bytes| printable(&String::from_utf8_lossy(bytes).replace('\t', " "));
        let dots = |clipped| if clipped { "..." } else { "" };
        let before = format!("{}{}", dots(from > line_start), show(&text[from..start]));
        let inside = show(&text[start..end]);
        let location = Location {
            line: line_ends.count() + 1,
            column: text[line_start..start].iter().filter(|&&byte| byte & 0xC0 != 0x80).count() + 1,
            marked: before.len()..before.len() + inside.len(),
            excerpt: format!("{before}{inside}{}{}", show(&text[end..to]), dots(to < line_end)),
        };
        Self { location: Some(Box::new(location)), ..Self::new(cause) }
    }

    pub fn with_others(self, others: impl Iterator<Item = Self>) -> Self {
        Self { others: others.collect(), ..self }
    }

    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The line of the fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.location.as_ref().map(|location| location.line)
    }

    /// A message for a terminal, which shows each fault's line and points at the place.
    pub fn report(&self, file: &str) -> String {
        let all = [self].into_iter().chain(&self.others);
        all.map(|problem| problem.report_one(file)).collect::<Vec<_>>().join("\n\n")
    }

    fn report_one(&self, file: &str) -> String {
        let Some(location) = &self.location else {
            return format!("error: {file}: {}", self.cause);
        };
        let snippet = Snippet::source(&location.excerpt)
            .line_start(location.line)
            .annotation(AnnotationKind::Primary.span(location.marked.clone()));
        // The origin stands apart, for a snippet would count its column in the clipped excerpt.
        let group = Level::ERROR
            .primary_title(&self.cause)
            .element(Origin::path(file).line(location.line).char_column(location.column))
            .element(snippet);
        // The renderer then announces the snippet as a second, nameless file.
        let rendered = Renderer::plain().render(&[group]);
        rendered.lines().filter(|line| line.trim() != ":::").collect::<Vec<_>>().join("\n")
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.location {
            Some(location) => {
                write!(f, "line {}, column {}: {}", location.line, location.column, self.cause)
            }
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for Problem {}
