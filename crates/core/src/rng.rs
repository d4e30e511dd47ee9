//! Seeded randomness that is the same on every platform and in every version.

use rand_pcg::{Pcg32, rand_core::Rng as _};

/// A PCG generator with our own range reduction, because `rand`'s changes between versions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Pcg32);

impl Rng {
    /// One seed has many streams, which give independent numbers.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// A number in `0..bound`, or 0 if `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        // The 32 random bits are a fraction of 2^32, and this takes that fraction of `bound`.
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// True `percent` times in a hundred.
    pub fn percent(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// A random item, or `None` if there are no items. Advances the generator either way.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u32) as usize).copied()
    }

    /// A number in `low..high`. Only for visuals and sound, because the simulation has no floats.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        const RESOLUTION: u32 = 1 << f32::MANTISSA_DIGITS;
        low + (high - low) * self.below(RESOLUTION) as f32 / RESOLUTION as f32
    }

    /// A number that represents the generator's state in a checksum. Does not advance it.
    pub(crate) fn fingerprint(&self) -> u32 {
        self.clone().0.next_u32()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_is_the_reference_pcg32() {
        assert_eq!(Rng::new(42, 54).fingerprint(), 0xa15c_02b7);
    }
}
