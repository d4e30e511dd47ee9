//! Playing a replay's orders again, and holding the game to its checks.

use std::fmt;

use crate::{
    game::{Check, Replay, Steps},
    rules::Outcome,
    sim::Simulation,
};

impl Simulation {
    pub(super) fn step_replayed(&mut self, replay: &Replay) {
        let orders = replay.orders_between(self.now(), self.now() + Steps(1));
        self.step(&orders.iter().map(|&(_, order)| order).collect::<Vec<_>>());
    }

    /// Plays a replay from its start to its end, and holds it to every check.
    pub fn verify(&mut self, replay: &Replay) -> Result<(), Desync> {
        self.verify_with(replay, |_| {})
    }

    pub(super) fn verify_with(
        &mut self,
        replay: &Replay,
        mut watch: impl FnMut(&Self),
    ) -> Result<(), Desync> {
        self.load(&replay.header.game);
        watch(self);
        for &recorded in &replay.checks {
            while self.now() < recorded.step {
                self.step_replayed(replay);
                watch(self);
            }
            let found = self.check();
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
