//! What drifts in each world's air.

use std::f32::consts::TAU;

use bevy::prelude::*;
use zuma_core::{
    game::{Quality, Steps},
    level::Theme,
    rng::Rng,
};

use crate::{
    app::{
        Active, ShownGame, ViewOptions, Viewport,
        canvas::{Canvas, MIDDLE},
    },
    view::{
        art::atlas::Piece,
        painter::{Layer, Painter},
    },
};

/// Fireflies, blown sand, snow, embers, bubbles and petals.
pub(super) fn draw_motes(
    viewport: Active<&Viewport>,
    active: Active<&ShownGame>,
    options: Res<ViewOptions>,
    canvas: Res<Canvas>,
    mut painter: Active<&mut Painter>,
) {
    let Some(game) = active.simulation().arcade().filter(|_| !options.reduced_motion) else {
        return;
    };
    let (count, wind, colour) = match game.config.level.theme {
        Theme::Jungle => (14, vec2(6.0, -5.0), Color::srgb(0.85, 1.0, 0.45)),
        Theme::Desert => (18, vec2(70.0, 12.0), Color::srgba(1.0, 0.9, 0.7, 0.6)),
        Theme::Frost => (34, vec2(-16.0, 42.0), Color::WHITE),
        Theme::Ember => (22, vec2(10.0, -38.0), Color::srgb(1.0, 0.55, 0.15)),
        Theme::Reef => (20, vec2(5.0, -34.0), Color::srgba(0.85, 1.0, 1.0, 0.8)),
        Theme::Temple => (18, vec2(34.0, 22.0), Color::srgb(1.0, 0.72, 0.86)),
    };
    let (seconds, extent, mut rng) =
        (active.seconds_since(Steps::ZERO), canvas.extent() + 40.0, Rng::new(0, 0));
    for _ in 0..count {
        let start = vec2(rng.between(0.0, extent.x), rng.between(0.0, extent.y));
        let (pace, phase) = (rng.between(0.6, 1.4), rng.between(0.0, TAU));
        let sway =
            vec2((seconds * 0.7 * pace + phase).sin(), (seconds * 0.5 + phase * 2.0).cos()) * 22.0;
        let at = (start + wind * pace * seconds + sway).rem_euclid(extent) - extent / 2.0 + MIDDLE;
        let at = viewport.field_view(&active).to_field(at);
        let shine = 0.55 + 0.45 * (seconds * 1.7 * pace + phase).sin();
        let (piece, size) = match game.config.level.theme {
            Theme::Reef => (Piece::Ring, Vec2::splat(13.0 * pace)),
            Theme::Temple => (Piece::Dot, vec2(13.0, 9.0 * shine)),
            _ => (Piece::Glow, Vec2::splat(15.0 * pace)),
        };
        painter
            .piece(Layer::Effects, piece, at)
            .with_size(size)
            .rotated(phase + seconds * pace)
            .tinted(colour)
            .faded(shine)
            .min_quality(Quality::High);
    }
}
