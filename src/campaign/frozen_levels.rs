//! The campaign's 60 levels as simulation 2 played them, from `levels/frozen`.
//!
//! The Daily and Endless are made from these, so that a change to the campaign changes neither, and
//! older replays hold copies of them. The files never change.

use std::sync::{Arc, LazyLock};

use zuma_core::{game::LevelId, level::Level};

use super::list::BuiltInFile;

pub(super) const FROZEN_WORLDS: usize = 6;
/// The last of them is a boss fight.
pub(super) const FROZEN_LEVELS_PER_WORLD: usize = 10;

type FrozenWorld = [BuiltInFile<Arc<Level>>; FROZEN_LEVELS_PER_WORLD];

static FILES: LazyLock<[FrozenWorld; FROZEN_WORLDS]> = LazyLock::new(|| {
    std::array::from_fn(|world| {
        std::array::from_fn(|index| {
            let path = format!("frozen/{}-{}.toml", world + 1, index + 1);
            BuiltInFile::try_from(path).expect("built-in levels are tested")
        })
    })
});

/// `id` must be one of the frozen levels.
pub(super) fn frozen_level(id: LevelId) -> &'static Level {
    FILES[id.world][id.index].level()
}

/// Empty for a world that was added later.
pub(super) fn frozen_levels_of_world(world: usize) -> impl Iterator<Item = &'static Level> {
    FILES.get(world).into_iter().flatten().map(|file| &**file.level())
}
