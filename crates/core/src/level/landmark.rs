//! The large pieces of scenery that make a level a place. They change nothing in the game.

use crate::track::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landmark {
    pub kind: LandmarkKind,
    pub at: Point,
    /// In percent of the size that it is drawn at.
    pub size: u16,
    /// In degrees, clockwise.
    pub turn: i16,
}

/// Each is at home in one world, and may stand in any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LandmarkKind {
    Log,
    Idol,
    Pond,
    Ruin,
    Stump,
    Bloom,
    Waterfall,
    Toadstools,
    Bones,
    Oasis,
    Pyramid,
    Obelisk,
    Sphinx,
    Camp,
    Cacti,
    Narwhal,
    Pines,
    Mammoth,
    Igloo,
    Longboat,
    Cabin,
    Crystals,
    Lavafall,
    Crater,
    Skull,
    Forge,
    Geode,
    Cart,
    Rift,
    Wreck,
    Corals,
    Anchor,
    Treasure,
    Lagoon,
    Turtle,
    Amphorae,
    Shrine,
    Koi,
    Moondial,
    Blossom,
    Garden,
    Pagoda,
    Fox,
}
