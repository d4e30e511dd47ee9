//! The checksum of a game's state. A replay stores one for every half second, to show whether it
//! still plays as it was recorded.

use super::Simulation;
use crate::game::Checksum;

/// Collects the words that the checksum covers. Each mechanic adds its own.
pub(super) struct Checksummer(Vec<u8>);

impl Checksummer {
    pub fn add(&mut self, word: u32) {
        self.0.extend_from_slice(&word.to_le_bytes());
    }
}

impl Simulation {
    pub(crate) fn checksum(&self) -> Checksum {
        let mut sum = Checksummer(Vec::with_capacity(2048));
        self.registered.checksums.iter().for_each(|add| add(self, &mut sum));
        Checksum(crc32fast::hash(&sum.0))
    }
}
