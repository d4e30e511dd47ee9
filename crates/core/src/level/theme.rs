//! The worlds that a level can be set in.

/// The material, palette and music of a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    Jungle,
    Desert,
    Frost,
    Ember,
    Reef,
    Temple,
}
