//! How much time, work and memory the puzzle solver may take. Work is counted in positions: the
//! boards that it looks at.

use std::{
    sync::Weak,
    time::{Duration, Instant},
};

/// What a search may still spend.
#[derive(Clone, Debug)]
pub struct Budget {
    /// The search is cancelled when the last `Arc` behind this is dropped.
    owner: Option<Weak<()>>,
    deadline: Option<Instant>,
    positions: u64,
    memory: usize,
}

/// The budget has run out.
#[derive(Debug)]
pub(super) struct BudgetSpent;

impl Budget {
    /// The most bytes that a search keeps.
    pub const MEMORY_CAP: usize = 256 << 20;

    /// A budget that lasts for `time` from now.
    pub fn time(time: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(time), ..Self::positions(u64::MAX) }
    }

    /// A budget of positions to look at, which gives the same result on every machine.
    pub fn positions(positions: u64) -> Self {
        Self { owner: None, deadline: None, positions, memory: Self::MEMORY_CAP }
    }

    /// Also ends the search when the `Arc` behind `owner` is dropped.
    pub fn cancelled_with(self, owner: Weak<()>) -> Self {
        Self { owner: Some(owner), ..self }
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

    /// Counts one position, and fails if the budget has run out.
    pub(super) fn spend(&mut self) -> Result<(), BudgetSpent> {
        self.positions = self.positions.checked_sub(1).ok_or(BudgetSpent)?;
        let is_cancelled = self.owner.as_ref().is_some_and(|owner| owner.strong_count() == 0);
        if is_cancelled || self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Err(BudgetSpent);
        }
        Ok(())
    }

    /// The bytes for each of the solver's four stores. The depth-first search keeps its stack and
    /// the positions that it has seen, and the beam search its positions and the shots that led to
    /// them.
    pub(super) fn memory_per_store(&self) -> usize {
        self.memory / 4
    }

    /// How many boards of `cells` cells fit into one store, each with its key or its aims.
    pub(super) fn max_positions(&self, cells: usize) -> usize {
        const OVERHEAD: usize = 256;
        const PER_CELL: usize = 8;
        self.memory_per_store() / (OVERHEAD + PER_CELL * cells)
    }
}
