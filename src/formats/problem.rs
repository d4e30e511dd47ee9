//! What is wrong with a file, and where.

use std::{fmt, ops::Range};

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use super::text::printable;

/// How many bytes of a line are shown before, in and after the place.
const EXCERPT_BYTES: usize = 32;

/// A fault in a file: its cause and, where it has one, its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    cause: String,
    place: Option<Box<Place>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    excerpt: String,
    marked: Range<usize>,
}

impl Problem {
    /// A fault of the whole file.
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self { cause: printable(&cause.to_string()), place: None }
    }

    /// A fault at the bytes `span` of `text`.
    pub(crate) fn at(text: &[u8], span: Range<usize>, cause: impl fmt::Display) -> Self {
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
        let place = Place {
            line: line_ends.count() + 1,
            column: text[line_start..start].iter().filter(|&&byte| byte & 0xC0 != 0x80).count() + 1,
            marked: before.len()..before.len() + inside.len(),
            excerpt: format!("{before}{inside}{}{}", show(&text[end..to]), dots(to < line_end)),
        };
        Self { place: Some(Box::new(place)), ..Self::new(cause) }
    }

    /// The line of the fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    /// A message for a terminal, which shows the line and points at the place.
    pub(crate) fn report(&self, file: &str) -> String {
        let Some(place) = &self.place else { return format!("error: {file}: {}", self.cause) };
        let snippet = Snippet::source(&place.excerpt)
            .line_start(place.line)
            .annotation(AnnotationKind::Primary.span(place.marked.clone()));
        // The origin stands apart, for a snippet would count its column in the clipped excerpt.
        let group = Level::ERROR
            .primary_title(&self.cause)
            .element(Origin::path(file).line(place.line).char_column(place.column))
            .element(snippet);
        // The renderer then announces the snippet as a second, nameless file.
        let rendered = Renderer::plain().render(&[group]);
        rendered.lines().filter(|line| line.trim() != ":::").collect::<Vec<_>>().join("\n")
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Some(place) => {
                write!(f, "line {}, column {}: {}", place.line, place.column, self.cause)
            }
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for Problem {}
