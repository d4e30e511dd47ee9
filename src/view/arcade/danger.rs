//! Draws the warnings that a chain is near its pit: the edges of the picture darken, and the last
//! stretch of the track glows red. Both pulse with the heartbeat.
//!
//! The pit is the hole at the track's end, which loses the game. A cell is one ball's length of
//! track. `beat` is the strength of the heartbeat that is heard in danger.
//!
//! The simulation's danger runs from 0, outside the danger zone, to 100 at the pit.

use bevy::prelude::*;
use zuma_core::{
    game::Quality,
    sim::arcade::{ArcadeState, Chain},
    track::TrackPos,
};

use super::{ball_sprites::cells_drained, game_time::is_running, heartbeat};
use crate::{
    app::{Audience, GameFrame, ShownGame, canvas::to_vec2},
    view::{
        animation::{Ramp, Tween},
        art::atlas::AtlasPiece,
        painter::{Layer, Painter},
    },
};

/// How many cells before the pit glow.
pub(super) const LAST_STRETCH_CELLS: f32 = 14.0;

/// Rises from 0 to 1 as a lost game's chain starts to drain into the pit. `None` unless it is lost.
pub(super) fn loss_progress(game: &ShownGame) -> Option<f32> {
    const BY_CELLS_DRAINED: Ramp = Ramp::up(0.0, 4.0);
    cells_drained(game).map(|cells| BY_CELLS_DRAINED.at(cells))
}

pub(super) fn draw(frame: &GameFrame, game: &ArcadeState, painter: &mut Painter) {
    let beat = heartbeat::strength(frame, game);
    if frame.audience != Audience::Backdrop {
        draw_vignette(frame, vignette_strength(frame, game, beat), painter);
    }
    if is_running(frame) || loss_progress(frame).is_some() {
        for chain in game.chains.iter().filter(|chain| chain.danger() > 0) {
            draw_last_stretch(chain, beat, painter);
        }
    }
}

/// Up to 1 while the game runs, and more once it is lost.
fn vignette_strength(frame: &GameFrame, game: &ArcadeState, beat: f32) -> f32 {
    /// Starts below 0, so that the first hint of danger already shows.
    const BY_DANGER: Ramp = Ramp::up(-15.0, 70.0);
    const BY_BEAT: Tween = Tween { from: 0.78, to: 1.0 };
    const AFTER_LOSS: Tween = Tween { from: 1.0, to: 2.2 };
    match loss_progress(frame) {
        Some(progress) => AFTER_LOSS.at(progress),
        None if is_running(frame) && game.danger() > 0 => {
            BY_DANGER.at(game.danger() as f32) * BY_BEAT.at(beat)
        }
        None => 0.0,
    }
}

/// Darkens the viewport's edges, under the balls. It is four strips, because one sprite over the
/// whole viewport would slow a software renderer.
fn draw_vignette(frame: &GameFrame, strength: f32, painter: &mut Painter) {
    const COLOUR: Color = Color::srgb(0.17, 0.0, 0.01);
    /// How many screen units the darkness reaches in from the edge.
    const DEPTH: Tween = Tween { from: 60.0, to: 170.0 };
    /// A Versus field is half as wide, and its track runs close to its edges.
    const VERSUS_DEPTH_SHARE: f32 = 0.55;
    const ALPHA_PER_STRENGTH: f32 = 1.15;

    let area = frame.visible_area();
    let is_versus = frame.standing.is_some();
    let share = if is_versus { VERSUS_DEPTH_SHARE } else { 1.0 };
    let depth = DEPTH.at(strength) * share / frame.field_view.zoom;
    // The player's plate covers the top edge of a Versus field.
    let top = (!is_versus || !frame.hud.is_shown).then_some(Vec2::NEG_Y);
    for outward in [Vec2::X, Vec2::Y, Vec2::NEG_X].into_iter().chain(top) {
        let corners = [outward - outward.perp(), outward + outward.perp()];
        let ends = corners.map(|corner| area.center() + corner * area.half_size());
        // The strip is centred on the edge, so half of its width is in view.
        painter
            .line(Layer::GroundObjects, AtlasPiece::SoftLine, ends, 2.0 * depth)
            .tinted(COLOUR)
            .faded(strength * ALPHA_PER_STRENGTH)
            .min_quality(Quality::Medium);
    }
}

/// Lights the two rims of the track before the pit. The middle stays dark, or red balls would be
/// hard to see on it.
fn draw_last_stretch(chain: &Chain, beat: f32, painter: &mut Painter) {
    const COLOUR: Color = Color::srgb(1.0, 0.2, 0.04);
    /// A short track glows for no more than this share of its length.
    const MAX_SHARE_OF_TRACK: f32 = 0.4;
    /// The share of the stretch, nearest the pit, that glows in full.
    const FULL_SHARE: f32 = 0.6;
    const GLOWS_PER_CELL: f32 = 2.0;
    /// The distance of each rim from the middle of the track.
    const RIM_OFFSET: f32 = 35.0;
    const GLOW_LENGTH: f32 = 104.0;
    const WIDTH_BY_BEAT: Tween = Tween { from: 40.0, to: 62.0 };
    const ALPHA_BY_BEAT: Tween = Tween { from: 0.55, to: 1.0 };
    const URGENCY_BY_DANGER: Ramp = Ramp::up(0.0, 60.0);
    const ALPHA_BY_URGENCY: Tween = Tween { from: 0.6, to: 1.0 };

    let path = chain.path();
    let urgency = URGENCY_BY_DANGER.at(chain.danger() as f32);
    let alpha = ALPHA_BY_URGENCY.at(urgency) * ALPHA_BY_BEAT.at(beat);
    let stretch = LAST_STRETCH_CELLS.min(path.end().as_cells() * MAX_SHARE_OF_TRACK);
    let fade = Ramp::down(stretch * FULL_SHARE, stretch + 1.0);
    for glow in 1..=(GLOWS_PER_CELL * stretch) as u8 {
        let cells_from_pit = f32::from(glow) / GLOWS_PER_CELL;
        let pos = path.end() - TrackPos::from_cells(cells_from_pit);
        let middle = to_vec2(path.point(pos));
        let forward = to_vec2(path.heading(pos)).normalize_or_zero();
        for side in [-RIM_OFFSET, RIM_OFFSET] {
            painter
                .piece(Layer::GroundObjects, AtlasPiece::Glow, middle + forward.perp() * side)
                .with_size(vec2(GLOW_LENGTH, WIDTH_BY_BEAT.at(beat)))
                .rotated(forward.to_angle())
                .tinted(COLOUR)
                .faded(alpha * fade.at(cells_from_pit));
        }
    }
}
