//! Draws the token of an attack, which shows what it brings: balls, a stone, or the arrows of a
//! surge.

use bevy::prelude::*;
use zuma_core::{game::AttackKind, rules::Colour};

use crate::view::{
    arcade::colours::FLAME,
    art::props::Prop,
    ball::BallSprite,
    painter::{Layer, Painter},
};

/// The three small balls of a token, each with its offset in field units.
const BALLS: [(Colour, Vec2); 3] =
    [(Colour::A, vec2(0.0, -14.0)), (Colour::B, vec2(-14.0, 10.0)), (Colour::C, vec2(14.0, 10.0))];
const BALL_SCALE: f32 = 0.56;
const ARROW_OFFSETS: [f32; 2] = [-10.0, 11.0];

/// At a `scale` of 1 the token is about as wide as a ball.
pub(super) fn draw(painter: &mut Painter, kind: AttackKind, centre: Vec2, scale: f32) {
    match kind {
        AttackKind::Balls => {
            for (colour, offset) in BALLS {
                let ball = BallSprite::new(colour, centre + offset * scale, Layer::Text);
                painter.ball(BallSprite { scale: BALL_SCALE * scale, ..ball });
            }
        }
        AttackKind::Stones => _ = painter.prop(Layer::Text, Prop::Stone, centre).scaled(scale),
        AttackKind::Surge => {
            for offset in ARROW_OFFSETS {
                painter
                    .prop(Layer::Text, Prop::Chevron, centre + Vec2::X * offset * scale)
                    .scaled(1.15 * scale)
                    .tinted(FLAME);
            }
        }
    }
}
