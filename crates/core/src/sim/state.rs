//! The components and resources that every game has: the step's clock and orders, the ruleset, and
//! one entity with a board for each track.
//!
//! *Orders* are the player's inputs. A *board* is a track as the rules see it: a row of cells, each
//! empty or with a ball. The *ruleset* says how the ambiguous phrases of the rules are read.

use std::sync::Arc;

use bevy_ecs::{prelude::*, resource::IsResource};

pub(super) use super::current_step::CurrentStep;
use super::{
    Simulation,
    checksum::Checksummer,
    registry::{Registry, SavedResource},
};
use crate::rules::{Board, Ruleset};

pub(super) fn register(registry: &mut Registry) {
    registry
        .resource_saved_by::<CurrentStep>(save_step_number)
        .resource::<ActiveRuleset>()
        .component::<TrackBoard>()
        .checksum(add_to_checksum);
}

/// The board of a track entity. Queries give the tracks in the level's order, because they are
/// spawned and restored in that order, have the same components, and last for the whole game.
#[derive(Component, Clone)]
pub(super) struct TrackBoard(pub Board);

/// Every entity of the game. Bevy stores resources on entities too, and those are left out.
pub(super) fn game_entities(world: &World) -> Vec<Entity> {
    let resource = world.component_id::<IsResource>();
    let archetypes = world.archetypes().iter();
    archetypes
        .filter(|archetype| resource.is_none_or(|resource| !archetype.contains(resource)))
        .flat_map(|archetype| archetype.entities().iter().map(|entity| entity.id()))
        .collect()
}

/// A snapshot leaves out the orders and the events: they are done with, and there may be millions.
fn save_step_number(world: &World) -> Option<SavedResource> {
    let now = world.get_resource::<CurrentStep>()?.now;
    Some(Arc::new(move |world| {
        world.insert_resource(CurrentStep { now, ..CurrentStep::default() });
    }))
}

#[derive(Resource, Clone, Copy)]
pub(super) struct ActiveRuleset(pub Ruleset);

/// Adds the step, the score and every ball to the checksum that replays are verified by.
fn add_to_checksum(simulation: &Simulation, sum: &mut Checksummer) {
    const COLOUR_BITS: u32 = 3;
    sum.add(simulation.now().0);
    sum.add(simulation.score());
    let balls = simulation.boards().flat_map(Board::balls);
    balls.for_each(|(cell, colour)| sum.add(cell.0 << COLOUR_BITS | colour.index() as u32));
}
