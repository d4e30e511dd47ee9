//! Adding a game's steps to its replay.

use crate::{
    game::{Check, Order, Replay},
    sim::Simulation,
};

/// Half a second: a killed process loses no more than that.
const CHECK_EVERY: u32 = 30;

impl Simulation {
    pub fn check(&self) -> Check {
        let outcome = self.ending().map(|ending| ending.outcome);
        Check { step: self.now(), score: self.score(), checksum: self.checksum(), outcome }
    }

    /// Steps, and adds the step to a replay. An arcade game's replay stops where the game ends.
    pub fn step_recorded(&mut self, orders: &[Order], replay: &mut Replay) {
        let had_ended = self.ending().is_some();
        self.step(orders);
        let now = self.now();
        if (had_ended && self.turns().is_none()) || now > Replay::MAX_LENGTH {
            return;
        }
        replay.orders.extend(orders.iter().map(|&order| (now, order)));
        if now.0.is_multiple_of(CHECK_EVERY) || had_ended != self.ending().is_some() {
            replay.checks.push(self.check());
        }
    }

    /// Ends a replay at this step, which may lie between two regular checks.
    pub fn seal(&self, replay: &mut Replay) {
        let is_closed = replay.outcome().is_some() && self.turns().is_none();
        if !is_closed && replay.length() < self.now() && self.now() <= Replay::MAX_LENGTH {
            replay.checks.push(self.check());
        }
    }
}
