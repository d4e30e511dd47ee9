//! The tape's tree: editing a node and keeping it balanced.

use std::ops::{AddAssign, Range, SubAssign};

use super::EMPTY;

/// How many slots a subtree has, and how many of them are empty.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Size {
    pub len: u32,
    pub empty: u32,
}

impl Size {
    pub const ONE_EMPTY: Self = Self { len: 1, empty: 1 };

    pub fn of(slots: &[u8]) -> Self {
        let empty = match slots {
            [slot] => usize::from(*slot == EMPTY),
            _ => memchr::memchr_iter(EMPTY, slots).count(),
        };
        Self { len: slots.len() as u32, empty: empty as u32 }
    }
}

impl AddAssign for Size {
    fn add_assign(&mut self, other: Self) {
        self.len += other.len;
        self.empty += other.empty;
    }
}

impl SubAssign for Size {
    fn sub_assign(&mut self, other: Self) {
        self.len -= other.len;
        self.empty -= other.empty;
    }
}

#[derive(Clone)]
pub(super) enum Node<const LEAF: usize, const FAN: usize> {
    Leaf(Vec<u8>),
    Branch(Vec<Child<LEAF, FAN>>),
}

#[derive(Clone)]
pub(super) struct Child<const LEAF: usize, const FAN: usize> {
    pub size: Size,
    pub node: Node<LEAF, FAN>,
}

impl<const LEAF: usize, const FAN: usize> From<Node<LEAF, FAN>> for Child<LEAF, FAN> {
    fn from(node: Node<LEAF, FAN>) -> Self {
        Self { size: node.measure(), node }
    }
}

impl<const LEAF: usize, const FAN: usize> Default for Node<LEAF, FAN> {
    fn default() -> Self {
        Self::Leaf(Vec::new())
    }
}

impl<const LEAF: usize, const FAN: usize> Node<LEAF, FAN> {
    /// Builds a tree whose nodes have room to grow, so that early shots split nothing.
    pub fn build<T: Copy>(items: &[T], slot: impl Fn(T) -> u8) -> Self {
        let leaf = |chunk: &[T]| {
            let mut slots = Vec::with_capacity(LEAF.min(2 * items.len()));
            slots.extend(chunk.iter().map(|&item| slot(item)));
            Child::from(Self::Leaf(slots))
        };
        let mut level: Vec<_> = items.chunks(LEAF * 7 / 8).map(leaf).collect();
        while level.len() > 1 {
            let mut below = level.into_iter().peekable();
            level = Vec::new();
            while below.peek().is_some() {
                level.push(Self::Branch(below.by_ref().take(FAN * 7 / 8).collect()).into());
            }
        }
        level.pop().map(|child| child.node).unwrap_or_default()
    }

    pub fn measure(&self) -> Size {
        match self {
            Self::Leaf(slots) => Size::of(slots),
            Self::Branch(children) => children.iter().fold(Size::default(), |mut sum, child| {
                sum += child.size;
                sum
            }),
        }
    }

    /// Here and below, `len` is the node's own, which only its parent stores.
    pub fn leaf_at(&self, mut index: u32, mut len: u32) -> (&[u8], usize) {
        let mut node = self;
        loop {
            match node {
                Self::Leaf(slots) => return (slots, index as usize),
                Self::Branch(children) => {
                    let (at, start) = Self::find(children, index, len);
                    (node, index, len) = (&children[at].node, index - start, children[at].size.len);
                }
            }
        }
    }

    /// The child that holds `index`, or else the last, and its first slot. It scans from the nearer end.
    #[inline]
    fn find(children: &[Child<LEAF, FAN>], index: u32, len: u32) -> (usize, u32) {
        let (mut at, mut start);
        if index < len / 2 {
            (at, start) = (0, 0);
            while start + children[at].size.len <= index {
                start += children[at].size.len;
                at += 1;
            }
        } else {
            at = children.len() - 1;
            start = len - children[at].size.len;
            while start > index {
                at -= 1;
                start -= children[at].size.len;
            }
        }
        (at, start)
    }

    pub fn insert(&mut self, index: u32, slot: u8, len: u32) {
        match self {
            Self::Leaf(slots) => slots.insert(index as usize, slot),
            Self::Branch(children) => {
                let (at, start) = Self::find(children, index, len);
                let child = &mut children[at];
                child.node.insert(index - start, slot, child.size.len);
                child.size += Size::of(&[slot]);
                Self::split_if_full(children, at);
            }
        }
    }

    pub fn take_empty(&mut self, from: u32, len: u32) -> Option<u32> {
        match self {
            Self::Leaf(slots) => {
                let index = from + memchr::memchr(EMPTY, slots.get(from as usize..)?)? as u32;
                slots.remove(index as usize);
                Some(index)
            }
            Self::Branch(children) => {
                let (first, mut start) = Self::find(children, from, len);
                for (at, child) in (first..).zip(&mut children[first..]) {
                    if child.size.empty > 0
                        && let Some(index) =
                            child.node.take_empty(from.saturating_sub(start), child.size.len)
                    {
                        child.size -= Size::ONE_EMPTY;
                        Self::merge_if_sparse(children, at);
                        return Some(start + index);
                    }
                    start += child.size.len;
                }
                None
            }
        }
    }

    /// Tells how many balls were in the range.
    pub fn clear(&mut self, range: Range<u32>, len: u32) -> u32 {
        match self {
            Self::Leaf(slots) => {
                let slots = &mut slots[range.start as usize..range.end as usize];
                let before = Size::of(slots);
                slots.fill(EMPTY);
                before.len - before.empty
            }
            Self::Branch(children) => {
                let (first, mut start) = Self::find(children, range.start, len);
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

    /// Removes the empty slots before the first ball, which must exist.
    pub fn trim_start(&mut self) -> u32 {
        match self {
            Self::Leaf(slots) => {
                let count = slots.iter().take_while(|&&slot| slot == EMPTY).count();
                slots.drain(..count);
                count as u32
            }
            Self::Branch(children) => {
                let bare = children.iter().take_while(|c| c.size.len == c.size.empty).count();
                let dropped: u32 = children.drain(..bare).map(|child| child.size.len).sum();
                let count = children[0].node.trim_start();
                children[0].size -= Size { len: count, empty: count };
                Self::merge_if_sparse(children, 0);
                dropped + count
            }
        }
    }

    /// Gives a full root a new level, and takes levels with one child away.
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
            Self::Leaf(slots) => slots.len() >= LEAF,
            Self::Branch(children) => children.len() >= FAN,
        }
    }

    fn is_sparse(&self) -> bool {
        match self {
            Self::Leaf(slots) => slots.len() <= LEAF / 4,
            Self::Branch(children) => children.len() <= FAN / 4,
        }
    }

    fn split(&mut self) -> Self {
        match self {
            Self::Leaf(slots) => Self::Leaf(slots.split_off(slots.len() / 2)),
            Self::Branch(children) => Self::Branch(children.split_off(children.len() / 2)),
        }
    }

    fn split_if_full(children: &mut Vec<Child<LEAF, FAN>>, at: usize) {
        if children[at].node.is_full() {
            let right = Child::from(children[at].node.split());
            children[at].size -= right.size;
            children.insert(at + 1, right);
        }
    }

    fn merge_if_sparse(children: &mut Vec<Child<LEAF, FAN>>, at: usize) {
        if children[at].size.len == 0 {
            children.remove(at);
        } else if children[at].node.is_sparse() && children.len() > 1 {
            let left = at.min(children.len() - 2);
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
