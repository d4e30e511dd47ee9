//! The order of the campaign's levels, and the level that a [`LevelId`] names.

use std::sync::Arc;

use zuma_core::{
    game::{GameMode, LevelId, MarathonKind},
    level::Level,
};

use super::{
    frozen_levels::frozen_levels_of_world,
    hint_task::HintTask,
    list::{CAMPAIGN, worlds},
};

/// Every level of the campaign, in playing order.
pub(crate) fn level_ids() -> impl Iterator<Item = LevelId> {
    (0..worlds().len()).flat_map(level_ids_of_world)
}

/// Empty for a world that the campaign does not have.
pub(crate) fn level_ids_of_world(world: usize) -> impl Iterator<Item = LevelId> {
    let count = worlds().get(world).map_or(0, |world| world.level_count());
    (0..count).map(move |index| LevelId { world, index })
}

pub(super) fn level_after(id: LevelId) -> Option<LevelId> {
    level_ids().find(|&other| other > id)
}

pub(super) fn level_before(id: LevelId) -> Option<LevelId> {
    level_ids().take_while(|&other| other < id).last()
}

pub(crate) fn is_boss_level(id: LevelId) -> bool {
    level_ids_of_world(id.world).last() == Some(id)
}

/// The level of each of a marathon's stages.
pub(crate) fn marathon_levels(kind: MarathonKind) -> Vec<LevelId> {
    let by_number =
        |number: &String| level_ids().find(|&id| GameMode::Level(id).number() == *number);
    match kind {
        MarathonKind::BossRush => level_ids().filter(|&id| is_boss_level(id)).collect(),
        MarathonKind::Gauntlet => CAMPAIGN.gauntlet.iter().filter_map(by_number).collect(),
    }
}

/// The level that `id` names, which must be one of [`level_ids`].
pub(crate) fn level_at(id: LevelId) -> &'static Arc<Level> {
    worlds()[id.world].levels[id.index].level()
}

/// The built-in level of the same theme that has this level's name, or else its tracks. Replays and
/// derived modes hold copies of such a level, as it is today or as it was frozen. If both fit, the
/// one with this level's landmarks is the original.
pub(crate) fn original_of(level: &Level) -> Option<&'static Level> {
    let world = worlds().iter().position(|world| world.theme == level.theme)?;
    let endless =
        std::iter::once_with(|| CAMPAIGN.endless.level()).filter(|it| it.theme == level.theme);
    let levels = || {
        let current = level_ids_of_world(world).map(level_at).chain(endless.clone());
        current.map(Arc::as_ref).chain(frozen_levels_of_world(world))
    };
    let find = |is_alike: fn(&Level, &Level) -> bool| {
        let alike = || levels().filter(|other| is_alike(other, level));
        alike().find(|other| other.landmarks == level.landmarks).or_else(|| alike().next())
    };
    find(|a, b| a.name == b.name).or_else(|| find(|a, b| a.paths().eq(b.paths())))
}

/// The task of each of a level's hints. It is empty if the hints only explain.
pub(crate) fn hint_tasks(id: LevelId) -> &'static [HintTask] {
    CAMPAIGN.hint_tasks.get(&GameMode::Level(id).number()).map_or(&[], Vec::as_slice)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_marathon_has_a_level_for_each_stage_in_the_campaigns_order() {
        for kind in MarathonKind::ALL {
            let levels = marathon_levels(kind);
            assert_eq!(levels.len(), kind.stage_count());
            assert!(levels.is_sorted_by(|earlier, later| earlier < later));
            assert!(levels.iter().all(|&id| is_boss_level(id) == (kind == MarathonKind::BossRush)));
        }
    }

    #[test]
    fn every_list_of_tasks_belongs_to_a_level_with_as_many_hints() {
        let listed = Vec::from_iter(level_ids().filter(|&id| !hint_tasks(id).is_empty()));
        assert_eq!(listed.len(), CAMPAIGN.hint_tasks.len());
        for id in listed {
            assert_eq!(hint_tasks(id).len(), level_at(id).hints.len(), "{id:?}");
        }
    }
}
