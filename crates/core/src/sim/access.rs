//! [`WorldAccess`]: prepared ways to the parts of the world that callers use in every step. Finding
//! one by its type takes more than twice as long.

use bevy_ecs::{archetype::ArchetypeGeneration, prelude::*, system::SystemState};

use super::{
    Ending,
    arcade::{Chain, Projectile, ShotTarget},
    outcome::Objective,
    state::{CurrentStep, TrackBoard},
};

const ALWAYS_THERE: &str = "every simulation has this resource";

pub(super) struct WorldAccess {
    step: SystemState<ResMut<'static, CurrentStep>>,
    objective: SystemState<Res<'static, Objective>>,
    pub boards: QueryState<&'static TrackBoard>,
    pub chains: QueryState<&'static Chain>,
    pub shots: QueryState<&'static Projectile>,
    pub targets: QueryState<(Entity, &'static ShotTarget)>,
    /// The queries know the archetypes up to this.
    generation: ArchetypeGeneration,
}

impl WorldAccess {
    pub fn new(world: &mut World) -> Self {
        Self {
            step: SystemState::new(world),
            objective: SystemState::new(world),
            boards: world.query(),
            chains: world.query(),
            shots: world.query(),
            targets: world.query(),
            generation: ArchetypeGeneration::initial(),
        }
    }

    /// Call this after entities may have been spawned, so that the queries find them.
    #[inline]
    pub fn update_queries(&mut self, world: &World) {
        let generation = world.archetypes().generation();
        if std::mem::replace(&mut self.generation, generation) != generation {
            self.boards.update_archetypes(world);
            self.chains.update_archetypes(world);
            self.shots.update_archetypes(world);
            self.targets.update_archetypes(world);
        }
    }

    #[inline]
    pub fn step_mut<'w>(&mut self, world: &'w mut World) -> &'w mut CurrentStep {
        self.step.get_mut(world).expect(ALWAYS_THERE).into_inner()
    }

    #[inline]
    pub fn ending(&mut self, world: &World) -> Option<Ending> {
        self.objective.get(world).expect(ALWAYS_THERE).ending
    }
}
