//! [`Wakeup`]: decides which of an arcade game's conditional systems run in a step. In most steps the
//! balls only glide on, and all of them are skipped.
//!
//! Running a system without its [`WakeReason`] must change nothing. A test holds the campaign, the
//! charms and Versus to that.

use crate::game::Steps;

/// What a conditional system waits for. A reason lasts until the end of its step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WakeReason {
    /// The step has orders.
    Orders,
    /// A shot has been spawned since the shots last moved.
    NewShot,
    /// A board has rolled forward, perhaps with a new ball, or [`Self::BallsChanged`] is set.
    RolledOrChanged,
    /// The balls on a board or in the shooter may have changed. A forward roll does not count, even
    /// with a new ball, and any [`Self::Event`] does.
    BallsChanged,
    /// Something has happened, or a timer is due.
    Event,
}

/// One bit for each [`WakeReason`].
#[derive(Clone, Copy, Default)]
pub(super) struct WakeReasons(u8);

impl WakeReasons {
    const ALL: Self = Self(u8::MAX);

    pub fn contains(self, reason: WakeReason) -> bool {
        self.intersects(Self::from_iter([reason]))
    }

    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Adds a reason, and those that it counts as.
    #[inline]
    fn insert(&mut self, reason: WakeReason) {
        use WakeReason::*;
        self.0 |= match reason {
            Event => Self::from_iter([Event, BallsChanged, RolledOrChanged]).0,
            BallsChanged => Self::from_iter([BallsChanged, RolledOrChanged]).0,
            Orders | NewShot | RolledOrChanged => Self::from_iter([reason]).0,
        };
    }
}

impl FromIterator<WakeReason> for WakeReasons {
    fn from_iter<I: IntoIterator<Item = WakeReason>>(reasons: I) -> Self {
        Self(reasons.into_iter().fold(0, |bits, reason| bits | 1 << reason as u8))
    }
}

pub(super) struct Wakeup {
    this_step: WakeReasons,
    next_step: WakeReasons,
    /// The earliest step that a timer has asked for.
    timer: Steps,
}

/// Every system runs in the next step, so a game that was just loaded or restored starts its timers.
impl Default for Wakeup {
    fn default() -> Self {
        Self { this_step: WakeReasons::default(), next_step: WakeReasons::ALL, timer: Steps::ZERO }
    }
}

impl Wakeup {
    /// The reasons of this step so far.
    pub fn reasons(&self) -> WakeReasons {
        self.this_step
    }

    /// Sets a reason for the rest of this step.
    pub fn this_step(&mut self, reason: WakeReason) {
        self.this_step.insert(reason);
    }

    pub fn next_step(&mut self, reason: WakeReason) {
        self.next_step.insert(reason);
    }

    /// Sets [`WakeReason::Event`] for a later step. Only the earliest request is kept, so a system with
    /// that reason repeats its request each time that it runs.
    pub fn at(&mut self, step: Steps) {
        self.timer = self.timer.min(step);
    }

    pub fn begin_step(&mut self, now: Steps) {
        self.this_step = std::mem::take(&mut self.next_step);
        if now >= self.timer || self.this_step.contains(WakeReason::Event) {
            self.this_step(WakeReason::Event);
            self.timer = Steps(u32::MAX);
        }
    }
}
