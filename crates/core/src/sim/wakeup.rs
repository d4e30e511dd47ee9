//! Decides which steps of an arcade game are *eventful*. In most steps the balls only glide on, and
//! the systems that react to changes, the *reactions*, are skipped.
//!
//! Running a reaction in a step that is not eventful must change nothing. A test holds the
//! campaign and the charms to that.

use bevy_ecs::prelude::*;

use super::{
    events::EventLog,
    registry::{Phase, Registry},
    state::{CurrentStep, TrackBoard},
};
use crate::game::Steps;

impl Registry {
    /// Adds a system to the end of a phase, for the eventful steps only.
    pub fn reaction<M>(&mut self, phase: Phase, system: impl IntoSystem<(), (), M>) -> &mut Self {
        self.system_if(phase, system, is_eventful)
    }
}

/// Lets a system ask for an eventful step, though no board changes and no event is reported. By
/// default the next step is one, so a game that was just loaded or restored starts its timers.
#[derive(Resource, Default)]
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
}

/// Clears the previous step's events. If there were any, this step is eventful too, because they
/// may have come after a reaction had run.
pub(super) fn begin_step(
    mut wakeup: ResMut<Wakeup>,
    mut log: ResMut<EventLog>,
    step: Res<CurrentStep>,
) {
    wakeup.is_due = step.now >= wakeup.next_at || !log.entries().is_empty();
    if wakeup.is_due {
        wakeup.next_at = Steps(u32::MAX);
        log.clear();
    }
}

/// The run condition of all reactions.
fn is_eventful(
    wakeup: Res<Wakeup>,
    log: Res<EventLog>,
    changed_boards: Query<(), Changed<TrackBoard>>,
) -> bool {
    wakeup.is_due || !log.entries().is_empty() || !changed_boards.is_empty()
}
