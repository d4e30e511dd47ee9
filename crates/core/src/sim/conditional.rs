//! [`ConditionalSystems`]: a cheaper `run_if`, for systems that have no work in most steps.
//!
//! Bevy's executor spends time on a system that a run condition skips, and on the sync point after
//! it. A step takes only microseconds, so that time is a large share of it. So neighbouring
//! conditional systems enter the schedule together, as one exclusive system.

use bevy_ecs::{
    prelude::*,
    schedule::BoxedCondition,
    system::{BoxedSystem, RunSystemError},
};

/// Systems in their order, each with a run condition.
#[derive(Default)]
pub(super) struct ConditionalSystems {
    groups: Vec<Group>,
}

/// Neighbouring systems with the same condition, which is evaluated once for them all.
struct Group {
    condition: BoxedCondition,
    systems: Vec<BoxedSystem>,
}

impl ConditionalSystems {
    pub fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }

    pub fn push(&mut self, condition: BoxedCondition, system: BoxedSystem) {
        match self.groups.last_mut() {
            Some(last) if last.condition.system_type() == condition.system_type() => {
                last.systems.push(system);
            }
            _ => self.groups.push(Group { condition, systems: vec![system] }),
        }
    }

    /// The exclusive system that runs them. Each one's commands are applied before the next runs.
    pub fn into_system(mut self, world: &mut World) -> impl FnMut(&mut World) + use<> {
        for Group { condition, systems } in &mut self.groups {
            condition.initialize(world);
            systems.iter_mut().for_each(|system| _ = system.initialize(world));
        }
        move |world| {
            for Group { condition, systems } in &mut self.groups {
                if output(condition.run_without_applying_deferred((), world)) == Some(true) {
                    systems.iter_mut().for_each(|system| _ = output(system.run((), world)));
                }
            }
        }
    }
}

/// Treats a system's result as Bevy's executor does: `None` if a parameter such as `Single` skipped
/// the system, and a panic if a resource is missing, which only a mistake in a mechanic can cause.
fn output<T>(result: Result<T, RunSystemError>) -> Option<T> {
    match result {
        Ok(output) => Some(output),
        Err(RunSystemError::Skipped(_)) => None,
        Err(RunSystemError::Failed(error)) => panic!("{error}"),
    }
}
