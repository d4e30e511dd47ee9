//! [`Family`]: the kinds of track that the generator draws.

use crate::level::keyword_enum;

keyword_enum! {
    /// A kind of track. Each has several shapes, and each shape has random proportions.
    pub enum Family {
        Spiral = "spiral",
        Scroll = "scroll",
        Switchback = "switchback",
        Waves = "waves",
        Loops = "loops",
        Knot = "knot",
        Maze = "maze",
        Emblem = "emblem",
        Twins = "twins",
        Mirrored = "mirrored",
    }
}
