//! The components and resources that every game has.

use bevy_ecs::prelude::*;

use super::{Simulation, checksum::Checksummer, events::EventLog, registry::Registry};
use crate::{
    game::{Order, Steps},
    rules::{Board, Ruleset},
};

pub(super) fn register(registry: &mut Registry) {
    registry
        .resource::<CurrentStep>()
        .resource::<Rulebook>()
        .scratch::<EventLog>()
        .scratch::<Tracks>()
        .component::<TrackIndex>()
        .component::<Cells>()
        .checksum(add_to_checksum);
}

/// A track entity's number in its level, from 0.
#[derive(Component, Clone, Copy)]
pub(super) struct TrackIndex(pub usize);

/// The board of a track entity.
#[derive(Component, Clone)]
pub(super) struct Cells(pub Board);

/// The track entities in the level's order, so that no result hangs on a query's order.
#[derive(Resource, Default)]
pub(super) struct Tracks(pub Vec<Entity>);

impl Tracks {
    pub fn index(world: &mut World) {
        let mut tracks = super::snapshot::game_entities(world);
        let index = |track: &Entity| world.get::<TrackIndex>(*track).map(|index| index.0);
        tracks.retain(|track| index(track).is_some());
        tracks.sort_by_key(index);
        world.insert_resource(Self(tracks));
    }
}

/// The step that is being played, or else the last.
#[derive(Resource, Clone, Default)]
pub(super) struct CurrentStep {
    pub now: Steps,
    pub orders: Vec<Order>,
}

#[derive(Resource, Clone, Copy)]
pub(super) struct Rulebook(pub Ruleset);

fn add_to_checksum(simulation: &Simulation, sum: &mut Checksummer) {
    sum.add(simulation.now().0);
    sum.add(simulation.score());
    for (cell, colour) in simulation.boards().flat_map(Board::balls) {
        sum.add(cell.0 << 3 | colour.index() as u32);
    }
}
