//! The figures that both games show: balls and the dotted guide.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;
use zuma_core::{game::Quality, rules::Colour, sim::arcade::Coat};

use super::{
    art::{
        atlas::Piece,
        balls::{PATTERN_FRAMES, PATTERN_PERIOD, tint},
        picture::smooth,
        props::Prop,
    },
    painter::{Layer, Painter},
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ball {
    pub colour: Colour,
    pub coat: Option<Coat>,
    pub at: Vec2,
    /// Which way it rolls.
    pub heading: f32,
    /// How many cells it has rolled.
    pub rolled: f32,
    pub size: f32,
    pub tint: Color,
    pub layer: Layer,
}

impl Ball {
    pub fn new(colour: Colour, at: Vec2, layer: Layer) -> Self {
        Self {
            colour,
            coat: None,
            at,
            heading: 0.0,
            rolled: 0.0,
            size: 1.0,
            tint: Color::WHITE,
            layer,
        }
    }

    /// The colour of its shards.
    pub fn paint(self) -> Color {
        if self.coat == Some(Coat::Stone) {
            Color::srgb(0.62, 0.57, 0.5)
        } else {
            tint(self.colour)
        }
    }

    /// A ball turns two radians for each diameter that it rolls.
    fn pattern_frame(self) -> u8 {
        ((self.rolled * 2.0 / PATTERN_PERIOD).rem_euclid(1.0) * f32::from(PATTERN_FRAMES)) as u8
            % PATTERN_FRAMES
    }
}

impl Painter {
    pub fn ball(&mut self, ball: Ball) {
        let Ball { colour, at, heading, size, tint, layer, .. } = ball;
        let shadow = match layer {
            Layer::Balls => None,
            Layer::BridgeBalls => Some((Layer::BridgeShadows, 0.1)),
            Layer::Shots => Some((Layer::Guide, 0.24)),
            _ => None,
        };
        if let Some((layer, height)) = shadow {
            let (at, width) =
                (at + vec2(0.6, 0.8) * height * self.cell_size(), self.cell_size() * size * 1.7);
            self.piece(layer, Piece::Glow, at)
                .with_width(width)
                .tinted(Color::BLACK)
                .faded(tint.alpha());
        }
        if ball.coat == Some(Coat::Stone) {
            self.prop(layer, Prop::Stone, at)
                .scaled(size)
                .rotated(0.5 * (ball.rolled * 2.0).sin())
                .tinted(tint);
            return;
        }
        self.piece(layer, Piece::Ball(colour), at).scaled(size).tinted(tint);
        self.piece(layer, Piece::Pattern(ball.pattern_frame()), at)
            .scaled(size)
            .rotated(heading)
            .faded(tint.alpha())
            .min_quality(Quality::Medium);
        let shell = match ball.coat {
            Some(Coat::Ice) => Prop::Ice,
            Some(Coat::Cracked) => Prop::CrackedIce,
            Some(Coat::Fuse(_)) => Prop::Fuse,
            Some(Coat::Stone) | None => return,
        };
        self.prop(layer, shell, at).scaled(size).tinted(tint);
    }

    /// A ring of dots, which go out one by one as the share that is `left` falls to 0.
    pub fn countdown(&mut self, at: Vec2, radius: f32, left: f32, colour: Color) {
        let dots = (radius * 0.4).clamp(12.0, 36.0).round();
        for dot in (0..dots as u8).map(f32::from).take_while(|&dot| dot < left * dots) {
            let at = at + Vec2::from_angle(dot / dots * TAU - FRAC_PI_2) * radius;
            for (width, colour) in
                [(14.0, Color::BLACK.with_alpha(0.7 * colour.alpha())), (9.5, colour)]
            {
                self.piece(Layer::Guide, Piece::Dot, at)
                    .with_width(width)
                    .tinted(colour)
                    .faded(left * dots - dot);
            }
        }
    }

    /// Dots from `from` to `to`, which flow forward as `seconds` pass.
    pub fn dots(&mut self, from: Vec2, to: Vec2, colour: Color, seconds: f32) {
        const SPACING: f32 = 24.0;
        let (forward, length) = (to - from).normalize_and_length();
        let along = (0..).map(|dot| (dot as f32 + (seconds * 2.0).fract()) * SPACING);
        for along in along.take_while(|&along| along < length) {
            let alpha = smooth(0.0, SPACING, along)
                * smooth(length, length - SPACING, along)
                * (1.0 - along / 2400.0);
            let at = from + forward * along;
            self.piece(Layer::Guide, Piece::Dot, at)
                .with_width(18.0)
                .tinted(Color::BLACK)
                .faded(alpha);
            self.piece(Layer::Guide, Piece::Dot, at).with_width(11.0).tinted(colour).faded(alpha);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pattern_turns_by_the_distance_rolled_alone() {
        let frame = |rolled, heading| {
            Ball { rolled, heading, ..Ball::new(Colour::A, Vec2::ZERO, Layer::Balls) }
                .pattern_frame()
        };
        let one_frame = PATTERN_PERIOD / 2.0 / f32::from(PATTERN_FRAMES);
        for step in 0..100_u8 {
            assert_eq!(
                frame((f32::from(step) + 0.5) * one_frame, f32::from(step)),
                step % PATTERN_FRAMES
            );
        }
    }
}
