//! What is drawn over a level that is being made: its points, its lines and its flaws.

use bevy::prelude::*;

use crate::locale::Phrase;

#[derive(Component, Clone, Debug, Default)]
pub(crate) struct Overlay {
    /// From the back to the front.
    pub marks: Vec<Mark>,
    pub captions: Vec<Caption>,
}

/// Places are in units of the field. Sizes are in those of the screen, so a zoom leaves them alone.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Mark {
    Line {
        ends: [Vec2; 2],
        width: f32,
        colour: Color,
    },
    Pin {
        shape: PinShape,
        at: Vec2,
        size: f32,
        colour: Color,
    },
    /// A spot where one may show.
    Gem(Vec2),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PinShape {
    Point,
    Corner,
    Plus,
    Ring,
    Swap,
    Turn,
}

#[derive(Clone, Debug)]
pub(crate) struct Caption {
    /// Its middle, on the screen.
    pub at: Vec2,
    pub words: Phrase,
    pub is_flaw: bool,
}
