//! [`ConditionalSystems`]: a cheaper `run_if`, for systems that have no work in most steps.
//!
//! Bevy's executor spends time on each run condition, on a system that one skips, and on the sync
//! point after it. A step takes only a microsecond, so that would be most of it. So neighbouring
//! conditional systems enter the schedule together, as one exclusive system.

use bevy_ecs::{
    prelude::*,
    system::{BoxedSystem, RunSystemError, SystemState},
};

use super::{
    current_step::CurrentStep,
    wakeup::{WakeReason, WakeReasons},
};

/// What a conditional system returns: whether it has to run in the next step even without its
/// wake reason, because something is still moving.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct RunAgain(pub bool);

pub(super) struct ConditionalSystem {
    reason: WakeReason,
    system: BoxedSystem<(), RunAgain>,
    /// Not part of a snapshot, since every reason is set after a restore.
    run_again: RunAgain,
}

impl ConditionalSystem {
    pub fn new(reason: WakeReason, system: BoxedSystem<(), RunAgain>) -> Self {
        Self { reason, system, run_again: RunAgain(false) }
    }

    /// Treats the system as Bevy's executor does: a parameter such as `Single` may skip it, and a
    /// missing resource, which only a mistake in a mechanic can cause, is a panic.
    fn run(&mut self, world: &mut World) {
        self.run_again = match self.system.run((), world) {
            Ok(run_again) => run_again,
            Err(RunSystemError::Skipped(_)) => RunAgain(false),
            Err(RunSystemError::Failed(error)) => panic!("{error}"),
        };
    }
}

/// Neighbours in a schedule, in their order.
#[derive(Default)]
pub(super) struct ConditionalSystems(pub Vec<ConditionalSystem>);

impl ConditionalSystems {
    /// The exclusive system that runs them. Each one's commands are applied before the next runs.
    pub fn into_system(self, world: &mut World) -> impl FnMut(&mut World) + use<> {
        let Self(mut systems) = self;
        systems.iter_mut().for_each(|it| _ = it.system.initialize(world));
        let mut step = SystemState::<Res<CurrentStep>>::new(world);
        let mut reasons_in = move |world: &World| {
            step.get(world).map(|step| step.log.wakeup.reasons()).unwrap_or_default()
        };
        let awaited = WakeReasons::from_iter(systems.iter().map(|it| it.reason));
        // The number of systems up to the last one that has to run again.
        let mut again_count = 0;
        move |world| {
            let (mut reasons, mut are_outdated) = (reasons_in(world), false);
            let must_reach = std::mem::take(&mut again_count);
            for (index, system) in systems.iter_mut().enumerate() {
                if system.run_again == RunAgain(false) && !reasons.contains(system.reason) {
                    // A system can set a reason but not clear one, so only a missing one is read
                    // again.
                    if are_outdated {
                        (reasons, are_outdated) = (reasons_in(world), false);
                    }
                    if index >= must_reach && !reasons.intersects(awaited) {
                        break;
                    } else if !reasons.contains(system.reason) {
                        continue;
                    }
                }
                system.run(world);
                are_outdated = true;
                if system.run_again == RunAgain(true) {
                    again_count = index + 1;
                }
            }
        }
    }
}
