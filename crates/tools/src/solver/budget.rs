//! How much time, work and memory a search may take.

use std::{
    sync::Weak,
    time::{Duration, Instant},
};

/// What a search may still spend.
#[derive(Clone, Debug)]
pub struct Budget {
    asker: Option<Weak<()>>,
    deadline: Option<Instant>,
    positions: u64,
    memory: usize,
}

/// The budget has run out.
#[derive(Debug)]
pub(super) struct Spent;

impl Budget {
    /// The most bytes that a search keeps.
    pub const MEMORY_CAP: usize = 256 << 20;

    /// Until `time` from now.
    pub fn time(time: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(time), ..Self::positions(u64::MAX) }
    }

    /// A number of positions to look at, which gives the same result on every machine.
    pub fn positions(positions: u64) -> Self {
        Self { asker: None, deadline: None, positions, memory: Self::MEMORY_CAP }
    }

    /// Also runs out when whoever asked has gone.
    pub fn for_asker(self, asker: Weak<()>) -> Self {
        Self { asker: Some(asker), ..self }
    }

    #[cfg(test)]
    pub(super) fn with_memory(self, memory: usize) -> Self {
        Self { memory, ..self }
    }

    /// Half of what is left, for a search that must not use it all.
    pub(super) fn half(&self) -> Self {
        let halfway = |end: Instant| end - end.saturating_duration_since(Instant::now()) / 2;
        Self { deadline: self.deadline.map(halfway), positions: self.positions / 2, ..self.clone() }
    }

    /// Pays for one position.
    pub(super) fn spend(&mut self) -> Result<(), Spent> {
        self.positions = self.positions.checked_sub(1).ok_or(Spent)?;
        let is_unwanted = self.asker.as_ref().is_some_and(|asker| asker.strong_count() == 0);
        if is_unwanted || self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Err(Spent);
        }
        Ok(())
    }

    /// The bytes for each of a search's four stores: the prover's line and its dead ends, and
    /// the beam's layers and its trail.
    pub(super) fn share(&self) -> usize {
        self.memory / 4
    }

    /// How many positions that store `cells` fit into one share, each with its key or its aims.
    pub(super) fn room_for(&self, cells: usize) -> usize {
        const OVERHEAD: usize = 256;
        const PER_CELL: usize = 8;
        self.share() / (OVERHEAD + PER_CELL * cells)
    }
}
