//! The figures that both games show: balls, the shooter, the pit and the dotted guide.

use bevy::prelude::*;

use super::{
    art::{
        atlas::{Piece, SHUTTER_FRAMES},
        balls::{PATTERN_FRAMES, PATTERN_PERIOD},
        picture::smooth,
    },
    painter::{Layer, Painter},
};
use crate::{rules::Colour, track::BALL};

/// From the scarab's centre to the ball in its horns.
pub(super) const MUZZLE: f32 = 44.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Ball {
    pub colour: Colour,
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
        Self { colour, at, heading: 0.0, rolled: 0.0, size: 1.0, tint: Color::WHITE, layer }
    }

    /// A ball turns two radians for each diameter that it rolls.
    fn pattern_frame(self) -> u8 {
        ((self.rolled * 2.0 / PATTERN_PERIOD).rem_euclid(1.0) * f32::from(PATTERN_FRAMES)) as u8
            % PATTERN_FRAMES
    }
}

/// The shooter at one moment.
pub(super) struct Scarab {
    pub at: Vec2,
    /// In a hop, from 0 to 1.
    pub height: f32,
    pub aim: f32,
    pub loaded: Option<Colour>,
    pub next: Option<Colour>,
    /// Seconds since its last shot and its last swap.
    pub since_shot: f32,
    pub since_swap: f32,
    /// Any clock, for blinking.
    pub seconds: f32,
}

impl Painter {
    pub fn ball(&mut self, ball: Ball) {
        let Ball { colour, at, heading, size, tint, layer, .. } = ball;
        let shadow = match layer {
            Layer::Balls => None,
            Layer::HighBalls => Some((Layer::HighShadows, 0.1)),
            Layer::Shots => Some((Layer::Guide, 0.24)),
            _ => None,
        };
        if let Some((layer, height)) = shadow {
            let (at, width) =
                (at + vec2(0.6, 0.8) * height * self.pitch(), self.pitch() * size * 1.7);
            self.piece(layer, Piece::Glow, at).wide(width).tinted(Color::BLACK).faded(tint.alpha());
        }
        self.piece(layer, Piece::Ball(colour), at).scaled(size).tinted(tint);
        self.piece(layer, Piece::Pattern(ball.pattern_frame()), at)
            .scaled(size)
            .turned(heading)
            .faded(tint.alpha());
    }

    /// `danger` goes from 0, shut, to 1, wide open.
    pub fn pit(&mut self, at: Vec2, danger: f32, pulse: f32, size: f32) {
        let frame = (danger * f32::from(SHUTTER_FRAMES - 1)).round() as u8;
        self.piece(Layer::Fittings, Piece::Pit(frame), at).scaled(size);
        let width = self.pitch() * size * (2.6 + danger * (1.2 + 0.5 * pulse));
        self.piece(Layer::Shadows, Piece::Glow, at)
            .wide(width)
            .tinted(Color::srgb(1.0, 0.25, 0.05))
            .faded(danger * (0.45 + 0.2 * pulse));
    }

    pub fn scarab(&mut self, scarab: &Scarab) {
        const RELOAD: f32 = 0.15;
        const SOCKET: f32 = -27.0;
        const NEXT_SIZE: f32 = 0.62;
        let near = 1.0 + 0.35 * scarab.height;
        let zoom = near * self.pitch() / BALL.as_units();
        let forward = Vec2::from_angle(scarab.aim) * zoom;
        let recoil =
            11.0 * smooth(0.0, 0.035, scarab.since_shot) * smooth(0.22, 0.035, scarab.since_shot);
        let at = scarab.at - forward * recoil - vec2(0.0, 46.0 * scarab.height);
        self.piece(Layer::Guide, Piece::Glow, scarab.at)
            .wide(220.0)
            .tinted(Color::BLACK)
            .faded(scarab.height);
        let is_blinking = scarab.seconds.rem_euclid(3.7) > 3.58;
        self.piece(Layer::Shooter, Piece::Shooter { is_blinking }, at)
            .scaled(near)
            .turned(scarab.aim);

        // After a shot or a swap, the next ball rolls from the back into the horns.
        let (loading, swapping) =
            (smooth(0.0, RELOAD, scarab.since_shot), smooth(0.0, RELOAD, scarab.since_swap));
        let mut hold = |colour: Option<Colour>, forward_by: f32, grown: f32| {
            let Some(colour) = colour else { return };
            let offset = SOCKET.lerp(MUZZLE, forward_by);
            let size = NEXT_SIZE.lerp(1.0, forward_by) * grown * near;
            self.ball(Ball {
                heading: scarab.aim,
                rolled: forward_by,
                size,
                ..Ball::new(colour, at + forward * offset, Layer::Shooter)
            });
        };
        hold(scarab.next, 1.0 - swapping, loading);
        hold(scarab.loaded, loading.min(swapping), 1.0);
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
                .wide(15.0)
                .tinted(Color::BLACK)
                .faded(alpha * 0.8);
            self.piece(Layer::Guide, Piece::Dot, at).wide(10.0).tinted(colour).faded(alpha);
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
