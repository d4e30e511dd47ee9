//! Cursors that read a `SlotTree` slot by slot, with only one look-up in the tree for each leaf.
//!
//! The tree is a row of bytes, each a ball's colour or `EMPTY`, which also stands for everything
//! beyond its ends. A cursor keeps the rest of its current leaf in `unread`.

use std::ops::Range;

use super::{EMPTY, SlotTree};

/// Reads towards the start. `index` is one past the next slot to read.
pub(in crate::rules) struct LeftCursor<'a> {
    tree: &'a SlotTree,
    unread: &'a [u8],
    pub index: u32,
}

/// Reads towards the end. `index` is the next slot to read.
pub(in crate::rules) struct RightCursor<'a> {
    tree: &'a SlotTree,
    unread: &'a [u8],
    pub index: u32,
}

impl SlotTree {
    /// Two cursors that read away from the ends of `gap`. One look-up usually serves both.
    pub fn cursors_from(&self, gap: Range<u32>) -> (LeftCursor<'_>, RightCursor<'_>) {
        let (leaf, offset) = self.leaf_at(gap.start).unwrap_or_default();
        let after = leaf.get(offset + gap.len()..).unwrap_or_default();
        (
            LeftCursor { tree: self, unread: &leaf[..offset], index: gap.start },
            RightCursor { tree: self, unread: after, index: gap.end },
        )
    }
}

impl LeftCursor<'_> {
    #[inline]
    pub fn peek(&mut self) -> u8 {
        if self.unread.is_empty()
            && let Some((leaf, offset)) = self.tree.leaf_at(self.index.wrapping_sub(1))
        {
            self.unread = &leaf[..=offset];
        }
        self.unread.last().copied().unwrap_or(EMPTY)
    }

    /// Moves past the run of slots that hold `ball`, and returns its length.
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

impl RightCursor<'_> {
    #[inline]
    pub fn peek(&mut self) -> u8 {
        if self.unread.is_empty()
            && let Some((leaf, offset)) = self.tree.leaf_at(self.index)
        {
            self.unread = &leaf[offset..];
        }
        self.unread.first().copied().unwrap_or(EMPTY)
    }

    /// Moves past the run of slots that hold `ball`, and returns its length.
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
