//! Draws the golden spark with a tail that runs along a track at a level's start and after a win.

use bevy::prelude::*;
use zuma_core::track::{TrackPath, TrackPos};

use crate::{
    app::canvas::to_vec2,
    view::{
        animation::{GOLDEN_ANGLE, Ramp, Tween},
        art::atlas::AtlasPiece,
        painter::{Layer, Painter},
        ui_style,
    },
};

/// The tail is this many glows, each with a sparkle. The curves below take a place along the tail,
/// from 0 at the head to 1 at the end.
const TAIL_PARTS: u8 = 20;
const TAIL_CELLS: f32 = 9.0;
const GLOW_WIDTH: Tween = Tween { from: 110.0, to: 44.0 };
const GLOW_ALPHA: f32 = 0.6;
const GLOW_FADE: Ramp = Ramp::down(0.0, 1.0);
const HEAD_SPARKLE_SCALE: f32 = 1.3;
/// How far the last sparkles stray from the track.
const SCATTER: f32 = 24.0;
/// Radians for each cell travelled by which the sparkles circle the track, and spin.
const ORBIT_PER_CELL: f32 = 0.1;
const SPIN_PER_CELL: f32 = 0.3;

/// `head` is the spark's place along the track, in cells. Nothing is drawn behind `start`.
pub(super) fn draw(painter: &mut Painter, path: &TrackPath, start: f32, head: f32) {
    for part in (0..TAIL_PARTS).map(f32::from) {
        let along_tail = part / f32::from(TAIL_PARTS);
        let cells = head - along_tail * TAIL_CELLS;
        if !(start..path.end().as_cells()).contains(&cells) {
            continue;
        }
        let position = to_vec2(path.point(TrackPos::from_cells(cells)));
        painter
            .glow(Layer::Effects, position, GLOW_WIDTH.at(along_tail), ui_style::GOLD)
            .faded(GLOW_ALPHA * GLOW_FADE.at(along_tail));
        let direction = Vec2::from_angle(part * GOLDEN_ANGLE + head * ORBIT_PER_CELL);
        let offset = direction * SCATTER * along_tail.sqrt();
        painter
            .piece(Layer::Effects, AtlasPiece::Sparkle, position + offset)
            .scaled((1.0 - along_tail).powi(2) * HEAD_SPARKLE_SCALE)
            .rotated(cells * SPIN_PER_CELL);
    }
}
