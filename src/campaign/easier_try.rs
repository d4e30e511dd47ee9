//! The easier try: a level of the Adventure with a slower chain and a weaker boss, for a player who
//! is stuck on it.
//!
//! An easier try counts towards the level's own mode, so a win opens the next level. Its title tells
//! it from the level itself, also in a game that is continued from its replay.

use zuma_core::{
    formats::DerivedTitle,
    game::{GameHeader, GameMode, LevelId},
    level::{Boss, Level},
};

use super::level_order::level_at;

/// What a win of an easier try earns, whatever its score.
pub(crate) const EASIER_TRY_STARS: u8 = 1;
/// The chain's speed in an easier try, in percent of the level's.
const TEMPO_PERCENT: u32 = 65;
/// The boss of an easier try lacks one in this many of its hearts.
const HEARTS_PER_DROPPED_HEART: u8 = 3;

pub(crate) fn easier_try(id: LevelId) -> GameHeader {
    let level = level_at(id);
    let weakened =
        |boss: Boss| Boss { hearts: boss.hearts - boss.hearts / HEARTS_PER_DROPPED_HEART, ..boss };
    let easier = Level {
        name: DerivedTitle::Easier(&level.name).to_string(),
        tempo: (u32::from(level.tempo) * TEMPO_PERCENT / 100) as u16,
        boss: level.boss.clone().map(weakened),
        ..Level::clone(level)
    };
    GameHeader::for_level(easier.into()).with_mode(GameMode::Level(id))
}

pub(crate) fn is_easier_try(header: &GameHeader) -> bool {
    matches!(header.mode(), Some(GameMode::Level(_)))
        && matches!(DerivedTitle::parse(&header.title), Some(DerivedTitle::Easier(_)))
}

#[cfg(test)]
mod tests {
    use zuma_core::game::Replay;

    use super::*;
    use crate::campaign::{header, level_ids, original_of};

    #[test]
    fn an_easier_try_is_slower_and_is_still_known_as_one_in_its_replay() {
        for id in level_ids() {
            let text = Replay::new(easier_try(id)).to_string();
            let stored = Replay::parse(text.as_bytes()).unwrap().header;
            let level = stored.setup.level().unwrap();
            assert!(is_easier_try(&stored) && level.tempo < level_at(id).tempo);
            assert_eq!(original_of(level).unwrap().name, level_at(id).name);
            assert!(!is_easier_try(&header(GameMode::Level(id)).unwrap()));
        }
    }
}
