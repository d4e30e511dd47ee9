//! [`Dice`]: the random choices that the generator makes again and again.

use std::ops::RangeInclusive;

use crate::rng::Rng;

pub(super) trait Dice {
    /// A number from a range that is not empty.
    fn range(&mut self, range: RangeInclusive<i32>) -> i32;

    /// One of at least one option. An option that is listed twice is twice as likely.
    fn one_of<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.range(0..=options.len() as i32 - 1) as usize]
    }

    /// A number from `range`, `percent` times in a hundred, and otherwise 0.
    fn sometimes(&mut self, percent: i32, range: RangeInclusive<i32>) -> i32 {
        if self.range(0..=99) < percent { self.range(range) } else { 0 }
    }

    /// 1 or -1.
    fn sign(&mut self) -> i32 {
        self.one_of(&[1, -1])
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.range(0..=last as i32) as usize);
        }
    }
}

impl Dice for Rng {
    fn range(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.below(range.end().abs_diff(*range.start()) + 1) as i32
    }
}
