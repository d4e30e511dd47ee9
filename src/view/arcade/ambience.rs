//! Draws the particles that drift in a level's air, such as fireflies, snow or bubbles. The scene,
//! or else the theme, gives their shape, colour, number and wind.
//!
//! A particle's position follows from the game's time alone, so seeking in a replay needs no state.

use std::f32::consts::TAU;

use bevy::prelude::*;
use zuma_core::{game::Quality, rng::Rng};

use crate::{
    app::{Games, canvas::SCREEN_CENTRE},
    view::{
        art::{ArtAssets, atlas::AtlasPiece, theme_style::ParticleShape},
        painter::{Layer, Painter},
    },
};

/// Particles wrap around in an area this much larger than the canvas, so none is seen to jump.
const WRAP_MARGIN: f32 = 40.0;
/// Each particle multiplies its speeds and its size by a random factor from this range.
const MIN_PACE: f32 = 0.6;
const MAX_PACE: f32 = 1.4;
const SWAY_DISTANCE: f32 = 22.0;
// In radians a second.
const SWAY_RATE: Vec2 = vec2(0.7, 0.5);
const TWINKLE_RATE: f32 = 1.7;
const MEAN_OPACITY: f32 = 0.55;
// In field units.
const GLOW_WIDTH: f32 = 15.0;
const BUBBLE_WIDTH: f32 = 13.0;
const PETAL_SIZE: Vec2 = vec2(13.0, 9.0);

pub(super) fn draw_particles(mut games: Games<&mut Painter>, art: Res<ArtAssets>) {
    for (frame, mut painter) in games.iter_mut() {
        let level = frame.header.setup.level().filter(|_| !frame.options.reduced_motion);
        let Some(level) = level else { continue };
        let scene = art.scene(art.scene_name_of(level));
        let style = scene.ambience.as_ref().unwrap_or(&art.theme(level.theme).ambience);
        let (seconds, area) = (frame.seconds(), frame.reach + WRAP_MARGIN);
        // The fixed seed gives the same particles in every frame.
        let mut rng = Rng::new(0, 0);
        for _ in 0..style.count {
            let start = vec2(rng.between(0.0, area.x), rng.between(0.0, area.y));
            let (pace, phase) = (rng.between(MIN_PACE, MAX_PACE), rng.between(0.0, TAU));
            let sway = vec2(
                (seconds * SWAY_RATE.x * pace + phase).sin(),
                (seconds * SWAY_RATE.y + phase * 2.0).cos(),
            );
            let travelled = start + style.wind * pace * seconds + sway * SWAY_DISTANCE;
            let on_screen = travelled.rem_euclid(area) - area / 2.0 + SCREEN_CENTRE;
            let twinkle = (seconds * TWINKLE_RATE * pace + phase).sin();
            let opacity = MEAN_OPACITY.lerp(1.0, twinkle);
            let (piece, size) = match style.shape {
                ParticleShape::Glow => (AtlasPiece::Glow, Vec2::splat(GLOW_WIDTH * pace)),
                ParticleShape::Bubble => (AtlasPiece::Ring, Vec2::splat(BUBBLE_WIDTH * pace)),
                // A petal narrows as it fades, as if it turned edge-on.
                ParticleShape::Petal => (AtlasPiece::Dot, PETAL_SIZE * vec2(1.0, opacity)),
            };
            painter
                .piece(Layer::Effects, piece, frame.field_view.to_field(on_screen))
                .with_size(size)
                .rotated(phase + seconds * pace)
                .tinted(style.colour)
                .faded(opacity)
                .min_quality(Quality::High);
        }
    }
}
