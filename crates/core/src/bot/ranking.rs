//! [`Ranking`]: orders the bot's many possible shots by their values, as far as it looks at them.

use std::{collections::BinaryHeap, iter};

/// Each entry has a value in its upper half, and its inverted number in the lower. Such integers
/// compare much faster than pairs do.
pub(super) struct Ranking(Vec<i64>);

impl Ranking {
    pub fn with_capacity(count: usize) -> Self {
        Self(Vec::with_capacity(count))
    }

    /// The values are numbered from 0, in the order in which they are added.
    pub fn push(&mut self, value: i32) {
        self.0.push(i64::from(value) << u32::BITS | i64::from(!(self.0.len() as u32)));
    }

    /// The numbers, from the highest value down. Of equal values, the earlier comes first.
    pub fn best_first(self) -> impl Iterator<Item = usize> {
        let mut heap = BinaryHeap::from(self.0);
        iter::from_fn(move || heap.pop()).map(|entry| !(entry as u32) as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn higher_values_come_first_and_equal_ones_keep_their_order() {
        let mut ranking = Ranking::with_capacity(0);
        [0, -30, 40, i32::MIN, 40, -30, i32::MAX].into_iter().for_each(|it| ranking.push(it));
        assert_eq!(Vec::from_iter(ranking.best_first()), [6, 2, 4, 0, 1, 5, 3]);
    }
}
