//! Splits the text of a replay or a run into lines, and keeps back a last line that has no line end.

use std::ops::Range;

/// Yields each finished line that is not blank, with its place in the text.
pub(in crate::formats) struct FileLines<'a> {
    text: &'a str,
    /// Where the next line begins.
    offset: usize,
}

impl<'a> FileLines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }

    /// What follows the last line end, once every finished line has been read.
    pub fn unfinished_line(&self) -> &'a str {
        &self.text[self.offset..]
    }
}

impl<'a> Iterator for FileLines<'a> {
    type Item = (Range<usize>, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let start = self.offset;
            let (line, _) = self.text[start..].split_once('\n')?;
            self.offset += line.len() + 1;
            let line = line.trim_end();
            if !line.is_empty() {
                return Some((start..start + line.len(), line));
            }
        }
    }
}
