//! [`Lesson`]: a rule that the Adventure teaches, for a player who meets it in Expedition first.

use zuma_core::{
    game::{GameMode, LevelId, Progress, Setup},
    level::Mount,
};

use super::hint_task::HintTask;
use crate::locale::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lesson {
    Fire,
    Rail,
    Hop,
    Swap,
    Stone,
    Frost,
    Fuse,
    Tide,
    Mirror,
    Gem,
    Power,
    Puzzle,
}

impl Lesson {
    /// In the order in which they are taught.
    pub const ALL: [Self; 12] = {
        use Lesson::*;
        [Fire, Rail, Hop, Swap, Stone, Frost, Fuse, Tide, Mirror, Gem, Power, Puzzle]
    };

    pub fn applies_to(self, setup: &Setup) -> bool {
        let Some(level) = setup.level() else { return self == Self::Puzzle };
        match self {
            Self::Fire | Self::Swap => true,
            Self::Rail => matches!(level.mount, Mount::Rail(_)),
            Self::Hop => matches!(level.mount, Mount::Pads(_)),
            Self::Stone => level.modifier_shares.stone > 0,
            Self::Frost => level.modifier_shares.frost > 0,
            Self::Fuse => level.modifier_shares.fuse > 0,
            Self::Tide => level.tide.is_some(),
            Self::Mirror => !level.mirrors.is_empty(),
            Self::Gem => !level.gems.is_empty(),
            Self::Power => !level.powers.is_empty(),
            Self::Puzzle => false,
        }
    }

    /// Whether the player has won the Adventure's level that teaches it.
    pub fn is_known(self, progress: &Progress) -> bool {
        // Both are counted from 0.
        let (world, index) = match self {
            Self::Fire | Self::Swap => (0, 0),
            Self::Rail => (0, 1),
            Self::Gem => (0, 2),
            Self::Power => (0, 3),
            Self::Stone => (1, 0),
            Self::Hop => (1, 1),
            Self::Frost => (2, 0),
            Self::Fuse => (3, 0),
            Self::Tide => (4, 0),
            Self::Mirror => (5, 0),
            Self::Puzzle => return false,
        };
        progress.stars(GameMode::Level(LevelId { world, index })) > 0
    }

    /// What shows that the player has understood it, if anything does.
    pub fn task(self) -> Option<HintTask> {
        Some(match self {
            Self::Fire | Self::Rail => HintTask::Clear,
            Self::Hop => HintTask::Hop,
            Self::Swap => HintTask::Swap,
            Self::Stone => HintTask::CrumbleStone,
            Self::Frost => HintTask::CrackIce,
            Self::Fuse => HintTask::BurstFuse,
            Self::Mirror => HintTask::BankShot,
            Self::Gem => HintTask::ShootGem,
            Self::Power => HintTask::UsePower,
            Self::Tide | Self::Puzzle => return None,
        })
    }

    pub fn phrase(self) -> Phrase {
        match self {
            Self::Fire => phrase!("run-lesson-fire"),
            Self::Rail => phrase!("run-lesson-rail"),
            Self::Hop => phrase!("run-lesson-hop"),
            Self::Swap => phrase!("run-lesson-swap"),
            Self::Stone => phrase!("run-lesson-stone"),
            Self::Frost => phrase!("run-lesson-frost"),
            Self::Fuse => phrase!("run-lesson-fuse"),
            Self::Tide => phrase!("run-lesson-tide"),
            Self::Mirror => phrase!("run-lesson-mirror"),
            Self::Gem => phrase!("run-lesson-gem"),
            Self::Power => phrase!("run-lesson-power"),
            Self::Puzzle => phrase!("run-lesson-puzzle"),
        }
    }
}

#[cfg(test)]
mod tests {
    use zuma_core::game::GameHeader;

    use super::*;
    use crate::campaign::{level_at, level_ids};

    #[test]
    fn each_lesson_becomes_known_by_winning_a_level_that_has_its_rule() {
        let mut progress = Progress::default();
        let mut unknown = Lesson::ALL.to_vec();
        for id in level_ids() {
            let win = zuma_core::game::BestWin { stars: 1, score: 1 };
            progress.current_records.won.insert(GameMode::Level(id).into(), win);
            let setup = GameHeader::for_level(level_at(id).clone()).setup;
            for lesson in unknown.extract_if(.., |lesson| lesson.is_known(&progress)) {
                assert!(lesson.applies_to(&setup), "{lesson:?}");
            }
        }
        assert_eq!(unknown, [Lesson::Puzzle]);
    }
}
