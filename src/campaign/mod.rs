//! The levels and puzzles that are built into the game, the modes that are made of them, and what
//! unlocks each.

mod derived_levels;
mod files;
mod games;
mod level_order;
#[cfg(test)]
mod tests;
mod unlocking;

use zuma_core::level::Theme;

#[cfg(test)]
pub(crate) use self::files::level;
pub(crate) use self::{
    files::puzzle,
    games::{contains, header, level_of, next, puzzle_of, todays_daily},
    level_order::{is_boss_level, level_at, level_ids, level_ids_of_world},
    unlocking::{STARS_FOR_CHALLENGE, is_unlocked, is_unlocked_without_stars},
};

pub(crate) const WORLDS: [Theme; 6] =
    [Theme::Jungle, Theme::Desert, Theme::Frost, Theme::Ember, Theme::Reef, Theme::Temple];
/// The last level of each world is its boss fight.
pub(crate) const LEVELS_PER_WORLD: usize = 10;
pub(crate) const LEVELS: usize = WORLDS.len() * LEVELS_PER_WORLD;
pub(crate) const PUZZLES: usize = 40;
