//! [`Snapshot`]: a copy of a whole game, for seeking in a replay and for suspending a game.

use super::{
    GameKind, Simulation,
    registry::{SavedComponent, SavedResource},
    state::game_entities,
};

/// A copy of a game, taken between two steps. It holds every component and resource that is listed
/// in the registry, each as a closure that inserts the saved value again.
#[derive(Clone)]
pub struct Snapshot {
    kind: GameKind,
    resources: Vec<SavedResource>,
    /// The components of each entity.
    entities: Vec<Vec<SavedComponent>>,
}

impl Simulation {
    pub fn snapshot(&self) -> Snapshot {
        let Self { world, registered, kind, .. } = self;
        let save_entity = |entity| {
            let savers = registered.component_savers.iter();
            savers.filter_map(|save| save(world.entity(entity))).collect()
        };
        Snapshot {
            kind: kind.clone(),
            resources: registered.resource_savers.iter().filter_map(|save| save(world)).collect(),
            entities: game_entities(world).into_iter().map(save_entity).collect(),
        }
    }

    /// Replaces the game with a snapshot's, which may come from another simulation.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.reset_to(&snapshot.kind);
        snapshot.resources.iter().for_each(|restore| restore(&mut self.world));
        for components in &snapshot.entities {
            let mut entity = self.world.spawn_empty();
            components.iter().for_each(|restore| restore(&mut entity));
        }
        self.copy_from_world();
    }

    /// How many queued orders and past turns a snapshot would have to copy now.
    pub(super) fn backlog_length(&self) -> usize {
        self.registered.backlog_lengths.iter().map(|length| length(self)).sum()
    }
}
