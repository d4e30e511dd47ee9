//! Cursors that step along the tape with one look-up a leaf, not one a slot.

use std::ops::Range;

use super::{EMPTY, Tape};

/// Reads towards the start. `index` is one past the next slot to read.
pub(in crate::rules) struct Leftward<'a> {
    tape: &'a Tape,
    unread: &'a [u8],
    pub index: u32,
}

/// Reads towards the end. `index` is the next slot to read.
pub(in crate::rules) struct Rightward<'a> {
    tape: &'a Tape,
    unread: &'a [u8],
    pub index: u32,
}

impl Tape {
    /// Cursors that read away from both ends of `gap`, mostly after one look-up for the two.
    pub fn outwards(&self, gap: Range<u32>) -> (Leftward<'_>, Rightward<'_>) {
        let (leaf, at) = self.leaf_at(gap.start).unwrap_or_default();
        let after = leaf.get(at + gap.len()..).unwrap_or_default();
        (
            Leftward { tape: self, unread: &leaf[..at], index: gap.start },
            Rightward { tape: self, unread: after, index: gap.end },
        )
    }
}

impl Leftward<'_> {
    #[inline]
    pub fn peek(&mut self) -> u8 {
        if self.unread.is_empty()
            && let Some((leaf, at)) = self.tape.leaf_at(self.index.wrapping_sub(1))
        {
            self.unread = &leaf[..=at];
        }
        self.unread.last().copied().unwrap_or(EMPTY)
    }

    /// Passes every next slot that holds `ball`, and counts them.
    #[inline]
    pub fn skip(&mut self, ball: u8) -> u32 {
        let start = self.index;
        while self.peek() == ball {
            self.unread = &self.unread[..self.unread.len() - 1];
            self.index -= 1;
        }
        start - self.index
    }
}

impl Rightward<'_> {
    #[inline]
    pub fn peek(&mut self) -> u8 {
        if self.unread.is_empty()
            && let Some((leaf, at)) = self.tape.leaf_at(self.index)
        {
            self.unread = &leaf[at..];
        }
        self.unread.first().copied().unwrap_or(EMPTY)
    }

    /// Passes every next slot that holds `ball`, and counts them.
    #[inline]
    pub fn skip(&mut self, ball: u8) -> u32 {
        let start = self.index;
        while self.peek() == ball {
            self.unread = &self.unread[1..];
            self.index += 1;
        }
        self.index - start
    }
}
