//! The nodes of a `SlotTree`: how they are edited and kept balanced. It is a B-tree over a row of
//! one-byte *slots*, each a ball's colour or `EMPTY`, and finds an index by its subtrees' sizes.
//!
//! A node does not store its own size; its parent does. So the methods that need the node's number
//! of slots take it as `len`.

use std::ops::{AddAssign, Range, SubAssign};

use super::EMPTY;

/// How many slots a subtree has, and how many of them are empty.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct SlotCounts {
    pub len: u32,
    pub empty: u32,
}

impl SlotCounts {
    pub const ONE_EMPTY: Self = Self { len: 1, empty: 1 };

    pub fn of(slots: &[u8]) -> Self {
        let empty = match slots {
            [slot] => usize::from(*slot == EMPTY),
            _ => memchr::memchr_iter(EMPTY, slots).count(),
        };
        Self { len: slots.len() as u32, empty: empty as u32 }
    }
}

impl AddAssign for SlotCounts {
    fn add_assign(&mut self, other: Self) {
        self.len += other.len;
        self.empty += other.empty;
    }
}

impl SubAssign for SlotCounts {
    fn sub_assign(&mut self, other: Self) {
        self.len -= other.len;
        self.empty -= other.empty;
    }
}

#[derive(Clone)]
pub(super) enum TreeNode<const MAX_SLOTS: usize, const MAX_CHILDREN: usize> {
    Leaf(Vec<u8>),
    Branch(Vec<Subtree<MAX_SLOTS, MAX_CHILDREN>>),
}

/// A child of a branch, with its size.
#[derive(Clone)]
pub(super) struct Subtree<const MAX_SLOTS: usize, const MAX_CHILDREN: usize> {
    pub size: SlotCounts,
    pub node: TreeNode<MAX_SLOTS, MAX_CHILDREN>,
}

impl<const MAX_SLOTS: usize, const MAX_CHILDREN: usize> From<TreeNode<MAX_SLOTS, MAX_CHILDREN>>
    for Subtree<MAX_SLOTS, MAX_CHILDREN>
{
    fn from(node: TreeNode<MAX_SLOTS, MAX_CHILDREN>) -> Self {
        Self { size: node.measure(), node }
    }
}

impl<const MAX_SLOTS: usize, const MAX_CHILDREN: usize> Default
    for TreeNode<MAX_SLOTS, MAX_CHILDREN>
{
    fn default() -> Self {
        Self::Leaf(Vec::new())
    }
}

impl<const MAX_SLOTS: usize, const MAX_CHILDREN: usize> TreeNode<MAX_SLOTS, MAX_CHILDREN> {
    /// Builds a tree whose nodes have room to grow, so that early shots split nothing.
    pub fn build<T: Copy>(items: &[T], slot: impl Fn(T) -> u8) -> Self {
        let leaf = |chunk: &[T]| {
            let mut slots = Vec::with_capacity(MAX_SLOTS.min(2 * items.len()));
            slots.extend(chunk.iter().map(|&item| slot(item)));
            Subtree::from(Self::Leaf(slots))
        };
        // Each pass groups one row of nodes under a row of branches, until one root is left.
        let mut row: Vec<_> = items.chunks(MAX_SLOTS * 7 / 8).map(leaf).collect();
        while row.len() > 1 {
            let mut below = row.into_iter().peekable();
            row = Vec::new();
            while below.peek().is_some() {
                row.push(Self::Branch(below.by_ref().take(MAX_CHILDREN * 7 / 8).collect()).into());
            }
        }
        row.pop().map(|child| child.node).unwrap_or_default()
    }

    /// Counts the node's slots, trusting the sizes stored for its children.
    pub fn measure(&self) -> SlotCounts {
        match self {
            Self::Leaf(slots) => SlotCounts::of(slots),
            Self::Branch(children) => {
                children.iter().fold(SlotCounts::default(), |mut sum, child| {
                    sum += child.size;
                    sum
                })
            }
        }
    }

    /// The leaf that holds `index`, and the offset within it.
    #[inline]
    pub fn leaf_at(&self, mut index: u32, mut len: u32) -> (&[u8], usize) {
        let mut node = self;
        loop {
            match node {
                Self::Leaf(slots) => return (slots, index as usize),
                Self::Branch(children) => {
                    let (child_index, start) = Self::find_child(children, index, len);
                    (node, index, len) = (
                        &children[child_index].node,
                        index - start,
                        children[child_index].size.len,
                    );
                }
            }
        }
    }

    /// Finds the child that holds `index`, or the last child if `index` is past the end. Returns
    /// its position among the children, and the index of its first slot. Scans from the nearer end.
    #[inline]
    fn find_child(
        children: &[Subtree<MAX_SLOTS, MAX_CHILDREN>],
        index: u32,
        len: u32,
    ) -> (usize, u32) {
        let (mut child_index, mut start);
        if index < len / 2 {
            (child_index, start) = (0, 0);
            while start + children[child_index].size.len <= index {
                start += children[child_index].size.len;
                child_index += 1;
            }
        } else {
            child_index = children.len() - 1;
            start = len - children[child_index].size.len;
            while start > index {
                child_index -= 1;
                start -= children[child_index].size.len;
            }
        }
        (child_index, start)
    }

    pub fn insert(&mut self, index: u32, slot: u8, len: u32) {
        match self {
            Self::Leaf(slots) => slots.insert(index as usize, slot),
            Self::Branch(children) => {
                let (child_index, start) = Self::find_child(children, index, len);
                let child = &mut children[child_index];
                child.node.insert(index - start, slot, child.size.len);
                child.size += SlotCounts::of(&[slot]);
                Self::split_if_full(children, child_index);
            }
        }
    }

    /// Removes the first empty slot at or after `from`, and returns its index.
    pub fn take_empty(&mut self, from: u32, len: u32) -> Option<u32> {
        match self {
            Self::Leaf(slots) => {
                let index = from + memchr::memchr(EMPTY, slots.get(from as usize..)?)? as u32;
                slots.remove(index as usize);
                Some(index)
            }
            Self::Branch(children) => {
                let (first, mut start) = Self::find_child(children, from, len);
                for (child_index, child) in (first..).zip(&mut children[first..]) {
                    if child.size.empty > 0
                        && let Some(index) =
                            child.node.take_empty(from.saturating_sub(start), child.size.len)
                    {
                        child.size -= SlotCounts::ONE_EMPTY;
                        Self::merge_if_sparse(children, child_index);
                        return Some(start + index);
                    }
                    start += child.size.len;
                }
                None
            }
        }
    }

    /// Empties the slots in `range`, and returns how many of them held a ball.
    pub fn clear(&mut self, range: Range<u32>, len: u32) -> u32 {
        match self {
            Self::Leaf(slots) => {
                let slots = &mut slots[range.start as usize..range.end as usize];
                let before = SlotCounts::of(slots);
                slots.fill(EMPTY);
                before.len - before.empty
            }
            Self::Branch(children) => {
                let (first, mut start) = Self::find_child(children, range.start, len);
                let mut cleared = 0;
                for child in &mut children[first..] {
                    let end = start + child.size.len;
                    if start >= range.end {
                        break;
                    }
                    let part = range.start.max(start) - start..range.end.min(end) - start;
                    let balls = child.node.clear(part, child.size.len);
                    child.size.empty += balls;
                    cleared += balls;
                    start = end;
                }
                cleared
            }
        }
    }

    /// Removes the empty slots before the first ball, and returns their number. The node must hold
    /// a ball.
    pub fn trim_start(&mut self) -> u32 {
        match self {
            Self::Leaf(slots) => {
                let count = slots.iter().take_while(|&&slot| slot == EMPTY).count();
                slots.drain(..count);
                count as u32
            }
            Self::Branch(children) => {
                let empty_children =
                    children.iter().take_while(|child| child.size.len == child.size.empty).count();
                let dropped: u32 =
                    children.drain(..empty_children).map(|child| child.size.len).sum();
                let count = children[0].node.trim_start();
                children[0].size -= SlotCounts { len: count, empty: count };
                Self::merge_if_sparse(children, 0);
                dropped + count
            }
        }
    }

    /// Splits a full root under a new one, and replaces a root that has a single child by that
    /// child.
    pub fn rebalance_root(&mut self) {
        if self.is_full() {
            let right = self.split();
            *self = Self::Branch(vec![std::mem::take(self).into(), right.into()]);
        }
        while let Self::Branch(children) = self
            && children.len() <= 1
        {
            *self = children.pop().map(|child| child.node).unwrap_or_default();
        }
    }

    fn is_full(&self) -> bool {
        match self {
            Self::Leaf(slots) => slots.len() >= MAX_SLOTS,
            Self::Branch(children) => children.len() >= MAX_CHILDREN,
        }
    }

    fn is_sparse(&self) -> bool {
        match self {
            Self::Leaf(slots) => slots.len() <= MAX_SLOTS / 4,
            Self::Branch(children) => children.len() <= MAX_CHILDREN / 4,
        }
    }

    fn split(&mut self) -> Self {
        match self {
            Self::Leaf(slots) => Self::Leaf(slots.split_off(slots.len() / 2)),
            Self::Branch(children) => Self::Branch(children.split_off(children.len() / 2)),
        }
    }

    fn split_if_full(children: &mut Vec<Subtree<MAX_SLOTS, MAX_CHILDREN>>, child_index: usize) {
        if children[child_index].node.is_full() {
            let right = Subtree::from(children[child_index].node.split());
            children[child_index].size -= right.size;
            children.insert(child_index + 1, right);
        }
    }

    /// Drops a child that has no slots, and merges one that is at most a quarter full with a
    /// neighbour. The merged node is split again if it is full.
    fn merge_if_sparse(children: &mut Vec<Subtree<MAX_SLOTS, MAX_CHILDREN>>, child_index: usize) {
        if children[child_index].size.len == 0 {
            children.remove(child_index);
        } else if children[child_index].node.is_sparse() && children.len() > 1 {
            let left = child_index.min(children.len() - 2);
            let right = children.remove(left + 1);
            children[left].size += right.size;
            match (&mut children[left].node, right.node) {
                (Self::Leaf(slots), Self::Leaf(more)) => slots.extend(more),
                (Self::Branch(nodes), Self::Branch(more)) => nodes.extend(more),
                _ => unreachable!("all leaves are at one depth"),
            }
            Self::split_if_full(children, left);
        }
    }
}
