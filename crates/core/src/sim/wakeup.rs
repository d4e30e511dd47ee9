//! [`Wakeup`]: decides which of an arcade game's conditional systems run in a step. In most steps the
//! balls only glide on, and all of them are skipped.
//!
//! Running a system without its [`Trigger`] must change nothing. A test holds the campaign, the
//! charms and Versus to that.

use crate::game::Steps;

/// What a conditional system waits for. A trigger lasts until the end of its step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trigger {
    /// The step has orders.
    Orders,
    /// A shot has been spawned since the shots last moved.
    NewShot,
    /// The balls on a board or in the shooter may have changed. Any [`Self::Event`] counts too.
    BallsChanged,
    /// Something has happened, or a timer is due.
    Event,
}

/// One bit for each [`Trigger`].
#[derive(Clone, Copy, Default)]
pub(super) struct TriggerSet(u8);

impl TriggerSet {
    const ALL: Self = Self(u8::MAX);

    pub fn contains(self, trigger: Trigger) -> bool {
        self.intersects(Self::from_iter([trigger]))
    }

    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Adds a trigger, and the one that it counts as.
    fn insert(&mut self, trigger: Trigger) {
        let implied = (trigger == Trigger::Event).then_some(Trigger::BallsChanged);
        self.0 |= Self::from_iter(implied.into_iter().chain([trigger])).0;
    }
}

impl FromIterator<Trigger> for TriggerSet {
    fn from_iter<I: IntoIterator<Item = Trigger>>(triggers: I) -> Self {
        Self(triggers.into_iter().fold(0, |bits, trigger| bits | 1 << trigger as u8))
    }
}

pub(super) struct Wakeup {
    this_step: TriggerSet,
    next_step: TriggerSet,
    /// The earliest step that a timer has asked for.
    timer: Steps,
}

/// Every system runs in the next step, so a game that was just loaded or restored starts its timers.
impl Default for Wakeup {
    fn default() -> Self {
        Self { this_step: TriggerSet::default(), next_step: TriggerSet::ALL, timer: Steps::ZERO }
    }
}

impl Wakeup {
    /// The triggers of this step so far.
    pub fn triggers(&self) -> TriggerSet {
        self.this_step
    }

    /// Sets a trigger for the rest of this step.
    pub fn now(&mut self, trigger: Trigger) {
        self.this_step.insert(trigger);
    }

    pub fn next_step(&mut self, trigger: Trigger) {
        self.next_step.insert(trigger);
    }

    /// Sets [`Trigger::Event`] for a later step. Only the earliest request is kept, so a system with
    /// that trigger repeats its request each time that it runs.
    pub fn at(&mut self, step: Steps) {
        self.timer = self.timer.min(step);
    }

    pub fn begin_step(&mut self, now: Steps) {
        self.this_step = std::mem::take(&mut self.next_step);
        if now >= self.timer || self.this_step.contains(Trigger::Event) {
            self.now(Trigger::Event);
            self.timer = Steps(u32::MAX);
        }
    }
}
