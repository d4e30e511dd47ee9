//! [`Wakeup`]: lets a system ask for an *eventful* step, in which the reactions run, though no board
//! changes and no event is reported.

use crate::game::Steps;

/// By default the next step is eventful, so a game that was just loaded or restored starts its
/// timers.
#[derive(Default)]
pub(super) struct Wakeup {
    is_due: bool,
    next_at: Steps,
}

impl Wakeup {
    /// Makes the rest of this step eventful, and the next one.
    pub fn now(&mut self) {
        *self = Self { is_due: true, next_at: Steps::ZERO };
    }

    /// Makes the next step eventful.
    pub fn next_step(&mut self) {
        self.next_at = Steps::ZERO;
    }

    /// Makes a later step eventful. Only the earliest request is kept, so a reaction repeats its
    /// request each time that it runs.
    pub fn at(&mut self, step: Steps) {
        self.next_at = self.next_at.min(step);
    }

    /// Whether this step was asked for.
    pub fn is_due(&self) -> bool {
        self.is_due
    }

    pub fn begin_step(&mut self, now: Steps) {
        self.is_due = now >= self.next_at;
        if self.is_due {
            self.next_at = Steps(u32::MAX);
        }
    }
}
