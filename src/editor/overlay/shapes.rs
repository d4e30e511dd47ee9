//! The [`Overlay`] component, and the shapes and labels that it lists.
//!
//! Field units are the level's own coordinates. Screen units are those of the 1600 by 900 screen
//! that the interface is laid out on.

use bevy::prelude::*;

use crate::locale::Phrase;

pub(super) const LABEL_FONT_SIZE: f32 = 19.0;

#[derive(Component, Clone, Debug, Default)]
pub(crate) struct Overlay {
    /// From the back to the front.
    pub shapes: Vec<OverlayShape>,
    pub labels: Vec<OverlayLabel>,
}

/// Positions are in field units. Widths and sizes are in screen units, so zooming keeps them.
#[derive(Clone, Copy, Debug)]
pub(crate) enum OverlayShape {
    Line {
        ends: [Vec2; 2],
        width: f32,
        colour: Color,
    },
    Pin {
        icon: PinIcon,
        position: Vec2,
        size: f32,
        colour: Color,
    },
    /// The game's own picture of a gem, at a spot where one may appear.
    Gem {
        position: Vec2,
    },
}

/// The small picture that marks a place on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PinIcon {
    Point,
    /// A corner of the selection's frame.
    Corner,
    /// A place to insert a point.
    Plus,
    /// The place of a flaw.
    Ring,
    /// A crossing, whose strands a click swaps.
    Swap,
    Rotate,
}

impl PinIcon {
    pub(super) const ALL: [Self; 6] =
        [Self::Point, Self::Corner, Self::Plus, Self::Ring, Self::Swap, Self::Rotate];

    pub(super) fn asset_path(self) -> &'static str {
        match self {
            Self::Point => "art/editor/pin-point.svg",
            Self::Corner => "art/editor/pin-corner.svg",
            Self::Plus => "art/editor/pin-plus.svg",
            Self::Ring => "art/editor/pin-ring.svg",
            Self::Swap => "art/editor/pin-swap.svg",
            Self::Rotate => "art/editor/pin-turn.svg",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct OverlayLabel {
    /// In screen units.
    pub centre: Vec2,
    pub text: Phrase,
    /// A flaw's label is red, and has more padding.
    pub is_flaw: bool,
}
