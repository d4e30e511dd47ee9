//! What drifts in each world's air, and the sparkle that traces the track.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    app::{
        ActiveGame, ViewOptions,
        canvas::{Canvas, MIDDLE, field},
    },
    game::{Steps, Theme},
    rng::Rng,
    rules::Outcome,
    track::TrackPos,
    view::{
        art::{atlas::Piece, picture::smooth},
        painter::{Layer, Painter},
    },
};

/// Fireflies, blown sand, snow and embers.
pub(super) fn draw_motes(
    active: Res<ActiveGame>,
    options: Res<ViewOptions>,
    canvas: Res<Canvas>,
    mut painter: ResMut<Painter>,
) {
    let Some(game) = active.simulation().arcade().filter(|_| !options.reduced_motion) else {
        return;
    };
    let (count, wind, colour) = match game.config.level.theme {
        Theme::Jungle | Theme::Temple => (14, vec2(6.0, -5.0), Color::srgb(0.85, 1.0, 0.45)),
        Theme::Desert => (18, vec2(70.0, 12.0), Color::srgba(1.0, 0.9, 0.7, 0.6)),
        Theme::Frost | Theme::Reef => (34, vec2(-16.0, 42.0), Color::WHITE),
        Theme::Ember => (22, vec2(10.0, -38.0), Color::srgb(1.0, 0.55, 0.15)),
    };
    let (seconds, extent, mut rng) =
        (active.since(Steps::ZERO), canvas.extent() + 40.0, Rng::new(0, 0));
    for _ in 0..count {
        let start = vec2(rng.between(0.0, extent.x), rng.between(0.0, extent.y));
        let (pace, phase) = (rng.between(0.6, 1.4), rng.between(0.0, TAU));
        let sway =
            vec2((seconds * 0.7 * pace + phase).sin(), (seconds * 0.5 + phase * 2.0).cos()) * 22.0;
        let at = (start + wind * pace * seconds + sway).rem_euclid(extent) - extent / 2.0 + MIDDLE;
        let at = active.field_view().to_field(at);
        let shine = 0.55 + 0.45 * (seconds * 1.7 * pace + phase).sin();
        painter
            .piece(Layer::Effects, Piece::Glow, at)
            .wide(15.0 * pace)
            .tinted(colour)
            .faded(shine);
    }
}

/// Before the first ball, and again after a win.
pub(super) fn draw_sparkle(active: Res<ActiveGame>, mut painter: ResMut<Painter>) {
    const TAIL: u32 = 36;
    let Some(game) = active.simulation().arcade() else { return };
    let won = active.simulation().ending().filter(|ending| ending.outcome == Outcome::Won);
    let head = active.since(won.map_or(Steps::ZERO, |ending| ending.at))
        / Steps(game.config.tuning.opening.max(1).into()).as_seconds();
    for path in game.chains.iter().map(|chain| chain.path()).filter(|_| head < 1.5) {
        for link in 0..TAIL {
            let behind = link as f32 / TAIL as f32;
            let cells = head * path.end().as_cells() - behind * 14.0;
            if head > 0.0 && (0.0..path.end().as_cells()).contains(&cells) {
                let at = field(path.point(TrackPos::from_cells(cells)));
                let gold = Color::srgb(1.0, 0.85, 0.4);
                painter
                    .piece(Layer::Effects, Piece::Glow, at)
                    .wide(76.0 * (1.0 - behind * 0.6))
                    .tinted(gold)
                    .faded(0.5 * smooth(1.0, 0.0, behind));
                let scatter =
                    Vec2::from_angle(link as f32 * 2.4 + head * 6.0) * 24.0 * behind.sqrt();
                painter
                    .piece(Layer::Effects, Piece::Sparkle, at + scatter)
                    .scaled((1.0 - behind).powi(2) * 1.1)
                    .turned(cells * 0.3);
            }
        }
    }
}
