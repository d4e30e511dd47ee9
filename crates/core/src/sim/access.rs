//! [`WorldAccess`]: prepared ways to the parts of the world that callers use in every step. Finding
//! one by its type takes more than twice as long.

use bevy_ecs::{prelude::*, system::SystemState};

use super::{
    Ending,
    arcade::Chain,
    outcome::Objective,
    state::{CurrentStep, TrackBoard},
};

const ALWAYS_THERE: &str = "every simulation has this resource";

pub(super) struct WorldAccess {
    step: SystemState<ResMut<'static, CurrentStep>>,
    objective: SystemState<Res<'static, Objective>>,
    pub boards: QueryState<&'static TrackBoard>,
    pub chains: QueryState<&'static Chain>,
}

impl WorldAccess {
    pub fn new(world: &mut World) -> Self {
        Self {
            step: SystemState::new(world),
            objective: SystemState::new(world),
            boards: world.query(),
            chains: world.query(),
        }
    }

    /// Call this after tracks were spawned.
    pub fn find_tracks(&mut self, world: &World) {
        self.boards.update_archetypes(world);
        self.chains.update_archetypes(world);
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
