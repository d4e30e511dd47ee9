//! A game's state in one number, which replays store.

use super::Simulation;
use crate::game::Checksum;

pub(super) struct Checksummer(Vec<u8>);

impl Checksummer {
    pub fn add(&mut self, word: u32) {
        self.0.extend(word.to_le_bytes());
    }
}

impl Simulation {
    pub fn checksum(&self) -> Checksum {
        let mut sum = Checksummer(Vec::with_capacity(2048));
        self.state.checksums.iter().for_each(|add| add(self, &mut sum));
        Checksum(crc32fast::hash(&sum.0))
    }
}
