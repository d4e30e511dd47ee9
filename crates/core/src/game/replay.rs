//! [`Replay`]: a recorded game, made of its header, its orders, and checks of the state along the
//! way.

use super::{Header, Order, Setup, Steps};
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
    pub header: Header,
    /// The orders as they were given, each with the step that took it.
    pub orders: Vec<(Steps, Order)>,
    /// Sorted by step. The last check marks the end of the replay.
    pub checks: Vec<Check>,
}

impl Replay {
    pub const MAX_LENGTH: Steps = Steps::seconds(24 * 3600);

    pub fn new(header: Header) -> Self {
        Self { header, orders: Vec::new(), checks: Vec::new() }
    }

    pub fn length(&self) -> Steps {
        self.checks.last().map_or(Steps::ZERO, |check| check.step)
    }

    /// Whether the game was left before it was won, lost or out of shots.
    pub fn can_go_on(&self) -> bool {
        let has_shots = match &self.header.game {
            Setup::Turns { contest, .. } => (self.score() as usize) < contest.shots.len(),
            Setup::Arcade { .. } => true,
        };
        self.outcome().is_none() && has_shots
    }

    pub fn has_shot(&self) -> bool {
        self.orders.iter().any(|(_, order)| *order == Order::Fire)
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
        self.orders.push((step, order));
    }

    pub fn order_count(&self) -> usize {
        self.orders.len()
    }

    pub fn discard_orders_after(&mut self, last_step: Steps) {
        self.orders.retain(|(step, _)| *step <= last_step);
    }

    /// The orders of the steps after `from`, up to and including `to`, each with its step.
    pub fn orders_in(&self, from: Steps, to: Steps) -> impl Iterator<Item = (Steps, Order)> {
        self.orders_between(from, to).iter().copied()
    }

    // SHIM: use orders_in
    pub fn orders_between(&self, from: Steps, to: Steps) -> &[(Steps, Order)] {
        let [from, to] =
            [from, to].map(|limit| self.orders.partition_point(|(step, _)| *step <= limit));
        &self.orders[from..to]
    }
}
