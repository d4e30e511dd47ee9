//! Copying the whole of a game, and putting it back.

use bevy_ecs::{prelude::*, resource::IsResource};

use super::{
    GameKind, Simulation,
    registry::{SavedComponent, SavedResource},
    state::Tracks,
};

/// A copy of a game between two steps: all the state that is registered.
#[derive(Clone)]
pub struct Snapshot {
    kind: GameKind,
    resources: Vec<SavedResource>,
    entities: Vec<Vec<SavedComponent>>,
}

/// Resources are entities too, and are left out.
pub(super) fn game_entities(world: &World) -> Vec<Entity> {
    let resource = world.component_id::<IsResource>();
    let archetypes = world.archetypes().iter();
    archetypes
        .filter(|archetype| resource.is_none_or(|resource| !archetype.contains(resource)))
        .flat_map(|archetype| archetype.entities().iter().map(|entity| entity.id()))
        .collect()
}

impl Simulation {
    pub fn snapshot(&self) -> Snapshot {
        let (world, state) = (&self.world, &self.state);
        let save = |entity| {
            state.components.iter().filter_map(|save| save(world.entity(entity))).collect()
        };
        Snapshot {
            kind: self.kind.clone(),
            resources: state.resources.iter().filter_map(|save| save(world)).collect(),
            entities: game_entities(world).into_iter().map(save).collect(),
        }
    }

    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.clear_for(&snapshot.kind);
        snapshot.resources.iter().for_each(|restore| restore(&mut self.world));
        for components in &snapshot.entities {
            let mut entity = self.world.spawn_empty();
            components.iter().for_each(|restore| restore(&mut entity));
        }
        Tracks::index(&mut self.world);
    }

    /// How many queued things a snapshot would copy.
    pub(super) fn backlog(&self) -> usize {
        self.state.backlogs.iter().map(|length| length(self)).sum()
    }
}
