//! Draws the effects that are made of light: rings, flashes, sparks and rays.
//!
//! Ramps and tweens here take the effect's age, from 0 to 1.

use std::{f32::consts::TAU, ops::Range};

use bevy::prelude::*;
use zuma_core::game::Quality;

use super::progress::EffectProgress;
use crate::view::{
    animation::{Ramp, Tween},
    art::{atlas::AtlasPiece, props::Prop},
    painter::{Layer, Painter},
};

pub(super) const SPARK_COLOUR: Color = Color::srgb(1.0, 0.86, 0.5);

pub(super) fn ring(
    painter: &mut Painter,
    position: Vec2,
    width: f32,
    colour: Color,
    progress: EffectProgress,
) {
    const SCALE: Tween = Tween { from: 0.25, to: 1.0 };
    painter
        .piece(Layer::Effects, AtlasPiece::Shockwave, position)
        .with_width(width * SCALE.at(progress.eased()))
        .tinted(colour)
        .faded(1.0 - progress.age)
        .min_quality(Quality::Medium);
}

pub(super) fn flash(
    painter: &mut Painter,
    position: Vec2,
    width: f32,
    colour: Color,
    mut progress: EffectProgress,
) {
    const SCALE: Tween = Tween { from: 0.55, to: 1.0 };
    const FADE_OUT: Ramp = Ramp::down(0.3, 1.0);
    painter
        .prop(Layer::Effects, Prop::Flash, position)
        .with_width(width * SCALE.at(progress.eased()))
        .rotated(progress.random(0.0..TAU))
        .tinted(colour)
        .faded(FADE_OUT.at(progress.age));
}

pub(super) fn sparks(
    painter: &mut Painter,
    centre: Vec2,
    radius: f32,
    mut progress: EffectProgress,
) {
    const COUNT: u8 = 8;
    /// How far a spark flies, as a share of the radius.
    const DISTANCE: Range<f32> = 0.4..1.0;
    const SCALE: Range<f32> = 0.35..0.8;
    for _ in 0..COUNT {
        let position = centre + progress.random_vector(DISTANCE) * radius * progress.eased();
        let scale = progress.random(SCALE) * (1.0 - progress.age);
        painter
            .piece(Layer::Effects, AtlasPiece::Sparkle, position)
            .scaled(scale)
            .tinted(SPARK_COLOUR);
    }
}

impl Painter {
    /// Draws a coloured ray with a white core, which narrows to nothing as `strength` falls from 1.
    pub fn ray(&mut self, from: Vec2, to: Vec2, colour: Color, strength: f32) {
        const HALO_WIDTH: f32 = 44.0;
        const CORE_WIDTH: f32 = 13.0;
        const TIP_GLOW_WIDTH: f32 = 90.0;
        for (width, colour) in [(HALO_WIDTH, colour), (CORE_WIDTH, Color::WHITE)] {
            self.line(Layer::Effects, AtlasPiece::SoftLine, [from, to], width * strength)
                .tinted(colour);
        }
        self.glow(Layer::Effects, to, TIP_GLOW_WIDTH * strength, colour);
    }
}
