//! [`SlotTree`]: the storage of a board. It is a long row of one-byte slots, in which an insertion,
//! a removal and the search for an empty slot take logarithmic time.

mod cursor;
mod node;
#[cfg(test)]
mod tests;

use std::ops::Range;

use node::{SlotCounts, TreeNode};

/// The byte of a slot without a ball. A slot holds the character that the board prints for it.
pub(super) const EMPTY: u8 = b'.';

/// A B-tree whose nodes count their slots. Every index from [`Self::len`] on reads as empty.
///
/// A leaf splits at `MAX_SLOTS` and a branch at `MAX_CHILDREN`. They are parameters so that tests
/// can make a small tree deep.
#[derive(Clone, Default)]
pub(super) struct SlotTree<const MAX_SLOTS: usize = 1024, const MAX_CHILDREN: usize = 32> {
    root: TreeNode<MAX_SLOTS, MAX_CHILDREN>,
    size: SlotCounts,
}

impl<const MAX_SLOTS: usize, const MAX_CHILDREN: usize> SlotTree<MAX_SLOTS, MAX_CHILDREN> {
    /// A tree with one slot for each item.
    pub fn new<T: Copy>(items: &[T], slot: impl Fn(T) -> u8) -> Self {
        let root = TreeNode::build(items, slot);
        Self { size: root.measure(), root }
    }

    pub fn len(&self) -> u32 {
        self.size.len
    }

    pub fn ball_count(&self) -> u32 {
        self.size.len - self.size.empty
    }

    #[inline]
    pub fn get(&self, index: u32) -> u8 {
        self.leaf_at(index).map_or(EMPTY, |(leaf, offset)| leaf[offset])
    }

    /// The slots at `index - 1`, `index` and `index + 1`, usually from a single look-up.
    #[inline]
    pub fn around(&self, index: u32) -> [u8; 3] {
        let (leaf, offset) = self.leaf_at(index).unwrap_or_default();
        match leaf.get(offset.wrapping_sub(1)..).and_then(<[u8]>::first_chunk) {
            Some(&slots) => slots,
            None => self.around_end_of_leaf(index),
        }
    }

    #[inline(never)]
    fn around_end_of_leaf(&self, index: u32) -> [u8; 3] {
        [index.wrapping_sub(1), index, index.saturating_add(1)].map(|it| self.get(it))
    }

    /// Loads into the processor's cache the bytes that an edit at each of `indices` would move. The
    /// reads do not depend on each other, so the processor waits for memory only once.
    pub fn prefetch(&self, indices: impl Iterator<Item = u32>) {
        const CACHE_LINE: usize = 64;
        let leaves: Vec<_> = indices.filter_map(|index| self.leaf_at(index)).collect();
        let lines =
            leaves.iter().flat_map(|&(leaf, offset)| leaf[offset..].iter().step_by(CACHE_LINE));
        std::hint::black_box(lines.fold(0, |sum, slot| sum ^ slot));
    }

    /// The leaf that holds `index`, and the index within it.
    #[inline]
    pub fn leaf_at(&self, index: u32) -> Option<(&[u8], usize)> {
        (index < self.size.len).then(|| match &self.root {
            // An arcade track's slots fit into one leaf, which is found without a call.
            TreeNode::Leaf(slots) => (&slots[..], index as usize),
            root => root.leaf_at(index, self.size.len),
        })
    }

    /// Inserts before `index`, which is at most [`Self::len`].
    pub fn insert(&mut self, index: u32, slot: u8) {
        self.root.insert(index, slot, self.size.len);
        self.size += SlotCounts::of(&[slot]);
        self.root.rebalance_root();
    }

    /// Removes the first empty slot at or after `from`, and returns its index. If none is stored,
    /// nothing changes, and the index is that of the first such slot beyond the stored ones.
    pub fn take_empty(&mut self, from: u32) -> u32 {
        if self.size.empty > 0
            && let Some(index) = self.root.take_empty(from, self.size.len)
        {
            self.size -= SlotCounts::ONE_EMPTY;
            self.root.rebalance_root();
            return index;
        }
        self.size.len.max(from)
    }

    /// Empties a range of stored slots.
    pub fn clear(&mut self, range: Range<u32>) {
        self.size.empty += self.root.clear(range, self.size.len);
    }

    /// Removes the empty slots before the first ball, and returns their number.
    pub fn trim_start(&mut self) -> u32 {
        let count = if self.ball_count() == 0 {
            std::mem::take(self).size.len
        } else {
            let count = self.root.trim_start();
            self.size -= SlotCounts { len: count, empty: count };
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
