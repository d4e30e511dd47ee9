//! The components and resources that every mode has.

use bevy_ecs::prelude::*;

use crate::{
    formats::orders::{Order, Steps},
    rules::{Board, Outcome, Readings},
};

/// The board of a track entity.
#[derive(Component, Clone)]
pub(super) struct Cells(pub Board);

/// The track entities in the level's order, so that no result hangs on a query's order.
#[derive(Resource, Default)]
pub(super) struct Tracks(pub Vec<Entity>);

#[derive(Resource, Clone, Copy, Default)]
pub(super) struct Clock(pub Steps);

/// The orders for this step.
#[derive(Resource, Default)]
pub(super) struct Orders(pub Vec<Order>);

#[derive(Resource, Clone, Copy)]
pub(super) struct Rulebook(pub Readings);

/// How and when a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    pub outcome: Outcome,
    pub at: Steps,
}

#[derive(Resource, Clone, Copy, Default)]
pub(super) struct Verdict(pub Option<Ending>);
