//! [`StopKind`]: what the player finds at a stop of the map.

use crate::level::keyword_enum;

keyword_enum! {
    pub enum StopKind {
        Level = "level",
        /// A level with a twist and a better prize.
        Hard = "hard",
        Shop = "shop",
        Shrine = "shrine",
        Puzzle = "puzzle",
        Boss = "boss",
    }
}
