//! A long row of bytes with logarithmic insertion, removal and search for an empty slot.

mod node;
#[cfg(test)]
mod tests;
mod walk;

use std::ops::Range;

use node::{Node, Size};

/// The byte of a slot without a ball. Slots hold what the board prints.
pub(super) const EMPTY: u8 = b'.';

/// A counted B-tree. Every slot from [`Self::len`] on reads as empty.
///
/// The node sizes are parameters so that tests can make small trees deep.
#[derive(Clone, Default)]
pub(super) struct Tape<const LEAF: usize = 1024, const FAN: usize = 32> {
    root: Node<LEAF, FAN>,
    size: Size,
}

impl<const LEAF: usize, const FAN: usize> Tape<LEAF, FAN> {
    pub fn new<T: Copy>(items: &[T], slot: impl Fn(T) -> u8) -> Self {
        let root = Node::build(items, slot);
        Self { size: root.measure(), root }
    }

    pub fn len(&self) -> u32 {
        self.size.len
    }

    pub fn ball_count(&self) -> u32 {
        self.size.len - self.size.empty
    }

    pub fn get(&self, index: u32) -> u8 {
        self.leaf_at(index).map_or(EMPTY, |(leaf, offset)| leaf[offset])
    }

    /// The slots on both sides of `index` and the slot itself, mostly in one look-up.
    pub fn around(&self, index: u32) -> [u8; 3] {
        let (leaf, at) = self.leaf_at(index).unwrap_or_default();
        let slot = |at: usize, index| leaf.get(at).copied().unwrap_or_else(|| self.get(index));
        [
            slot(at.wrapping_sub(1), index.wrapping_sub(1)),
            slot(at, index),
            slot(at + 1, index.saturating_add(1)),
        ]
    }

    /// Reads a byte of each cache line that an edit at `indices` would move. Nothing depends on
    /// those reads, so the processor waits for memory once for them all.
    pub fn warm(&self, indices: impl Iterator<Item = u32>) {
        const CACHE_LINE: usize = 64;
        let leaves: Vec<_> = indices.filter_map(|index| self.leaf_at(index)).collect();
        let lines = leaves.iter().flat_map(|&(leaf, at)| leaf[at..].iter().step_by(CACHE_LINE));
        std::hint::black_box(lines.fold(0, |sum, slot| sum ^ slot));
    }

    /// The leaf that holds `index`, and the index within it.
    pub fn leaf_at(&self, index: u32) -> Option<(&[u8], usize)> {
        (index < self.size.len).then(|| self.root.leaf_at(index, self.size.len))
    }

    /// Inserts before `index`, which is at most [`Self::len`].
    pub fn insert(&mut self, index: u32, slot: u8) {
        self.root.insert(index, slot, self.size.len);
        self.size += Size::of(&[slot]);
        self.root.rebalance_root();
    }

    /// Removes the first empty slot at or after `from` and tells where it was.
    pub fn take_empty(&mut self, from: u32) -> u32 {
        if self.size.empty > 0
            && let Some(index) = self.root.take_empty(from, self.size.len)
        {
            self.size -= Size::ONE_EMPTY;
            self.root.rebalance_root();
            return index;
        }
        self.size.len.max(from)
    }

    /// Empties a range of stored slots.
    pub fn clear(&mut self, range: Range<u32>) {
        self.size.empty += self.root.clear(range, self.size.len);
    }

    /// Removes the empty slots before the first ball and tells how many there were.
    pub fn trim_start(&mut self) -> u32 {
        let count = if self.ball_count() == 0 {
            std::mem::take(self).size.len
        } else {
            let count = self.root.trim_start();
            self.size -= Size { len: count, empty: count };
            count
        };
        self.root.rebalance_root();
        count
    }

    /// The stored slots, leaf by leaf.
    pub fn leaves(&self) -> impl Iterator<Item = &[u8]> {
        let mut index = 0;
        std::iter::from_fn(move || {
            let (leaf, _) = self.leaf_at(index)?;
            index += leaf.len() as u32;
            Some(leaf)
        })
    }
}
