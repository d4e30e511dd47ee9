//! Draws arrows that run along both sides of a track, to show that something pushes its chain.
//!
//! Places along the track are in cells, each one ball long, from the gate at its start to the pit
//! at its end.

use std::ops::Range;

use bevy::prelude::*;
use zuma_core::track::{TrackPath, TrackPos};

use crate::{
    app::canvas::to_vec2,
    view::{
        art::props::Prop,
        painter::{Layer, Painter},
    },
};

/// Arrows that follow a chain reach this many cells past its front ball.
pub(super) const CELLS_AHEAD_OF_CHAIN: f32 = 3.0;
const SPACING_CELLS: f32 = 1.5;
const CELLS_PER_SECOND: f32 = 5.0;
/// The arrows' distance from the middle of the track, in the level's own coordinates.
const SIDE_OFFSET: f32 = 38.0;
const SCALE: f32 = 0.95;

pub(super) struct TrackArrows<'a> {
    pub path: &'a TrackPath,
    /// The stretch of the track that has arrows. They fade over its first and last cell.
    pub cells: Range<f32>,
    /// The animation's clock. The arrows run to the pit, or to the gate if it is negative.
    pub seconds: f32,
    pub colour: Color,
}

impl TrackArrows<'_> {
    /// Draws the arrows at those places of the stretch for which `is_shown` is true.
    pub fn draw(self, painter: &mut Painter, is_shown: impl Fn(TrackPos) -> bool) {
        let Self { path, cells, seconds, colour } = self;
        let first = cells.start + (seconds * CELLS_PER_SECOND).rem_euclid(SPACING_CELLS);
        let end = cells.end.min(path.end().as_cells());
        let places = (0..).map(|index| first + index as f32 * SPACING_CELLS);
        for place in places.take_while(|&place| place < end) {
            let pos = TrackPos::from_cells(place);
            if !is_shown(pos) {
                continue;
            }
            let middle = to_vec2(path.point(pos));
            let direction = to_vec2(path.heading(pos)).normalize_or_zero() * seconds.signum();
            for side in [-SIDE_OFFSET, SIDE_OFFSET] {
                painter
                    .prop(Layer::Markers, Prop::Chevron, middle + direction.perp() * side)
                    .scaled(SCALE)
                    .rotated(direction.to_angle())
                    .tinted(colour)
                    .faded((end - place).min(place - cells.start));
            }
        }
    }
}
