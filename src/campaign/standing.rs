//! What a player's progress has opened.

use zuma_core::game::Progress;

use super::{Entry, LEVELS, LEVELS_PER_WORLD};

/// This many unsolved puzzles are open, so that one hard puzzle stops nobody.
const OPEN_PUZZLES: usize = 3;
pub(crate) const STARS_FOR_CHALLENGE: u8 = 2;
/// In the campaign of version 1 a world's sixth level led to the next world.
const OLD_LEVELS_PER_WORLD: usize = 6;
const OLD_WORLDS: usize = 4;

impl Entry {
    /// The stars that it has earned, or `None` while it is locked.
    pub fn standing(self, progress: &Progress) -> Option<u8> {
        let stars = |entry: Self| progress.stars(&entry.key());
        let is_open = match self {
            _ if stars(self) > 0 => true,
            Self::Level(0) | Self::Daily(_) => true,
            Self::Level(index) => stars(Self::Level(index - 1)) > 0 || was_open(index, progress),
            Self::Hard(0) => stars(Self::Level(LEVELS - 1)) > 0,
            Self::Hard(index) => stars(Self::Hard(index - 1)) > 0,
            Self::Challenge(index) => stars(Self::Level(index)) >= STARS_FOR_CHALLENGE,
            Self::Endless(world) => Self::Level(world * LEVELS_PER_WORLD).is_open(progress),
            Self::Puzzle(index) => {
                (0..index).filter(|&earlier| stars(Self::Puzzle(earlier)) == 0).count()
                    < OPEN_PUZZLES
            }
        };
        is_open.then(|| stars(self))
    }

    pub fn is_open(self, progress: &Progress) -> bool {
        self.standing(progress).is_some()
    }
}

/// Whether a level begins a world that the campaign of version 1 had opened.
fn was_open(level: usize, progress: &Progress) -> bool {
    let led_here = || Entry::Level(level - LEVELS_PER_WORLD + OLD_LEVELS_PER_WORLD - 1);
    level.is_multiple_of(LEVELS_PER_WORLD)
        && (1..OLD_WORLDS).contains(&(level / LEVELS_PER_WORLD))
        && progress.old.stars(&led_here().key()) > 0
}
