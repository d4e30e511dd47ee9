//! Which built-in games the player's progress has unlocked.

use zuma_core::game::{GameMode, LevelId, Progress};

use super::level_order::{level_before, level_ids};

/// This many unsolved puzzles are unlocked at a time, so that one hard puzzle stops nobody.
const OPEN_PUZZLES: usize = 3;
/// The stars on a level that unlock its Challenge.
pub(crate) const STARS_FOR_CHALLENGE: u8 = 2;
/// The size of the first release's campaign.
const OLD_LEVELS_PER_WORLD: usize = 6;
const OLD_WORLDS: usize = 4;

/// Levels unlock in order, and so do their Hard versions, from when the last level is won. A
/// world's Endless unlocks with its first level, and the marathons with the last level's win. A game
/// that has been won stays unlocked.
pub(crate) fn is_unlocked(mode: GameMode, progress: &Progress) -> bool {
    let is_won = |mode| progress.stars(mode) > 0;
    match mode {
        _ if is_won(mode) => true,
        GameMode::Level(id) => {
            level_before(id).map(GameMode::Level).is_none_or(is_won)
                || was_unlocked_in_first_release(id, progress)
        }
        GameMode::Hard(id) => match level_before(id) {
            Some(before) => is_won(GameMode::Hard(before)),
            None => level_ids().last().map(GameMode::Level).is_some_and(is_won),
        },
        GameMode::Challenge(id) => progress.stars(GameMode::Level(id)) >= STARS_FOR_CHALLENGE,
        GameMode::Endless(world) => {
            is_unlocked(GameMode::Level(LevelId { world, index: 0 }), progress)
        }
        GameMode::Marathon { .. } => level_ids().last().map(GameMode::Level).is_some_and(is_won),
        GameMode::Puzzle(index) => {
            (0..index).filter(|&earlier| !is_won(GameMode::Puzzle(earlier))).count() < OPEN_PUZZLES
        }
        GameMode::Expedition { .. } => true,
        GameMode::Daily(_) | GameMode::Custom(_) | GameMode::CustomPuzzle { .. } => true,
    }
}

/// Whether a game can be started but has not been won, which makes it a likely one to play next.
pub(crate) fn is_unlocked_without_stars(mode: GameMode, progress: &Progress) -> bool {
    is_unlocked(mode, progress) && progress.stars(mode) == 0
}

/// In the first release a world ended with its sixth level, whose win unlocked the next world. A
/// player who won that level then keeps the next world's first level unlocked.
fn was_unlocked_in_first_release(id: LevelId, progress: &Progress) -> bool {
    let old_last_level = || LevelId { world: id.world - 1, index: OLD_LEVELS_PER_WORLD - 1 };
    id.index == 0
        && (1..OLD_WORLDS).contains(&id.world)
        && progress.v1_records.stars(GameMode::Level(old_last_level())) > 0
}
