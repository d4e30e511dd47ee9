//! Draws one ball, with its shadow, its rolling pattern and any coat of ice, stone or a fuse.
//!
//! A cell is a length of one ball's diameter.

use bevy::prelude::*;
use zuma_core::{game::Quality, rules::Colour, sim::arcade::BallModifier};

use super::{
    art::{
        atlas::AtlasPiece,
        balls::{PATTERN_FRAMES, PATTERN_PERIOD, ball_tint},
        props::Prop,
    },
    painter::{Layer, Painter},
};

/// A ball's diameter is one cell, so it turns by two radians for each cell that it rolls.
const RADIANS_PER_CELL: f32 = 2.0;

/// The direction in which shadows fall.
const SHADOW_DIRECTION: Vec2 = vec2(0.6, 0.8);
/// A shadow's width, in ball diameters.
const SHADOW_WIDTH: f32 = 1.7;
/// How far a shadow lies from a ball on a bridge, in cells.
const BRIDGE_SHADOW_DISTANCE: f32 = 0.1;
/// How far a shadow lies from a ball in flight, in cells.
const SHOT_SHADOW_DISTANCE: f32 = 0.24;

const STONE_COLOUR: Color = Color::srgb(0.62, 0.57, 0.5);
/// A stone rocks by this many radians each way, instead of rolling.
const STONE_ROCKING: f32 = 0.5;

/// How one ball looks in this frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BallSprite {
    pub colour: Colour,
    pub coat: Option<BallModifier>,
    pub position: Vec2,
    /// The direction in which the ball rolls, in radians.
    pub heading: f32,
    /// The distance that the ball has rolled, which chooses the frame of its pattern.
    pub cells_rolled: f32,
    /// 1 is a diameter of one cell.
    pub scale: f32,
    /// Multiplies the ball's colours and opacity.
    pub tint: Color,
    pub layer: Layer,
}

impl BallSprite {
    /// A plain ball of full size that has not rolled.
    pub fn new(colour: Colour, position: Vec2, layer: Layer) -> Self {
        Self {
            colour,
            coat: None,
            position,
            heading: 0.0,
            cells_rolled: 0.0,
            scale: 1.0,
            tint: Color::WHITE,
            layer,
        }
    }

    /// The colour of the shards when this ball bursts.
    pub fn shard_colour(self) -> Color {
        if self.coat == Some(BallModifier::Stone) { STONE_COLOUR } else { ball_tint(self.colour) }
    }

    fn pattern_frame(self) -> u8 {
        let share_of_period =
            (self.cells_rolled * RADIANS_PER_CELL / PATTERN_PERIOD).rem_euclid(1.0);
        (share_of_period * f32::from(PATTERN_FRAMES)) as u8 % PATTERN_FRAMES
    }
}

impl Painter {
    /// Draws the shadow, the ball, its pattern and its coat. A stone is drawn instead of the ball.
    pub fn ball(&mut self, ball: BallSprite) {
        self.ball_shadow(ball);
        if ball.coat == Some(BallModifier::Stone) {
            let angle = STONE_ROCKING * (ball.cells_rolled * RADIANS_PER_CELL).sin();
            self.prop(ball.layer, Prop::Stone, ball.position)
                .scaled(ball.scale)
                .rotated(angle)
                .tinted(ball.tint);
            return;
        }
        self.piece(ball.layer, AtlasPiece::Ball(ball.colour), ball.position)
            .scaled(ball.scale)
            .tinted(ball.tint);
        self.piece(ball.layer, AtlasPiece::RollPattern(ball.pattern_frame()), ball.position)
            .scaled(ball.scale)
            .rotated(ball.heading)
            .faded(ball.tint.alpha())
            .min_quality(Quality::Medium);
        let coat = match ball.coat {
            Some(BallModifier::Ice) => Prop::Ice,
            Some(BallModifier::Cracked) => Prop::CrackedIce,
            Some(BallModifier::Fuse(_)) => Prop::Fuse,
            Some(BallModifier::Stone) | None => return,
        };
        self.prop(ball.layer, coat, ball.position).scaled(ball.scale).tinted(ball.tint);
    }

    /// Only a ball on a bridge or in flight casts a shadow.
    fn ball_shadow(&mut self, ball: BallSprite) {
        let (layer, distance) = match ball.layer {
            Layer::BridgeBalls => (Layer::BridgeShadows, BRIDGE_SHADOW_DISTANCE),
            Layer::Shots => (Layer::Markers, SHOT_SHADOW_DISTANCE),
            _ => return,
        };
        let position = ball.position + SHADOW_DIRECTION * distance * self.cell_size();
        let width = self.cell_size() * ball.scale * SHADOW_WIDTH;
        self.glow(layer, position, width, Color::BLACK).faded(ball.tint.alpha());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pattern_frame_depends_only_on_the_distance_rolled() {
        let cells_per_frame = PATTERN_PERIOD / RADIANS_PER_CELL / f32::from(PATTERN_FRAMES);
        for frame in 0..100_u8 {
            let ball = BallSprite {
                cells_rolled: (f32::from(frame) + 0.5) * cells_per_frame,
                heading: f32::from(frame),
                ..BallSprite::new(Colour::A, Vec2::ZERO, Layer::Balls)
            };
            assert_eq!(ball.pattern_frame(), frame % PATTERN_FRAMES);
        }
    }
}
