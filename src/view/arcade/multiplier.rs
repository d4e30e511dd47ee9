//! Shows the score multiplier at the shooter: a sun behind the scarab, and the number beside it.
//!
//! The sun has a colour for each value of the multiplier. Its rays take the next value's colour one
//! by one, as the charge towards that value grows.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    sim::{SimEvent, arcade::ArcadeState},
};

use super::{
    game_time::{is_running, movement_fraction},
    pads,
};
use crate::{
    app::{
        GameFrame,
        canvas::{field_size, to_vec2},
    },
    audio::SoundEffect,
    view::{
        animation::{Oscillation, Tween},
        art::{
            atlas::{AtlasPiece, SCORE_DIGIT_EM},
            props::Prop,
        },
        effects::{EffectSpawner, FittedText, Visual},
        painter::{Layer, Painter},
    },
};

/// The sun's colour from ×2 on. The last is for the full charge of the highest multiplier.
const COLOURS: [Color; 5] = [
    Color::srgb(1.0, 0.85, 0.3),
    Color::srgb(1.0, 0.52, 0.12),
    Color::srgb(1.0, 0.25, 0.45),
    Color::srgb(0.2, 0.75, 1.0),
    Color::srgb(0.6, 1.0, 1.0),
];
const RAYS: u8 = 16;
/// From the shooter's centre to that of a ray's drawing. The rays join into a smooth ring, because
/// pointed ones would look like a pit's jaws.
const RAY_DISTANCE: f32 = 86.0;
/// A shimmer runs round the ring in this many waves.
const SHIMMER_WAVES: f32 = 2.0;
const SHIMMER: Oscillation = Oscillation { amplitude: 0.12, rate: 4.0 };
/// The opacity of a ray that the charge has not reached, and of one that it has.
const UNCHARGED_ALPHA: f32 = 0.6;
const CHARGED_ALPHA: f32 = 0.95;
/// The number's font size, from ×1 to the highest multiplier.
const NUMBER_EM: Tween = Tween { from: 40.0, to: 58.0 };
/// From the shooter to the number. Near the field's right or bottom edge, it is mirrored.
const NUMBER_OFFSET: Vec2 = vec2(96.0, 56.0);
/// From the number's centre to that of each of its two glyphs, in ems.
const GLYPH_OFFSET: f32 = 0.29;
/// In ems.
const NUMBER_SIZE: Vec2 = vec2(1.2, 0.8);

/// A rise is shown a moment after the burst that earned it, so that the two are told apart.
const RISE_DELAY: Steps = Steps(12);
const RISE_RING_WIDTH: f32 = 380.0;
const RISE_SPARKS_RADIUS: f32 = 130.0;

/// `None` for ×1, which has no sun.
fn colour(times: u32) -> Option<Color> {
    Some(COLOURS[(times.checked_sub(2)? as usize).min(COLOURS.len() - 1)])
}

pub(super) fn draw(frame: &GameFrame, game: &ArcadeState, painter: &mut Painter) {
    let Some(params) = &game.config.physics.multiplier else { return };
    let Some(progress) = game.multiplier_progress() else { return };
    if !frame.hud.is_shown || !is_running(frame) {
        return;
    }
    let (shooter, times) = (game.shooter, game.score.multiplier);
    let centre =
        to_vec2(shooter.previous_point).lerp(to_vec2(shooter.point), movement_fraction(frame));
    let strength = times.saturating_sub(1) as f32 / (params.highest as f32 - 1.0).max(1.0);
    // The sun lies on the ground, so it goes out while the scarab hops.
    let alpha = 1.0 - pads::hop_height(frame);

    let charged_rays = (f32::from(RAYS) * progress as f32 / 100.0).round();
    for ray in (0..RAYS).map(f32::from) {
        let (value, opacity) =
            if ray < charged_rays { (times + 1, CHARGED_ALPHA) } else { (times, UNCHARGED_ALPHA) };
        let Some(colour) = colour(value) else { continue };
        // The rays start at the top, and run clockwise.
        let angle = ray / f32::from(RAYS) * TAU - FRAC_PI_2;
        let shimmer = SHIMMER.shifted(frame.animation_seconds(), -SHIMMER_WAVES * angle);
        painter
            .prop(Layer::Shadows, Prop::SunRay, centre + Vec2::from_angle(angle) * RAY_DISTANCE)
            .rotated(angle)
            .tinted(colour)
            .faded(alpha * (opacity + shimmer));
    }

    let Some(digit) = char::from_digit(times, 10).filter(|_| times > 1) else { return };
    let fits = (centre + NUMBER_OFFSET).cmplt(field_size(game.config.level.field));
    let position = centre + Vec2::select(fits, NUMBER_OFFSET, -NUMBER_OFFSET);
    let em = NUMBER_EM.at(strength);
    let FittedText { position, alpha, .. } = FittedText::beside(frame, position, NUMBER_SIZE * em);
    for (glyph, side) in [('×', Vec2::NEG_X), (digit, Vec2::X)] {
        // Under the balls, so that it hides none.
        painter
            .piece(Layer::Limbs, AtlasPiece::ScoreDigit(glyph), position + side * em * GLYPH_OFFSET)
            .scaled(em / SCORE_DIGIT_EM)
            .faded(alpha);
    }
}

pub(super) fn react(effects: &mut EffectSpawner, game: &ArcadeState, now: Steps, event: &SimEvent) {
    let SimEvent::MultiplierRose(times) = *event else { return };
    let (starts, position) = (now + RISE_DELAY, to_vec2(game.shooter.point));
    let colour = colour(times).unwrap_or(Color::WHITE);
    effects.add(starts, Visual::Ring { position, width: RISE_RING_WIDTH, colour });
    effects.add(starts, Visual::Sparks { position, radius: RISE_SPARKS_RADIUS });
    effects.sound(starts, SoundEffect::Multiplier { times: times as u8 }, position);
}
