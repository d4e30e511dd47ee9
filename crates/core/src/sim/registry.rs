//! [`Registry`]: where each part of a game declares its state and its systems.
//!
//! The schedule, snapshots and checksums are all built from these declarations, so no central list
//! has to name a mechanic's types.

use std::{any::TypeId, mem, sync::Arc};

use bevy_ecs::{
    prelude::*,
    schedule::{
        LogLevel, ScheduleBuildSettings, ScheduleConfigs, ScheduleLabel, SingleThreadedExecutor,
    },
    system::ScheduleSystem,
};

use super::{
    Simulation,
    checksum::Checksummer,
    conditional::{ConditionalSystem, ConditionalSystems, RunAgain},
    wakeup::WakeReason,
};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct StepSchedule;

/// The parts of a step, in order. Within a phase, systems run in the order of their registration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Phase {
    /// The shooter, the boss and the tide move.
    Move,
    /// The shooter aims, swaps and fires.
    Fire,
    /// The balls on the tracks move.
    Roll,
    /// The shots in the air move.
    Flight,
    /// Shots that have arrived take effect.
    Impact,
    /// The game is checked for a win or a loss.
    Outcome,
    /// Points are awarded.
    Score,
}

/// A copy of one resource, as a function that inserts it again.
pub(super) type SavedResource = Arc<dyn Fn(&mut World) + Send + Sync>;
/// A copy of one component, as a function that inserts it again.
pub(super) type SavedComponent = Arc<dyn Fn(&mut EntityWorldMut) + Send + Sync>;

/// One function for each registered piece of state, which hides that piece's type.
#[derive(Default)]
pub(super) struct RegisteredState {
    pub resource_savers: Vec<fn(&World) -> Option<SavedResource>>,
    pub resource_removers: Vec<fn(&mut World)>,
    pub component_savers: Vec<fn(EntityRef) -> Option<SavedComponent>>,
    pub checksums: Vec<fn(&Simulation, &mut Checksummer)>,
    pub backlog_lengths: Vec<fn(&Simulation) -> usize>,
    /// Every registered type, so that a test can find state that is not registered.
    pub types: Vec<TypeId>,
}

enum Systems {
    EveryStep(ScheduleConfigs<ScheduleSystem>),
    Conditional(ConditionalSystem),
}

pub(super) struct Registry {
    /// Whether any system uses `Commands`. Applying them after each step takes time even if not.
    pub has_commands: bool,
    /// The systems are added to it by [`Self::finish`].
    schedule: Schedule,
    systems: Vec<(Phase, Systems)>,
    state: RegisteredState,
}

impl Registry {
    pub fn new() -> Self {
        let mut schedule = Schedule::new(StepSchedule);
        let settings =
            ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..Default::default() };
        schedule.set_executor(SingleThreadedExecutor::new()).set_build_settings(settings);
        Self {
            has_commands: false,
            schedule,
            systems: Vec::new(),
            state: RegisteredState::default(),
        }
    }

    /// Registers a resource that snapshots copy.
    pub fn resource<R: Resource + Clone>(&mut self) -> &mut Self {
        self.resource_saved_by::<R>(|world| {
            let saved = world.get_resource::<R>()?.clone();
            Some(Arc::new(move |world| world.insert_resource(saved.clone())))
        })
    }

    /// Registers a resource of which snapshots keep only what `save` copies.
    pub fn resource_saved_by<R: Resource>(
        &mut self,
        save: fn(&World) -> Option<SavedResource>,
    ) -> &mut Self {
        self.state.types.push(TypeId::of::<R>());
        self.state.resource_savers.push(save);
        self.state.resource_removers.push(|world| _ = world.remove_resource::<R>());
        self
    }

    /// Registers a component that snapshots copy. It must not keep an `Entity` from one step to
    /// the next, because a restored game has new entities.
    pub fn component<C: Component + Clone>(&mut self) -> &mut Self {
        self.state.types.push(TypeId::of::<C>());
        self.state.component_savers.push(|entity| {
            let saved = entity.get::<C>()?.clone();
            Some(Arc::new(move |entity| _ = entity.insert(saved.clone())))
        });
        self
    }

    /// Adds state to the checksums that replays store. Once a mechanic is released, what it adds
    /// is part of the replay format and must not change.
    pub fn checksum(&mut self, add: fn(&Simulation, &mut Checksummer)) -> &mut Self {
        self.state.checksums.push(add);
        self
    }

    /// Registers the length of a list that grows with the orders given. While such lists are long,
    /// a playback takes fewer snapshots, to save memory.
    pub fn backlog(&mut self, length: fn(&Simulation) -> usize) -> &mut Self {
        self.state.backlog_lengths.push(length);
        self
    }

    /// Adds systems to the end of a phase. They run in every step, one after another.
    pub fn systems<M>(
        &mut self,
        phase: Phase,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.systems.push((phase, Systems::EveryStep(systems.chain())));
        self
    }

    /// Adds a system to the end of a phase, for the steps that have its `reason` by then.
    pub fn conditional_system<M>(
        &mut self,
        reason: WakeReason,
        phase: Phase,
        system: impl IntoSystem<(), (), M>,
    ) -> &mut Self {
        self.repeating_system(reason, phase, system.map(|()| RunAgain(false)))
    }

    /// Like [`Self::conditional_system`], but the system goes on running for as long as it asks to.
    pub fn repeating_system<M>(
        &mut self,
        reason: WakeReason,
        phase: Phase,
        system: impl IntoSystem<(), RunAgain, M>,
    ) -> &mut Self {
        let system = ConditionalSystem::new(reason, Box::new(IntoSystem::into_system(system)));
        self.systems.push((phase, Systems::Conditional(system)));
        self
    }

    /// Adds a *reaction*: a system that waits for [`WakeReason::Event`], as most do.
    pub fn reaction<M>(&mut self, phase: Phase, system: impl IntoSystem<(), (), M>) -> &mut Self {
        self.conditional_system(WakeReason::Event, phase, system)
    }

    /// Chains all systems into one fixed order, which makes a step deterministic.
    pub fn finish(mut self, world: &mut World) -> (Schedule, RegisteredState) {
        self.systems.sort_by_key(|(phase, _)| *phase);
        let (mut in_order, mut neighbours) = (Vec::new(), ConditionalSystems::default());
        let mut into_configs = |systems: ConditionalSystems| {
            (!systems.0.is_empty()).then(|| systems.into_system(world).into_configs())
        };
        for (_, systems) in self.systems {
            match systems {
                Systems::Conditional(system) => neighbours.0.push(system),
                Systems::EveryStep(systems) => {
                    in_order.extend(into_configs(mem::take(&mut neighbours)));
                    in_order.push(systems);
                }
            }
        }
        // Conditional systems apply their own commands.
        self.schedule.set_apply_final_deferred(self.has_commands && neighbours.0.is_empty());
        in_order.extend(into_configs(neighbours));
        if let Some(all) = in_order.into_iter().reduce(|before, after| (before, after).chain()) {
            self.schedule.add_systems(all);
        }
        (self.schedule, self.state)
    }
}
