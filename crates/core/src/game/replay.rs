//! [`Replay`]: a recorded game, made of its header, its orders, and checks of the state along the
//! way.
//!
//! The header says what is played, and an order is one input of the player. The simulation is
//! deterministic, so giving each order again at its step (tick) reproduces the game.

use super::{GameHeader, Order, PackedOrders, PlayerName, Setup, Steps};
use crate::rules::Outcome;

/// A hash of the simulation's state, which shows whether a replay still plays as it was recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(pub u32);

/// The state that the recorded game had after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    pub step: Steps,
    pub score: u32,
    pub checksum: Checksum,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub header: GameHeader,
    /// Who played, in a replay that was saved for a friend. Only an arcade game's file stores it.
    pub player: Option<PlayerName>,
    /// Every order, in the sequence in which they were given.
    orders: PackedOrders,
    /// The steps that have orders, in rising order.
    order_index: Vec<StepOrders>,
    /// Sorted by step. The last check marks the end of the replay.
    pub checks: Vec<Check>,
}

/// Where the orders of one step end in [`Replay::orders`]. They start where the previous step's
/// end.
#[derive(Clone, Copy, Debug, PartialEq)]
struct StepOrders {
    step: Steps,
    end_offset: u32,
}

impl Replay {
    pub const MAX_LENGTH: Steps = Steps::seconds(24 * 3600);

    pub fn new(header: GameHeader) -> Self {
        Self {
            header,
            player: None,
            orders: PackedOrders::default(),
            order_index: Vec::new(),
            checks: Vec::new(),
        }
    }

    pub fn length(&self) -> Steps {
        self.checks.last().map_or(Steps::ZERO, |check| check.step)
    }

    pub(crate) fn check_at(&self, step: Steps) -> Option<Check> {
        let index = self.checks.binary_search_by_key(&step, |check| check.step).ok()?;
        Some(self.checks[index])
    }

    /// Whether the game was left before it was won, lost or out of shots.
    pub fn can_continue(&self) -> bool {
        let has_shots = match &self.header.setup {
            Setup::Turns { contest, .. } => (self.score() as usize) < contest.shots.len(),
            // A field of a Versus round cannot go on without the other.
            Setup::Arcade { versus, .. } => versus.is_none(),
        };
        self.outcome().is_none() && has_shots
    }

    /// Whether the player gave any order to fire.
    pub fn has_shot(&self) -> bool {
        self.orders.iter().any(|order| order == Order::Fire)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.checks.last()?.outcome
    }

    /// The points of an arcade game, or the number of shots fired in a turn-based one.
    pub fn score(&self) -> u32 {
        self.checks.last().map_or(0, |check| check.score)
    }

    /// Appends an order. `step` must not be earlier than the step of the previous order.
    pub fn add_order(&mut self, step: Steps, order: Order) {
        self.orders.push(order);
        self.order_index.pop_if(|last| last.step == step);
        self.order_index.push(StepOrders { step, end_offset: self.orders.end_offset() as u32 });
    }

    pub fn order_count(&self) -> usize {
        self.orders.iter().count()
    }

    pub fn discard_orders_after(&mut self, last_step: Steps) {
        let kept = self.index_after(last_step);
        self.orders.truncate(self.start_offset(kept));
        self.order_index.truncate(kept);
    }

    /// The orders of the steps after `from`, up to and including `to`, each with its step.
    pub fn orders_in(&self, from: Steps, to: Steps) -> impl Iterator<Item = (Steps, Order)> {
        let steps = self.orders_by_step(from).take_while(move |(step, _)| *step <= to);
        steps.flat_map(|(step, orders)| orders.map(move |order| (step, order)))
    }

    /// Each step after `from` that has orders, with those orders.
    pub(crate) fn orders_by_step(
        &self,
        from: Steps,
    ) -> impl Iterator<Item = (Steps, impl Iterator<Item = Order>)> {
        (self.index_after(from)..self.order_index.len()).map(|index| {
            let StepOrders { step, end_offset } = self.order_index[index];
            (step, self.orders.between(self.start_offset(index)..end_offset as usize))
        })
    }

    /// The index of the first entry of `order_index` that is later than `step`.
    fn index_after(&self, step: Steps) -> usize {
        self.order_index.partition_point(|entry| entry.step <= step)
    }

    /// Where the orders of the entry at `index` of `order_index` start.
    fn start_offset(&self, index: usize) -> usize {
        self.order_index[..index].last().map_or(0, |previous| previous.end_offset as usize)
    }
}
