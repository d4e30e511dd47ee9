//! Records a game: steps the simulation, and adds the orders and regular checks to a [`Replay`].
//!
//! *Orders* are the player's inputs. A *check* is the score, checksum and outcome at one step, by
//! which a playback can tell that it still matches the recording.

use crate::{
    game::{Check, Order, Replay},
    sim::Simulation,
};

/// The steps between two checks. A replay file is valid up to its last check, so a killed process
/// loses at most this half second.
const CHECK_INTERVAL: u32 = 30;

impl Simulation {
    /// The game's present state, as a replay stores it.
    pub fn state_check(&self) -> Check {
        let outcome = self.ending().map(|ending| ending.outcome);
        Check { step: self.now(), score: self.score(), checksum: self.checksum(), outcome }
    }

    /// Runs a step and adds it to `replay`. An arcade game's replay stops where the game ends. A
    /// turn-based one goes on, because Undo can take the end back.
    pub fn step_recorded(&mut self, orders: &[Order], replay: &mut Replay) {
        let had_ended = self.ending().is_some();
        self.step(orders);
        let now = self.now();
        if (had_ended && self.turns().is_none()) || now > Replay::MAX_LENGTH {
            return;
        }
        orders.iter().for_each(|&order| replay.add_order(now, order));
        if now.0.is_multiple_of(CHECK_INTERVAL) || had_ended != self.ending().is_some() {
            replay.checks.push(self.state_check());
        }
    }

    /// Adds a check for the current step, so that `replay` reaches up to it. Recording may go on
    /// afterwards.
    pub fn add_final_check(&self, replay: &mut Replay) {
        let is_complete = replay.outcome().is_some() && self.turns().is_none();
        if !is_complete && replay.length() < self.now() && self.now() <= Replay::MAX_LENGTH {
            replay.checks.push(self.state_check());
        }
    }
}
