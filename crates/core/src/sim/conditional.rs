//! [`ConditionalSystems`]: a cheaper `run_if`, for systems that have no work in most steps.
//!
//! Bevy's executor spends time on a system that a run condition skips, and on the sync point after
//! it. A step takes only microseconds, so that time is a large share of it. So neighbouring
//! conditional systems enter the schedule together, as one exclusive system.

use bevy_ecs::{
    prelude::*,
    system::{BoxedSystem, RunSystemError, SystemState},
};

use super::{
    state::CurrentStep,
    wakeup::{Trigger, TriggerSet},
};

/// Systems in their order, each with the trigger that it waits for.
#[derive(Default)]
pub(super) struct ConditionalSystems(Vec<(Trigger, BoxedSystem)>);

impl ConditionalSystems {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn push(&mut self, trigger: Trigger, system: BoxedSystem) {
        self.0.push((trigger, system));
    }

    /// The exclusive system that runs them. Each one's commands are applied before the next runs.
    pub fn into_system(mut self, world: &mut World) -> impl FnMut(&mut World) + use<> {
        self.0.iter_mut().for_each(|(_, system)| _ = system.initialize(world));
        let mut step = SystemState::<Res<CurrentStep>>::new(world);
        let mut triggers_in = move |world: &World| {
            step.get(world).map(|step| step.log.wakeup.triggers()).unwrap_or_default()
        };
        let awaited_from = self.awaited_from_each();
        move |world| {
            let (mut triggers, mut are_outdated) = (triggers_in(world), false);
            for ((trigger, system), &awaited) in self.0.iter_mut().zip(&awaited_from) {
                // A system can set a trigger but not clear one, so only a missing one is read again.
                if are_outdated && !triggers.contains(*trigger) {
                    (triggers, are_outdated) = (triggers_in(world), false);
                }
                if triggers.contains(*trigger) {
                    run(system, world);
                    are_outdated = true;
                } else if !triggers.intersects(awaited) {
                    break;
                }
            }
        }
    }

    /// For each system, the triggers that it and those after it wait for.
    fn awaited_from_each(&self) -> Vec<TriggerSet> {
        let from = |first| self.0[first..].iter().map(|(trigger, _)| *trigger).collect();
        (0..self.0.len()).map(from).collect()
    }
}

/// Treats a system as Bevy's executor does: a parameter such as `Single` may skip it, and a missing
/// resource, which only a mistake in a mechanic can cause, is a panic.
fn run(system: &mut BoxedSystem, world: &mut World) {
    if let Err(RunSystemError::Failed(error)) = system.run((), world) {
        panic!("{error}");
    }
}
