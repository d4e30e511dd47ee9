//! Seeded randomness that is the same on every platform and in every version.

use rand_pcg::{Pcg32, rand_core::Rng as _};

/// A PCG generator with our own range reduction, because `rand`'s changes between versions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Pcg32);

impl Rng {
    /// Different streams of one seed are independent.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// A number in `0..bound`, or 0 if that is empty.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// True `percent` times in a hundred.
    pub fn percent(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u32) as usize).copied()
    }

    /// A number in `low..high`, for looks only: the simulation has no floats.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.below(1 << 24) as f32 / (1 << 24) as f32
    }

    /// Stands for the generator's state in a checksum.
    pub fn fingerprint(&self) -> u32 {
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
