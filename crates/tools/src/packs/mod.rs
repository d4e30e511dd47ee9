//! The levels and puzzles that are not built into the game: the player's own, and those of packs.

mod collection;
mod header;
mod item;
mod replay_media;
#[cfg(test)]
mod tests;

pub use self::{
    collection::Collection,
    header::{header_of_file, puzzle_header},
    item::CollectionItem,
    replay_media::find_replay_media,
};
