//! [`Framing`]: how a level fits a square or upright frame, at each width of the camera's view.
//!
//! The camera always shows the whole height of the play, between the HUD and the caption. So it pans
//! only sideways, and is closest when that height fills the room. Lengths are screen units.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use zuma_core::level::Level;

use super::search::Span;
use crate::app::{
    FieldView,
    canvas::{Canvas, field_size, to_vec2},
};

// The field units round these points that belong to the play.
const TRACK_RADIUS: f32 = 46.0;
const SHOOTER_RADIUS: f32 = 70.0;
const BOSS_RADIUS: f32 = 130.0;
/// The scenery that the frame may show beyond each side of the play.
const SIDE_ROOM: f32 = 70.0;
/// The narrowest and the widest view, as shares of a close-up that stands still.
const NARROWEST: f32 = 0.72;
const WIDEST: f32 = 1.24;
/// However tall a caption is, the play gets this share of the frame's height.
const MIN_UNCOVERED: f32 = 0.66;

pub(super) struct Framing {
    /// Holds the tracks, the shooter, the gems and the boss.
    play: Rect,
    /// The frame's size, in the units of its HUD.
    size: Vec2,
    /// The shares of the frame's height at which the HUD ends and the caption begins.
    top: f32,
    bottom: f32,
}

impl Framing {
    /// `covered` is how much the HUD takes at the frame's top, and what lies at its bottom.
    pub fn new(level: &Level, view: FieldView, canvas: Canvas, covered: [f32; 2]) -> Self {
        let size = canvas.size_in_units();
        let top = covered[0] / size.y;
        let bottom = (1.0 - covered[1] / size.y).max(top + MIN_UNCOVERED);
        Self { play: view.area_to_screen(area_of_play(level)), size, top, bottom }
    }

    /// The widths at which the play takes at least `least_fill` of the uncovered height, or else the
    /// narrowest alone.
    pub fn widths(&self, least_fill: f32) -> RangeInclusive<f32> {
        let fitting = self.play.height() / (self.bottom - self.top) * self.size.x / self.size.y;
        let narrowest = fitting.max(NARROWEST * self.size.x);
        narrowest..=(fitting / least_fill).min(WIDEST * self.size.x).max(narrowest)
    }

    /// The range that the sides of a frame of up to this width keep within.
    pub fn sides(&self, widest: f32) -> RangeInclusive<f32> {
        let half = (self.play.half_size().x + SIDE_ROOM).max(widest / 2.0);
        self.play.center().x - half..=self.play.center().x + half
    }

    /// The frame that has this extent, and its part between the HUD and the caption.
    pub fn frame(&self, span: Span) -> (Rect, Rect) {
        let height = span.width * self.size.y / self.size.x;
        let frame_top = self.play.center().y - self.top.midpoint(self.bottom) * height;
        let (left, right) = (span.centre - span.width / 2.0, span.centre + span.width / 2.0);
        let band = |from: f32, to: f32| {
            Rect::new(left, frame_top + from * height, right, frame_top + to * height)
        };
        (band(0.0, 1.0), band(self.top, self.bottom))
    }
}

/// In field units.
fn area_of_play(level: &Level) -> Rect {
    let round =
        |radius: f32| move |point| Rect::from_center_half_size(to_vec2(point), Vec2::splat(radius));
    let tracks = level.paths().flat_map(|path| path.samples().map(|(_, point)| point));
    // A track may begin outside the field, where no shot reaches.
    let field = Rect::from_corners(Vec2::ZERO, field_size(level.field));
    let on_field = tracks
        .filter(|&point| field.contains(to_vec2(point)))
        .chain(level.gems.iter().copied())
        .map(round(TRACK_RADIUS))
        .chain(level.mount.points().iter().copied().map(round(SHOOTER_RADIUS)))
        .fold(Rect::EMPTY, |all, area| all.union(area));
    let boss_stops = level.boss.iter().flat_map(|boss| boss.routes.iter().flatten().copied());
    boss_stops.map(round(BOSS_RADIUS)).fold(on_field, |all, area| all.union(area))
}
