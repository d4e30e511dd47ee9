//! Verifies a replay: plays its orders again, and compares the game with each stored check.
//!
//! An *order* is one input of the player, such as aiming or firing. A *check* is the score, outcome
//! and checksum that the recorded game had at one step.

use std::fmt;

use crate::{
    game::{Check, Replay, Steps},
    rules::Outcome,
    sim::Simulation,
};

impl Simulation {
    /// Loads the replay's game, and plays it to its end or to the first check that differs.
    pub fn verify(&mut self, replay: &Replay) -> Result<(), Desync> {
        self.verify_with(replay, |_| {})
    }

    /// Like [`Self::verify`], but calls `after_step` at the start and after every step.
    pub fn verify_with(
        &mut self,
        replay: &Replay,
        mut after_step: impl FnMut(&Self),
    ) -> Result<(), Desync> {
        self.load(&replay.header.setup);
        after_step(self);
        let mut steps = replay.orders_by_step(Steps::ZERO).peekable();
        for &recorded in &replay.checks {
            while self.now() < recorded.step {
                let next = self.now() + Steps(1);
                match steps.next_if(|(step, _)| *step == next) {
                    Some((_, orders)) => self.step_with(orders),
                    None => self.step(&[]),
                }
                after_step(self);
            }
            let found = self.state_check();
            if found != recorded {
                return Err(Desync { recorded, found });
            }
        }
        Ok(())
    }
}

/// The first check at which a replay and its simulation disagree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Desync {
    pub recorded: Check,
    pub found: Check,
}

impl fmt::Display for Desync {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { recorded, found } = self;
        let state = |check: &Check| match check.outcome {
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost) => "lost",
            None => "going on",
        };
        write!(f, "at step {} ({:.1} s) ", recorded.step.0, recorded.step.as_seconds())?;
        if recorded.score != found.score {
            write!(f, "the score is {}, but the replay says {}", found.score, recorded.score)
        } else if recorded.outcome != found.outcome {
            write!(f, "the game is {}, but the replay says {}", state(found), state(recorded))
        } else {
            write!(
                f,
                "the checksum is {:08x}, but the replay says {:08x}",
                found.checksum.0, recorded.checksum.0
            )
        }
    }
}
