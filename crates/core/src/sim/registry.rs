//! Where each part of a game names its state and its systems, so that nothing lists them by hand.

use std::{any::TypeId, sync::Arc};

use bevy_ecs::{
    prelude::*,
    schedule::{
        LogLevel, ScheduleBuildSettings, ScheduleConfigs, ScheduleLabel, SingleThreadedExecutor,
    },
    system::ScheduleSystem,
};

use super::{Simulation, checksum::Checksummer};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Step;

/// A step, in order. Within a phase, systems run in the order of their registering.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Phase {
    Begin,
    /// The shooter gets to where it fires from.
    Move,
    Fire,
    Roll,
    Flight,
    Impact,
    Outcome,
    Score,
}

/// A copy of one resource or component, which can put itself back.
pub(super) type SavedResource = Arc<dyn Fn(&mut World) + Send + Sync>;
pub(super) type SavedComponent = Arc<dyn Fn(&mut EntityWorldMut) + Send + Sync>;

/// What can be done with each part of a game's state.
#[derive(Default)]
pub(super) struct StateTable {
    pub resources: Vec<fn(&World) -> Option<SavedResource>>,
    pub components: Vec<fn(EntityRef) -> Option<SavedComponent>>,
    pub checksums: Vec<fn(&Simulation, &mut Checksummer)>,
    pub backlogs: Vec<fn(&Simulation) -> usize>,
    /// For the test that finds what is not registered.
    pub types: Vec<TypeId>,
}

pub(super) struct Registry {
    /// It gets its systems when all are registered.
    pub schedule: Schedule,
    systems: Vec<(Phase, ScheduleConfigs<ScheduleSystem>)>,
    state: StateTable,
}

impl Registry {
    pub fn new() -> Self {
        let mut schedule = Schedule::new(Step);
        let settings =
            ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..Default::default() };
        schedule.set_executor(SingleThreadedExecutor::new()).set_build_settings(settings);
        // Looking for commands after a step takes time, and only the arcade gives any.
        schedule.set_apply_final_deferred(false);
        Self { schedule, systems: Vec::new(), state: StateTable::default() }
    }

    /// State that a snapshot copies.
    pub fn resource<R: Resource + Clone>(&mut self) -> &mut Self {
        self.state.types.push(TypeId::of::<R>());
        self.state.resources.push(|world| {
            let saved = world.get_resource::<R>()?.clone();
            Some(Arc::new(move |world| world.insert_resource(saved.clone())))
        });
        self
    }

    /// A resource that each step fills anew, so that a snapshot needs no copy of it.
    pub fn scratch<R: Resource + Default>(&mut self) -> &mut Self {
        self.state.types.push(TypeId::of::<R>());
        self.state.resources.push(|_| Some(Arc::new(|world| world.insert_resource(R::default()))));
        self
    }

    /// State that a snapshot copies. It must hold no `Entity`, for a restored game has new ones.
    pub fn component<C: Component + Clone>(&mut self) -> &mut Self {
        self.state.types.push(TypeId::of::<C>());
        self.state.components.push(|entity| {
            let saved = entity.get::<C>()?.clone();
            Some(Arc::new(move |entity| _ = entity.insert(saved.clone())))
        });
        self
    }

    /// What a replay's checks cover. For a released mechanic this is part of the replay's format.
    pub fn checksum(&mut self, add: fn(&Simulation, &mut Checksummer)) -> &mut Self {
        self.state.checksums.push(add);
        self
    }

    /// The length of a list that orders can grow without limit. A long one makes snapshots rarer.
    pub fn backlog(&mut self, length: fn(&Simulation) -> usize) -> &mut Self {
        self.state.backlogs.push(length);
        self
    }

    /// Systems that run one after another.
    pub fn systems<M>(
        &mut self,
        phase: Phase,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.systems.push((phase, systems.chain()));
        self
    }

    /// Puts the systems that `register` adds into a set.
    pub fn in_set(&mut self, set: impl SystemSet + Copy, register: impl FnOnce(&mut Self)) {
        let earlier = self.systems.len();
        register(self);
        let added = self.systems.split_off(earlier);
        self.systems.extend(added.into_iter().map(|(phase, systems)| (phase, systems.in_set(set))));
    }

    pub fn finish(mut self) -> (Schedule, StateTable) {
        self.systems.sort_by_key(|(phase, _)| *phase);
        let systems = self.systems.into_iter().map(|(_, systems)| systems);
        if let Some(all) = systems.reduce(|before, after| (before, after).chain()) {
            self.schedule.add_systems(all);
        }
        (self.schedule, self.state)
    }
}
