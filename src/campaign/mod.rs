//! The levels and puzzles that are built into the game, and the modes that are made of them.

mod entry;
mod files;
mod modes;
mod standing;
#[cfg(test)]
mod tests;

use zuma_core::{
    game::{ContentHash, Header},
    level::Theme,
};

pub(crate) use self::{
    entry::Entry,
    files::{level, puzzle, puzzle_of},
    standing::STARS_FOR_CHALLENGE,
};

pub(crate) const WORLDS: [Theme; 6] =
    [Theme::Jungle, Theme::Desert, Theme::Frost, Theme::Ember, Theme::Reef, Theme::Temple];
/// The last of them is the boss's.
pub(crate) const LEVELS_PER_WORLD: usize = 10;
pub(crate) const LEVELS: usize = WORLDS.len() * LEVELS_PER_WORLD;
pub(crate) const PUZZLES: usize = 40;

/// Whether a level is the last of its world.
pub(crate) fn ends_world(level: usize) -> bool {
    (level + 1).is_multiple_of(LEVELS_PER_WORLD)
}

/// The name in stored progress of what a game counts towards, built in or not.
pub(crate) fn key_of(header: &Header) -> Option<String> {
    Entry::of(header).map(Entry::key).or(header.own().map(ContentHash::key))
}
