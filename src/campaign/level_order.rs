//! The order of the campaign's levels, and the level that a [`LevelId`] names.

use std::sync::Arc;

use zuma_core::{game::LevelId, level::Level};

use super::{LEVELS_PER_WORLD, WORLDS, files};

/// Every level of the campaign, in playing order.
pub(crate) fn level_ids() -> impl Iterator<Item = LevelId> {
    (0..WORLDS.len()).flat_map(level_ids_of_world)
}

pub(crate) fn level_ids_of_world(world: usize) -> impl Iterator<Item = LevelId> {
    (0..LEVELS_PER_WORLD).map(move |place| LevelId { world, place })
}

pub(super) fn level_after(id: LevelId) -> Option<LevelId> {
    level_ids().find(|&other| other > id)
}

pub(super) fn level_before(id: LevelId) -> Option<LevelId> {
    level_ids().take_while(|&other| other < id).last()
}

pub(crate) fn is_boss_level(id: LevelId) -> bool {
    id.place + 1 == LEVELS_PER_WORLD
}

/// The level that `id` names, which must be one of [`level_ids`].
pub(crate) fn level_at(id: LevelId) -> &'static Arc<Level> {
    files::level(id.world * LEVELS_PER_WORLD + id.place)
}
